// Bullet styles, and BulletML patterns compiled for the pool in <tama/bullets.hpp>.
#pragma once

#include <tama/color.hpp>
#include <tama/content.hpp>
#include <tama/handle.hpp>
#include <tama/math.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tama {

class Setup;

/// A place in a game's list of styles, counted from 0.
using StyleIndex = std::uint8_t;

/// How one kind of bullet looks and hits.
struct BulletStyle {
    enum class Shape : std::uint8_t { disc, rect };

    /// Chosen by `<bullet label="NAME">` and by `<bullet label="NAME:anything">`.
    std::string_view name{};
    Shape shape = Shape::disc;
    float radius = 4; ///< of the disc; half the width of the rectangle
    float length = 0; ///< of the rectangle, along the heading; zero makes a square
    Color color = white;
    Color outline = transparent;
    float outline_width = 1.5F; ///< it lies outside the shape
    float hit_radius = 3;
};

/// How a pattern's bullet labels become styles.
struct StyleChoice {
    std::span<const BulletStyle> styles{}; ///< the same list that the pool has

    /// Dealt in turn to the `<bullet>` elements whose label names no style, which colours patterns
    /// written for other games. With none, such bullets take their emitter's style.
    std::span<const StyleIndex> others{};
};

struct PatternProgram;

/// A compiled BulletML file.
using Pattern = Handle<PatternProgram>;

/// Compiles a file of the run's content. Throws `Error` with file, line and cause.
Pattern load_pattern(Setup& setup, std::string_view name, const StyleChoice& choice = {});

/// The same outside a run. The result must outlive every pool that is given
/// `Pattern{result.get()}`.
std::shared_ptr<const PatternProgram> compile_pattern(File file, const StyleChoice& choice = {});

/// Mistakes that do not stop a pattern from running, each as `file:line: cause`.
const std::vector<std::string>& pattern_warnings(Pattern pattern);

} // namespace tama

// A BulletML file as a tree whose structure and expressions have been checked.
#pragma once

#include "sim/bullets/expression.hpp"

#include <tama/content.hpp>

#include <optional>
#include <string>
#include <vector>

namespace tama::bullet_engine {

enum class Tag : std::uint8_t {
    bulletml,
    action,
    bullet,
    fire,
    action_ref,
    bullet_ref,
    fire_ref,
    repeat,
    change_direction,
    change_speed,
    accel,
    vanish,
    wait,
    direction,
    speed,
    horizontal,
    vertical,
    term,
    times,
    param,
};

/// The element's name in a file.
std::string_view name_of(Tag tag);

/// What a value is added to. `sideways` is an absolute direction in a horizontal pattern.
enum class Basis : std::uint8_t { aim, absolute, relative, sequence, sideways };

struct Element {
    Tag tag = Tag::bulletml;
    Basis basis = Basis::absolute;
    int line = 0;
    std::uint32_t number = 0; ///< in the order of the file, from 0
    std::string label;
    Expression value;
    std::vector<Element> children;

    /// The first child with this tag, if there is one.
    const Element* find(Tag wanted) const;
};

struct Document {
    Element root;
    std::uint32_t elements = 0;
    bool horizontal = false;
    std::vector<Operation> operations; ///< of the formulas
    std::vector<std::string> warnings;

    /// An attribute without which the pattern plays wrongly. Old replays may hold such a pattern.
    std::optional<Error> misspelling;
};

/// Throws `Error` with file, line and cause.
Document read_document(File file);

} // namespace tama::bullet_engine

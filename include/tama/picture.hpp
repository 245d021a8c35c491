#pragma once

#include <tama/color.hpp>
#include <tama/math.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace tama {

class DrawList;
class Run;

/// A finished frame, for screenshots and tests.
class Picture {
public:
    /// Draws `list` with the CPU rasteriser.
    explicit Picture(const DrawList& list);

    /// In pixels.
    Vec2i size() const { return size_; }

    /// Throws `Error` for a pixel outside the picture.
    Color at(int x, int y) const;

    /// 0xAARRGGBB words, row by row; all are opaque.
    std::span<const std::uint32_t> pixels() const& { return pixels_; }
    std::vector<std::uint32_t> pixels() const&& { return pixels_; }

    /// The bytes of a PNG file.
    std::string png() const;

    friend bool operator==(const Picture&, const Picture&) = default;

private:
    Vec2i size_;
    std::vector<std::uint32_t> pixels_;
};

/// What `run` shows now, letterboxed in `size` pixels; zero is one pixel for each field unit.
Picture picture(const Run& run, Vec2i size = {});

} // namespace tama

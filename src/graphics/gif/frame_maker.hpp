#pragma once

#include "graphics/gif/color_finder.hpp"
#include "graphics/gif/lzw.hpp"
#include "graphics/gif/palette.hpp"

#include <tama/math.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace tama {

struct GifFrame {
    Vec2i corner;
    Vec2i size;
    std::vector<std::uint32_t> colors;
    int index_bits = 2; ///< the last index is transparent
    std::vector<std::uint8_t> packed;
};

/// Turns pictures into frames that hold only what changed, in colours of their own.
///
/// While the changes have more colours than a frame, a pixel on a moving edge may take a near
/// colour that packs better. A pixel whose colour came out wrong is sent again, so what stands
/// still settles on its true colour.
class FrameMaker {
public:
    explicit FrameMaker(Vec2i size);

    /// Whether `pixels` (opaque 0xAARRGGBB, row by row) need a frame.
    bool find_changes(std::span<const std::uint32_t> pixels);

    /// The frame for those changes.
    void make(GifFrame& frame);

private:
    struct Change {
        std::uint16_t x = 0;
        std::uint16_t y = 0;
        std::uint32_t marked = 0; ///< the colour, with the leeway in place of its opacity

        std::uint32_t color() const { return marked | 0xff000000; }

        /// How far each channel may be off unseen.
        std::uint32_t leeway() const { return marked >> 24; }
    };

    void examine_row(std::span<const std::uint32_t> pixels, int y);
    void choose_colors(GifFrame& frame);
    bool is_plain(Vec2i from, Vec2i to, const GifFrame& frame) const;
    void put(Change change, GifFrame& frame);

    Vec2i size_;
    std::vector<std::uint32_t> shown_; ///< what a viewer has
    std::vector<std::uint32_t> last_;  ///< the last picture, at least where it shows wrongly
    std::vector<Change> row_changes_;
    std::vector<Change> changes_;
    bool colorful_ = false; ///< the last changes had too many colours for a frame
    Palette palette_;
    ColorFinder finder_;
    Lzw lzw_;
};

} // namespace tama

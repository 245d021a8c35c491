#pragma once

#include "graphics/gif/color_finder.hpp"
#include "graphics/gif/lzw.hpp"
#include "graphics/gif/screen.hpp"

namespace tama {

struct GifFrame {
    Vec2i corner;
    Vec2i size;
    std::vector<std::uint32_t> colors;
    int index_bits = 2; ///< the last index is transparent
    std::vector<std::uint8_t> packed;
};

/// Compresses some of a frame's pixels, and shows them on the screen. Each thread has its own.
class alignas(64) PartPacker {
public:
    struct Part {
        std::span<const GifScreen::Change> changes;
        Vec2i from;                    ///< its first pixel, in reading order
        Vec2i to;                      ///< the one after its last
        std::uint32_t first_spare = 0; ///< of the frame's colours, which this part may set
        std::uint32_t end_spare = 0;
    };

    /// `colors` are those of the frame that all parts share.
    Lzw::Bits pack(const Part& part, std::span<const std::uint32_t> colors, GifFrame& frame,
                   GifScreen& screen);

private:
    void put(GifScreen::Change change, std::uint32_t& shown, GifFrame& frame);

    ColorFinder finder_;
    Lzw lzw_;
    std::uint32_t next_spare_ = 0;
    std::uint32_t end_spare_ = 0;
};

} // namespace tama

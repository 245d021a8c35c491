#pragma once

#include <tama/math.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace tama {

/// What a GIF's viewer has before it, and where that differs from the next picture.
class GifScreen {
public:
    /// What stands still is left once no channel is further off than this.
    static constexpr std::uint32_t settled_error = 2;

    struct Change {
        std::uint16_t x = 0;
        std::uint16_t y = 0;
        std::uint32_t marked = 0; ///< the colour, with the leeway in place of its opacity

        Vec2i place() const { return {x, y}; }
        std::uint32_t color() const { return marked | 0xff000000; }

        /// How far each channel may be off unseen.
        std::uint32_t leeway() const { return marked >> 24; }
    };

    explicit GifScreen(Vec2i size);

    Vec2i size() const { return size_; }

    /// Zero until a pixel is first drawn.
    std::uint32_t* row(int y) { return &shown_[static_cast<std::size_t>(y) * stride_]; }

    /// Lists the changes in the rows from `top` to before `bottom`, in order. What moves has a
    /// leeway only if the picture is `colorful`. Threads may take different rows.
    void find_changes(std::span<const std::uint32_t> pixels, int top, int bottom, bool colorful,
                      std::vector<Change>& changes);

private:
    Vec2i size_;
    int stride_; ///< a multiple of four
    std::vector<std::uint32_t> shown_;
    std::vector<std::uint32_t> last_; ///< the last picture, at least where it shows wrongly
};

} // namespace tama

#pragma once

#include "graphics/draw_list.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace tama {

class Workers;

/// Rows of 0xAARRGGBB words that somebody else owns.
struct PixelView {
    std::uint32_t* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0; ///< words, not bytes, from one row to the next
    bool red_first = false;    ///< 0xAABBGGRR instead, as in a browser's ImageData
};

/// Draws on the CPU. The pixels are the same on every instruction set and any number of threads.
class Rasteriser {
public:
    /// At most `threads` draw at once, the caller among them; 0 is one for each core. They start
    /// when a frame is first worth sharing, and sleep between frames.
    explicit Rasteriser(int threads = 0);
    Rasteriser(Rasteriser&&) noexcept;
    Rasteriser& operator=(Rasteriser&&) noexcept;
    ~Rasteriser();

    /// Writes every pixel of `target`, opaque. It is normally of the surface's size.
    void draw(const DrawList& list, PixelView target);

    /// Some of a list's shapes, and what they are drawn on.
    struct Part {
        std::size_t first = 0;
        std::size_t last = 0;
        Pixel ground = opaque_black;
        PixelView under{}; ///< a picture on the ground, padded as an image is; may be the target
        PixelBox bare{};   ///< where the ground shows all the same
        int top = 0;       ///< the rows above this may be left as they are
    };

    /// Draws just that, whatever layers and effects the list has.
    void draw(const DrawList& list, const Part& part, PixelView target);

    Workers& workers();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tama

// The picture is drawn in bands of rows, each by one thread, in memory that stays in its cache.
#pragma once

#include "graphics/draw_list.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

namespace tama {

/// A shape that reaches into a band, with the pixels that it may touch there. A sprite on the grid
/// has hard edges, and covers all of these.
struct BandEntry {
    [[gnu::always_inline]] PixelBox box() const { return {left, top, right, bottom}; }

    std::uint32_t shape = 0;
    std::uint16_t left = 0;
    std::uint16_t top = 0;
    std::uint16_t right = 0;
    std::uint16_t bottom = 0;
};

struct Band {
    static constexpr int tallest = 64;

    /// A vector may start as late as a row's end; the pixels past that are rewritten unchanged.
    static constexpr int padding = 16;

    Pixel* at(int x, int y) const { return pixels + (y - top) * stride + (x - left); }

    Pixel* pixels = nullptr;
    std::ptrdiff_t stride = 0;
    int top = 0;
    int left = 0;
    Pixel ground = 0; ///< what erasing leaves: clear, or opaque black
};

/// Which of a band's pixels are known to end up under an opaque shape.
struct Cover {
    static constexpr int tallest = 32;

    std::uint32_t* columns = nullptr; ///< a bit for each row; padded as a band's row is
    int top = 0;
};

/// Whether it is a box or an ellipse through which nothing shows.
[[gnu::always_inline]] inline bool is_opaque(const Shape& shape, const Brush& brush) {
    return shape.color >> 24 == 255 &&
           (brush.kind == ShapeKind::box || brush.kind == ShapeKind::ellipse) &&
           brush.hole.x == 0 && brush.finish.technique == nullptr;
}

/// Narrows each entry to what neither `cover` nor the entries after it hide, and adds them to
/// `cover`. Those that still show are moved to the end. Returns how many do not.
std::size_t sift_hidden(const DrawList& list, std::span<BandEntry> entries, Cover cover);

/// Draws the entries in order, with the best instructions that this CPU has.
void draw_band(const DrawList& list, std::span<const BandEntry> entries, const Band& band);

/// Draws the part of a shape that is in `box`, as if its brush had no finish.
void draw_unfinished(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                     const Band& band);

/// The same with its finish.
void draw_finished(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                   const Band& band);

/// The same in opaque white, whatever its colours and image.
void draw_silhouette(const DrawList& list, Shape shape, Brush brush, PixelBox box,
                     const Band& band);

// The kernels of figures.
void draw_polygon(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                  const Band& band);
void draw_triangle(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                   const Band& band);

/// `pixels` is aligned as a vector, and `count` is a multiple of `Band::padding`.
void fill_pixels(Pixel* pixels, std::ptrdiff_t count, Pixel color);

/// Copies a padded row, and sets the bits of `ground` in each pixel. If `red_first`, red and blue
/// change places.
void copy_row(const Pixel* row, int count, Pixel* to, Pixel ground, bool red_first = false);

} // namespace tama

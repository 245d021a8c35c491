// What renderers draw. All is in pixels, with (0, 0) at the top left corner of the surface.
#pragma once

#include "content/image/pixel.hpp"
#include "graphics/float_pair.hpp"

#include <tama/canvas.hpp>
#include <tama/math.hpp>
#include <tama/texture.hpp>

#include <bit>
#include <cstdint>

namespace tama {

struct Image;
struct Technique;

/// Whole pixels, from `left` and `top` up to but not including `right` and `bottom`.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr bool empty() const { return right <= left || bottom <= top; }
    friend constexpr bool operator==(PixelBox, PixelBox) = default;

    friend constexpr PixelBox intersection(PixelBox a, PixelBox b) {
        return {max(a.left, b.left), max(a.top, b.top), min(a.right, b.right),
                min(a.bottom, b.bottom)};
    }
};

constexpr Rect as_rect(PixelBox box) {
    const Vec2 corner = Vec2i{box.left, box.top}.as<float>();
    const Vec2 size = Vec2i{max(box.right - box.left, 0), max(box.bottom - box.top, 0)}.as<float>();
    return {corner.x, corner.y, size.x, size.y};
}

/// Rounds a far edge up to a whole pixel, unless it reaches too little into that to show.
inline constexpr float almost_one = 255.0F / 256;

/// The pixels of `clip` that the box between two corners reaches into.
[[gnu::always_inline]] inline PixelBox touched(Vec2 low, Vec2 high, PixelBox clip) {
    const auto whole = [](float edge, int least, int most) {
        // In this order, an edge that is not a number gives `least`.
        return static_cast<int>(
            min(max(static_cast<float>(least), edge), static_cast<float>(most)));
    };
    return {whole(low.x, clip.left, clip.right), whole(low.y, clip.top, clip.bottom),
            whole(high.x + almost_one, clip.left, clip.right),
            whole(high.y + almost_one, clip.top, clip.bottom)};
}

// A hard edge takes the pixels whose centres are inside it. Both limits lie a little off the
// centre, and overlap, so that rounding errors cannot open a seam between neighbours.
inline constexpr float leading_edge_bias = 0.5F - 2.0F / 256;
inline constexpr float trailing_edge_bias = 0.5F - 1.0F / 256;

/// Four numbers, as a shader reads them from a table.
struct Quad {
    Vec2 first;
    Vec2 second;
};

/// Red, green, blue and opacity, from 0 to 1.
inline Quad as_quad(Pixel color) {
    const auto channel = [color](int shift) {
        return static_cast<float>(color >> shift & 255) / 255;
    };
    return {{channel(16), channel(8)}, {channel(0), channel(24)}};
}

enum class ShapeKind : std::uint8_t {
    box,     ///< a parallelogram with smooth edges
    ellipse, ///< always upright: its radii are `x_axis.x` and `y_axis.y`
    sprite,  ///< a parallelogram that shows an image, with smooth edges if it is slanted
    figure,  ///< whatever the brush's `figure` says; the shape is the upright box around it
};

/// How an image's columns, or its rows, are laid along one of a sprite's axes.
struct ImageAxis {
    float middle = 0; ///< the image coordinate at the sprite's centre
    float reach = 0;  ///< from there to the end of the axis
    int first = 0;    ///< the first and last of the image's pixels that may show
    int last = 0;
    Wrap wrap = Wrap::clamp; ///< other than `clamp` only if all of the image may show
};

/// A rare blend or a flash. Without a technique a shape covers, or adds if it has no opacity.
struct Finish {
    const Technique* technique = nullptr;
    Pixel flash = 0;
    Blend blend = Blend::normal;
    std::uint16_t glide = 0; ///< in pixel art, which camera's fraction of a pixel it moves by

    friend bool operator==(const Finish&, const Finish&) = default;
};

/// A polygon or a mesh's triangle.
struct Figure {
    const Technique* technique = nullptr;
    std::uint32_t first = 0; ///< of its entries in the list's `figure_data`
    std::uint32_t count = 0;
    bool shaded = false;     ///< a gradient follows the entries
    bool silhouette = false; ///< for a mask: it is drawn all in the shape's colour
};

/// All about a shape but for its place and colour. Many shapes share one.
struct Brush {
    ShapeKind kind = ShapeKind::box;
    Filter filter = Filter::linear;
    PixelBox clip; ///< inside the viewport
    Vec2 hole{};   ///< of an outline or ring, as fractions of the axes; zero for a filled shape
    const Image* image = nullptr;
    ImageAxis columns{};
    ImageAxis rows{};
    Finish finish{};
    Figure figure{};
};

/// The points `center + x_axis * u + y_axis * v`, for u and v from -1 to 1.
struct Shape {
    Vec2 center;
    Vec2 x_axis;
    Vec2 y_axis;
    Pixel color = 0;
    std::uint32_t brush = 0; ///< an index into the list's brushes

    static Shape covering(PixelBox box, Pixel color, std::uint32_t brush) {
        const Vec2 half = Vec2i{box.right - box.left, box.bottom - box.top}.as<float>() / 2;
        return {
            Vec2i{box.left, box.top}.as<float>() + half, {half.x, 0}, {0, half.y}, color, brush};
    }

    /// Half the size of the upright box around it.
    Vec2 extent() const {
        return {__builtin_fabsf(x_axis.x) + __builtin_fabsf(y_axis.x),
                __builtin_fabsf(x_axis.y) + __builtin_fabsf(y_axis.y)};
    }

    [[gnu::always_inline]] bool upright() const {
        // Renderers ask this of every shape, and bits compare faster than floats. The shift drops
        // the sign of a zero.
        return (std::bit_cast<std::uint32_t>(x_axis.y) | std::bit_cast<std::uint32_t>(y_axis.x))
                   << 1 ==
               0;
    }

    /// Whether, as an upright box, it covers all of each pixel in `box`.
    [[gnu::always_inline]] bool fills(PixelBox box) const {
        const Vec2 low = center - extent();
        const Vec2 high = center + extent();
        return upright() && low.x <= static_cast<float>(box.left) &&
               low.y <= static_cast<float>(box.top) && high.x >= static_cast<float>(box.right) &&
               high.y >= static_cast<float>(box.bottom);
    }

    /// Whether its edges run along the pixel grid: it is upright, or turned by a quarter.
    bool on_grid() const { return upright() || (x_axis.x == 0 && y_axis.y == 0); }
};

/// A shape with no centre or colour yet.
struct Stamp {
    [[gnu::always_inline]] void print(Shape& shape, FloatPair center, Pixel color) const {
        // A whole shape would be put together on the stack, and reading that back stalls the CPU
        // for longer than all the rest of a call to the canvas takes.
        shape.center = as_vector(center);
        shape.x_axis = as_vector(as_pair(x_axis));
        shape.y_axis = as_vector(as_pair(y_axis));
        shape.color = color;
        shape.brush = brush;
    }

    Vec2 x_axis;
    Vec2 y_axis;
    std::uint32_t brush = 0;
    Vec2 range; ///< from the viewport's middle, within which its centre must be for it to show
};

/// No shape in a list is wider or taller than twice this, beyond which floats lose whole pixels.
inline constexpr float largest_extent = 1 << 22;

/// Keeps a nearest sample that falls exactly between two pixels from wavering.
inline constexpr float nearest_bias = 1.0F / 512;

} // namespace tama

#pragma once

#include "content/image/pixel_rows.hpp"

#include <tama/texture.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tama {

/// Premultiplied pixels that never change.
struct Image {
    /// So many pixels follow the last, so that a whole vector can be loaded from any.
    static constexpr std::size_t padding = 32;

    Image() = default;

    /// `rows` holds `dimensions.x` times `dimensions.y` pixels.
    Image(Vec2i dimensions, PixelRows rows);

    /// The same from colours that are not yet premultiplied.
    static Image from_colors(Vec2i dimensions, std::span<const Color> rows);

    const Pixel* row(int y) const { return pixels.data() + std::ptrdiff_t{y} * size.x; }

    /// Puts each row's last pixel and its first side by side in `pixels`, from `seam` on. So every
    /// pixel of a repeated image can be read together with the next. Textures and layers have this.
    void add_seam();
    int seam() const { return size.x * size.y; }

    Vec2i size;
    PixelRows pixels;
    std::uint64_t key = 0; ///< a hash of size and pixels, by which renderers know it again

    /// A layer's or an effect's: a renderer makes its pixels anew in each frame, and keeps them
    /// where it likes. Its key only tells it from others.
    bool drawn = false;

    /// Each pixel is known to be either opaque or clear, as in most pixel art.
    bool cut_out = false;

    /// Only for a small glyph: the coverage of each pixel and the three below it, from the lowest
    /// byte up. So one load gives four by four. Clear pixels lie all round: `stack_border` before
    /// its rows and its columns, and one after. A load from there runs on into the next row's
    /// border, or at the very end into as many spare words.
    std::vector<std::uint32_t> stacks;
    static constexpr int stack_border = sizeof(std::uint32_t) - 1;
    Vec2i stacks_size() const { return size + Vec2i{1, 1} * (stack_border + 1); }
    Rect ink; ///< the box round such a glyph's pixels that are not clear
};

struct TextureData {
    static constexpr int longest_side = 8192;

    TextureData(Image image, TextureOptions sampling);

    TextureOptions options;
    Rect bounds;
    std::vector<Image> levels; ///< the image; with a linear `min_filter`, then halved repeatedly
};

} // namespace tama

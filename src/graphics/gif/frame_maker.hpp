#pragma once

#include "graphics/gif/palette.hpp"
#include "graphics/gif/part_packer.hpp"
#include "platform/threads.hpp"

#include <array>

namespace tama {

/// Turns pictures into frames that hold only what changed, in colours of their own. The bytes are
/// the same on any number of cores.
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
    static constexpr int most_parts = 4;

    /// Returns how many more colours each of the `parts` may add.
    std::uint32_t choose_colors(GifFrame& frame, int parts);

    GifScreen screen_;
    std::array<std::vector<GifScreen::Change>, 8> changes_by_band_;
    std::vector<GifScreen::Change> changes_;
    bool colorful_ = false; ///< the last changes had too many colours for a frame
    Palette palette_;
    std::vector<PartPacker> packers_{most_parts};
    Workers workers_{min(core_count(), most_parts)};
};

} // namespace tama

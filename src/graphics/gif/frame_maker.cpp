#include "graphics/gif/frame_maker.hpp"

#include <bit>

namespace tama {
namespace {

using Change = GifScreen::Change;

/// So many of the changes choose the colours, if they have too many to keep all.
constexpr std::size_t most_samples = 2000;

/// For pixels that those leave far off.
constexpr std::uint32_t spare_colors = 8;

/// About so many fill the compressor's table, so that a part which starts a new one loses little.
constexpr std::size_t changes_in_a_part = 8000;

} // namespace

FrameMaker::FrameMaker(Vec2i size) : screen_(size) {}

bool FrameMaker::find_changes(std::span<const std::uint32_t> pixels) {
    const auto bands = static_cast<int>(changes_by_band_.size());
    const int height = screen_.size().y;
    workers_.run(bands, pixels.size() > 100'000, [&](int band, int /*worker*/) {
        screen_.find_changes(pixels, height * band / bands, height * (band + 1) / bands, colorful_,
                             changes_by_band_[band]);
    });
    changes_.clear();
    for (const auto& some : changes_by_band_)
        changes_.insert(changes_.end(), some.begin(), some.end());
    return !changes_.empty();
}

std::uint32_t FrameMaker::choose_colors(GifFrame& frame, int parts) {
    palette_.clear();
    if (!colorful_) {
        for (const Change change : changes_) {
            palette_.add(change.color());
            if (palette_.shade_count() > 255) break;
        }
    }
    if (!colorful_ && palette_.shade_count() <= 255) {
        palette_.choose(255, frame.colors);
        frame.index_bits = max(static_cast<int>(std::bit_width(frame.colors.size())), 2);
        return 0;
    }

    palette_.clear();
    std::size_t samples = 0;
    std::size_t on_edges = 0;
    const std::size_t step = changes_.size() / most_samples | 1;
    for (std::size_t at = 0; at < changes_.size(); at += step, ++samples) {
        palette_.add(changes_[at].color());
        on_edges += changes_[at].leeway() > GifScreen::settled_error + 1 ? 1 : 0;
    }
    colorful_ = palette_.shade_count() > 128;
    // Edges need few colours, and few pack better; gradients need all.
    frame.index_bits = 3 * on_edges > samples ? 6 : 8;
    palette_.choose((std::size_t{1} << frame.index_bits) - 1 - spare_colors, frame.colors);
    return spare_colors / parts;
}

void FrameMaker::make(GifFrame& frame) {
    std::uint16_t left = UINT16_MAX;
    std::uint16_t right = 0;
    for (const Change change : changes_) {
        left = min(left, change.x);
        right = max(right, change.x);
    }
    frame.corner = {left, changes_.front().y};
    frame.size = Vec2i{right + 1, changes_.back().y + 1} - frame.corner;

    const auto parts = static_cast<int>(
        std::bit_floor(clamp<std::size_t>(changes_.size() / changes_in_a_part, 1, most_parts)));
    const std::uint32_t spares = choose_colors(frame, parts);
    const auto shared = static_cast<std::uint32_t>(frame.colors.size());
    frame.colors.resize(shared + spares * parts);

    const auto first_change = [&](int part) {
        return changes_.begin() + changes_.size() * part / parts;
    };
    const auto first_pixel = [&](int part) {
        if (part == parts) return frame.corner + Vec2i{0, frame.size.y};
        return part == 0 ? frame.corner : first_change(part)->place();
    };
    std::array<Lzw::Bits, most_parts> packed;
    workers_.run(parts, true, [&](int part, int /*worker*/) {
        packed[part] = packers_[part].pack({{first_change(part), first_change(part + 1)},
                                            first_pixel(part),
                                            first_pixel(part + 1),
                                            shared + spares * part,
                                            shared + spares * (part + 1)},
                                           std::span{frame.colors}.first(shared), frame, screen_);
    });
    Lzw::join(std::span{packed}.first(parts), frame.packed);
}

} // namespace tama

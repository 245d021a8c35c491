// Highway compiles this file once for each instruction set, and picks one when it runs.

#include "graphics/gif/color_finder.hpp"

#include "base/simd_targets.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graphics/gif/color_finder.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The least of all colours' scores, above the colour's index.
std::uint32_t best_color(const ColorFinder::Planes& planes, std::uint32_t wanted,
                         std::uint32_t leeway, const IndexWord* preferred) {
    constexpr hn::CappedTag<std::uint8_t, 64> bytes;
    constexpr hn::Repartition<std::uint16_t, decltype(bytes)> pairs;
    alignas(64) static constexpr auto indices = [] {
        std::array<std::uint8_t, 256> all{};
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index] = static_cast<std::uint8_t>(index);
        return all;
    }();
    const auto byte = [&](std::uint32_t value)
                          HWY_ATTR { return hn::Set(bytes, static_cast<std::uint8_t>(value)); };
    auto best = hn::Set(pairs, UINT16_MAX);
    for (std::size_t first = 0; first < planes.count; first += hn::Lanes(bytes)) {
        auto error = hn::Load(bytes, &planes.absent[first]);
#pragma GCC unroll 3
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const auto theirs = hn::Load(bytes, &planes.channels[channel][first]);
            const auto ours = byte(wanted >> 8 * channel);
            error = hn::Max(error, hn::Sub(hn::Max(theirs, ours), hn::Min(theirs, ours)));
        }
        const auto* const bits = reinterpret_cast<const std::uint8_t*>(preferred) + first / 8;
        const auto favoured =
            hn::And(hn::LoadMaskBits(bytes, bits), hn::Eq(hn::Min(error, byte(leeway)), error));
        const auto score =
            hn::IfThenElse(favoured, error, hn::SaturatedAdd(error, byte(ColorFinder::handicap)));
        const auto index = hn::Load(bytes, &indices[first]);
        best = hn::Min(
            best, hn::Min(hn::ZipLower(pairs, index, score), hn::ZipUpper(pairs, index, score)));
    }
    return hn::GetLane(hn::MinOfLanes(pairs, best));
}

auto* color_search() { return &best_color; }

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama {

HWY_EXPORT(color_search);

ColorFinder::ColorFinder() : search_(HWY_DYNAMIC_DISPATCH(color_search)()) {}

void ColorFinder::reset(std::span<const std::uint32_t> colors) {
    planes_.absent.fill(0xff);
    planes_.count = 0;
    for (std::size_t index = 0; index < colors.size(); ++index) add(index, colors[index]);
}

void ColorFinder::add(std::size_t index, std::uint32_t color) {
    for (std::size_t channel = 0; channel < 3; ++channel)
        planes_.channels[channel][index] = static_cast<std::uint8_t>(color >> 8 * channel);
    planes_.absent[index] = 0;
    planes_.count = std::max(planes_.count, index + 1);
}

} // namespace tama
#endif

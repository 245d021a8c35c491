#pragma once

#include "graphics/gif/palette.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tama {

/// Finds which of a frame's colours is nearest to another. It tries them all at once, which is
/// quicker than a search whose every step is a gamble.
class ColorFinder {
public:
    struct Match {
        std::uint32_t index = 0;
        std::uint32_t error = 0; ///< as `color_error` counts it, up to 191
    };

    /// The colours, a channel at a time.
    struct Planes {
        alignas(64) std::array<std::array<std::uint8_t, 256>, 3> channels{};
        std::array<std::uint8_t, 256> absent{}; ///< all ones where there is no colour
        std::size_t count = 0;                  ///< none lies past it
    };

    /// A leeway is less than this. It is added to the error of a colour that is not preferred.
    static constexpr std::uint32_t handicap = 64;

    ColorFinder();

    /// From 1 to 256 colours.
    void reset(std::span<const std::uint32_t> colors);
    void add(std::size_t index, std::uint32_t color);

    /// The nearest of the colours `preferred` if one is within `leeway`, else the nearest of all.
    Match nearest(std::uint32_t wanted, std::uint32_t leeway, const IndexWord* preferred) const {
        const std::uint32_t best = search_(planes_, wanted, leeway, preferred);
        const std::uint32_t score = best >> 8;
        return {best & 0xff, score < handicap ? score : score - handicap};
    }

private:
    Planes planes_;
    std::uint32_t (*search_)(const Planes&, std::uint32_t, std::uint32_t, const IndexWord*);
};

} // namespace tama

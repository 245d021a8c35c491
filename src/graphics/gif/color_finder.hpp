#pragma once

#include "graphics/gif/color_error.hpp"
#include "graphics/gif/palette.hpp"

#include <tama/math.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace tama {

/// Finds which of a frame's colours is nearest to another, without trying them all.
class ColorFinder {
public:
    struct Match {
        std::uint32_t index = 0;
        std::uint32_t error = UINT32_MAX;

        explicit operator bool() const { return error != UINT32_MAX; }
    };

    static constexpr std::array<IndexWord, 4> all{~0ULL, ~0ULL, ~0ULL, ~0ULL};

    /// There is room for `room` colours, up to 256.
    void reset(std::span<const std::uint32_t> colors, std::size_t room) {
        words_ = index_words_for(room);
        for (std::size_t word = 0; word < words_; ++word) below_[word] = {};
        for (std::size_t index = 0; index < colors.size(); ++index) mark(index, colors[index]);
        for (std::size_t word = 0; word < words_; ++word) spread(word);
    }

    void add(std::size_t index, std::uint32_t color) {
        mark(index, color);
        spread(index / 64);
    }

    /// The nearest of the colours `among`, if one is within `leeway`.
    [[gnu::always_inline]] Match nearest(std::uint32_t wanted, std::uint32_t leeway,
                                         const IndexWord* among) const {
        std::uint32_t best = UINT32_MAX;
        for (std::size_t word = 0; word < words_; ++word) {
            IndexWord near = among[word];
#pragma GCC unroll 3
            for (std::size_t channel = 0; channel < 3; ++channel) {
                const std::uint32_t value = wanted >> 8 * channel & 0xff;
                const Levels& below = below_[word][channel];
                near &= below[min(value + leeway, 255U) + 1] & ~below[value - min(value, leeway)];
            }
            for (; near != 0; near &= near - 1) {
                const auto index = static_cast<std::uint32_t>(64 * word + std::countr_zero(near));
                best = min(best, color_error::between(colors_[index], wanted) << 8 | index);
            }
        }
        return best == UINT32_MAX ? Match{} : Match{best & 0xff, best >> 8};
    }

private:
    using Levels = std::array<IndexWord, 257>;

    void mark(std::size_t index, std::uint32_t color) {
        colors_[index] = color;
        for (std::size_t channel = 0; channel < 3; ++channel)
            below_[index / 64][channel][(color >> 8 * channel & 0xff) + 1] |= IndexWord{1}
                                                                              << index % 64;
    }

    void spread(std::size_t word) {
        for (Levels& levels : below_[word]) {
            for (std::size_t level = 1; level < levels.size(); ++level)
                levels[level] |= levels[level - 1];
        }
    }

    std::size_t words_ = 0;
    std::array<std::uint32_t, 256> colors_{};
    /// For each word of indices, channel and level, the colours that are weaker than that there.
    std::array<std::array<Levels, 3>, all.size()> below_{};
};

} // namespace tama

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tama {

/// 64 of a palette's indices, a bit each.
using IndexWord = std::uint64_t;

constexpr std::size_t index_words_for(std::size_t indices) { return (indices + 63) / 64; }

/// Chooses the few colours that show a set of pixels best. If they have no more, it is exact.
/// Colours are 0xAARRGGBB words, all opaque.
class Palette {
public:
    /// Starts on a new set of pixels.
    void clear();

    /// Counts a pixel.
    void add(std::uint32_t color);

    /// How many different colours were counted.
    std::size_t shade_count() const { return shades_.size(); }

    /// Picks at most `most` colours, up to 256. The first is that of the most pixels.
    void choose(std::size_t most, std::vector<std::uint32_t>& colors);

private:
    std::uint32_t slot_of(std::uint32_t color) const;

    struct Shade {
        std::uint32_t color = 0;
        std::uint32_t pixels = 0;
        std::uint32_t slot = 0;
    };

    /// Shades that will share one colour.
    struct Group {
        explicit Group(std::span<Shade> members);

        std::span<Shade> shades;
        std::uint32_t mean = 0;
        double error = 0;
        int widest_shift = 0; ///< of the channel in which they differ most
        double widest_mean = 0;
    };

    std::vector<std::uint32_t> slots_ =
        std::vector<std::uint32_t>(4096); ///< a hash table of places in `shades_`, plus one
    std::vector<Shade> shades_;
    std::vector<Group> groups_;
};

} // namespace tama

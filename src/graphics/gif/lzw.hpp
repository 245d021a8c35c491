#pragma once

#include "graphics/gif/palette.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tama {

/// GIF's compression. Unlike giflib's, it can say which colours would cost nothing next, and takes
/// a run of one colour in a few steps.
class Lzw {
public:
    /// A part of an image, compressed.
    struct Bits {
        const std::uint8_t* bytes = nullptr;
        std::size_t count = 0;
    };

    /// Starts a part of `pixels` indices, which have from 2 to 8 bits.
    void begin(int index_bits, std::size_t pixels, bool first_part);

    void put(std::uint8_t index) {
        if ((free_indices()[index / 64] >> index % 64 & 1) != 0) {
            string_ = next_[string_ << index_bits_ | index];
        } else {
            start_string(index);
        }
    }

    void repeat(std::uint8_t index, int count);

    /// Those for which `put` would write nothing.
    const IndexWord* free_indices() const { return &followers_[string_ * words_]; }

    /// The result lasts until the next `begin`.
    Bits finish(bool last_part);

    static void join(std::span<const Bits> parts, std::vector<std::uint8_t>& image);

private:
    using Code = std::uint32_t;
    static constexpr Code most_codes = 4096;
    static constexpr Code no_string = most_codes;

    /// A string is a `stem` that ends in `index`, and so many `repeats` of that.
    struct Tail {
        std::uint16_t stem = 0;
        std::uint16_t repeats = 0;
        std::uint8_t index = 0;
    };

    void start_string(std::uint8_t index);
    void start_run(std::uint16_t code, std::uint8_t index);
    void write(Code code);
    void forget_strings();

    int index_bits_ = 0;
    std::size_t words_ = 0;            ///< in a set of indices
    std::vector<IndexWord> followers_; ///< for each string, the indices that continue it
    std::vector<std::uint16_t> next_;  ///< by code and index, for those
    std::vector<Tail> tails_{most_codes};
    /// For each stem, its code and those of the strings that repeat its last index once, twice...
    std::vector<std::vector<std::uint16_t>> runs_{most_codes};
    Code string_ = no_string; ///< what has been put but not written
    Code clear_code_ = 0;
    Code unused_code_ = 0;
    std::uint32_t bits_ = 0; ///< of the last byte, which is not full
    std::size_t bit_count_ = 0;
    std::vector<std::uint8_t> bytes_;
};

} // namespace tama

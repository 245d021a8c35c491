#pragma once

#include "graphics/gif/palette.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tama {

/// GIF's compression. Unlike giflib's, it can say which colours would cost nothing next, and takes
/// a run of one colour in a few steps.
class Lzw {
public:
    /// Starts an image of at most `pixels` indices, which have from 2 to 8 bits.
    void begin(int index_bits, std::size_t pixels);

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

    /// Ends the image.
    std::span<const std::uint8_t> finish();

private:
    using Code = std::uint32_t;
    static constexpr Code most_codes = 4096;
    static constexpr Code no_string = most_codes;

    void start_string(std::uint8_t index);
    void write(Code code);
    void forget_strings();

    int index_bits_ = 0;
    std::size_t words_ = 0;            ///< in a set of indices
    std::vector<IndexWord> followers_; ///< for each string, the indices that continue it
    std::vector<std::uint16_t> next_;  ///< by code and index, for those
    std::array<std::vector<std::uint16_t>, 256> runs_; ///< the codes of 2, 3, 4... of one index
    Code string_ = no_string;                          ///< what has been put but not written
    Code clear_code_ = 0;
    Code unused_code_ = 0;
    std::uint32_t bits_ = 0; ///< of the last byte, which is not full
    std::size_t bit_count_ = 0;
    std::vector<std::uint8_t> bytes_;
};

} // namespace tama

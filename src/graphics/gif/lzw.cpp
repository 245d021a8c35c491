#include "graphics/gif/lzw.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tama {

void Lzw::begin(int index_bits, std::size_t pixels) {
    index_bits_ = index_bits;
    clear_code_ = Code{1} << index_bits;
    words_ = index_words_for(clear_code_);
    followers_.resize(std::max(followers_.size(), (most_codes + 1) * words_));
    std::fill_n(&followers_[no_string * words_], words_, 0);
    next_.resize(std::max<std::size_t>(next_.size(), most_codes << index_bits));
    bytes_.resize(std::max(bytes_.size(), 2 * pixels + 16));
    bits_ = 0;
    bit_count_ = 0;
    string_ = no_string;
    forget_strings();
    write(clear_code_);
}

void Lzw::repeat(std::uint8_t index, int count) {
    const IndexWord* const followers = &followers_[index / 64];
    const std::uint16_t* const next = &next_[index];
    const std::vector<std::uint16_t>& runs = runs_[index];
    Code string = string_;
    while (count > 0) {
        if (string == index && !runs.empty()) {
            const int more = std::min(count, static_cast<int>(runs.size()));
            string = runs[more - 1];
            count -= more;
        }
        for (; count > 0 && (followers[string * words_] >> index % 64 & 1) != 0; --count)
            string = next[string << index_bits_];
        if (count-- == 0) break;
        string_ = string;
        start_string(index);
        string = index;
    }
    string_ = string;
}

void Lzw::start_string(std::uint8_t index) {
    if (string_ != no_string) {
        write(string_);
        if (unused_code_ == most_codes - 1) {
            write(clear_code_);
            forget_strings();
        } else {
            const auto code = static_cast<std::uint16_t>(unused_code_++);
            next_[string_ << index_bits_ | index] = code;
            followers_[string_ * words_ + index / 64] |= IndexWord{1} << index % 64;
            std::vector<std::uint16_t>& runs = runs_[index];
            if (string_ == (runs.empty() ? index : runs.back())) runs.push_back(code);
        }
    }
    string_ = index;
}

void Lzw::write(Code code) {
    static_assert(std::endian::native == std::endian::little);
    const std::uint32_t bits = bits_ | code << bit_count_ % 8;
    const std::size_t byte = bit_count_ / 8;
    std::memcpy(&bytes_[byte], &bits, sizeof bits);
    bit_count_ += std::bit_width(unused_code_ - 1);
    bits_ = bits >> 8 * (bit_count_ / 8 - byte);
}

void Lzw::forget_strings() {
    unused_code_ = clear_code_ + 2;
    std::fill_n(followers_.begin(), most_codes * words_, 0);
    for (Code index = 0; index < clear_code_; ++index) runs_[index].clear();
}

std::span<const std::uint8_t> Lzw::finish() {
    write(string_);
    ++unused_code_; // a reader counts a string after each code
    write(clear_code_ + 1);
    return std::span{bytes_}.first((bit_count_ + 7) / 8);
}

} // namespace tama

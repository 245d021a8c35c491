#include "graphics/gif/lzw.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tama {

void Lzw::begin(int index_bits, std::size_t pixels, bool first_part) {
    index_bits_ = index_bits;
    clear_code_ = Code{1} << index_bits;
    words_ = index_words_for(clear_code_);
    followers_.resize(
        std::max(followers_.size(), (most_codes + 1) * words_ + 1)); // a search reads ahead
    std::fill_n(&followers_[no_string * words_], words_, 0);
    next_.resize(std::max<std::size_t>(next_.size(), most_codes << index_bits));
    bytes_.resize(std::max(bytes_.size(), 2 * pixels + 16));
    bits_ = 0;
    bit_count_ = 0;
    string_ = no_string;
    forget_strings();
    if (first_part) write(clear_code_);
}

void Lzw::repeat(std::uint8_t index, int count) {
    while (count-- > 0) {
        put(index);
        const Tail tail = tails_[string_];
        const std::vector<std::uint16_t>& run = runs_[tail.stem];
        const int more = std::min(count, static_cast<int>(run.size()) - 1 - tail.repeats);
        string_ = run[tail.repeats + more];
        count -= more;
    }
}

void Lzw::start_run(std::uint16_t code, std::uint8_t index) {
    tails_[code] = {code, 0, index};
    runs_[code].clear();
    runs_[code].push_back(code);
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
            if (const Tail tail = tails_[string_]; tail.index == index) {
                tails_[code] = {tail.stem, static_cast<std::uint16_t>(tail.repeats + 1), index};
                runs_[tail.stem].push_back(code);
            } else {
                start_run(code, index);
            }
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
    for (Code index = 0; index < clear_code_; ++index)
        start_run(static_cast<std::uint16_t>(index), static_cast<std::uint8_t>(index));
}

Lzw::Bits Lzw::finish(bool last_part) {
    write(string_);
    ++unused_code_; // a reader counts a string after each code
    write(clear_code_ + (last_part ? 1 : 0));
    return {bytes_.data(), bit_count_};
}

void Lzw::join(std::span<const Bits> parts, std::vector<std::uint8_t>& image) {
    image.clear();
    std::size_t count = 0;
    for (const Bits& part : parts) {
        const std::size_t bytes = (part.count + 7) / 8;
        image.resize(count / 8 + bytes + 1);
        std::uint8_t* next = &image[count / 8];
        std::uint32_t waiting = *next;
        for (const std::uint32_t byte : std::span{part.bytes, bytes}) {
            waiting |= byte << count % 8;
            *next++ = static_cast<std::uint8_t>(waiting);
            waiting >>= 8;
        }
        *next = static_cast<std::uint8_t>(waiting);
        count += part.count;
    }
    image.resize((count + 7) / 8);
}

} // namespace tama

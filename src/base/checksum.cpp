#include "base/checksum.hpp"

#include <bit>
#include <cmath>

namespace tama {

static_assert(std::endian::native == std::endian::little, "checksums hash numbers as they lie");

Checksum::Checksum(bool as_format_1) {
    as_format_1_ = as_format_1;
    XXH3_64bits_reset(&state_);
}

std::uint64_t Checksum::finish() {
    flush();
    return XXH3_64bits_digest(&state_);
}

void Checksum::real(double value, bool /*single_precision*/) {
    // CPUs disagree on the bits of a NaN, and `+ 0.0` makes the two zeros one.
    word(std::isnan(value) ? ~std::uint64_t{0} : std::bit_cast<std::uint64_t>(value + 0.0));
}

void Checksum::bytes(std::string_view /*name*/, std::span<const std::byte> data) {
    word(data.size());
    flush();
    XXH3_64bits_update(&state_, data.data(), data.size());
}

void Checksum::end(Group group) {
    if (group == Group::list) word(0x6c697374656e64); // or an element could change lists unseen
}

void Checksum::word(std::uint64_t value) {
    words_[count_++] = value;
    if (count_ == words_.size()) flush();
}

void Checksum::flush() {
    XXH3_64bits_update(&state_, words_.data(), count_ * sizeof(std::uint64_t));
    count_ = 0;
}

} // namespace tama

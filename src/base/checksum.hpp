#pragma once

#include <tama/inspector.hpp>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <array>

namespace tama {

/// Hashes what `inspect` names. Names and number types are left out, so that renaming a field or
/// widening an integer keeps old replays valid. Replays store this hash: it must never change.
class Checksum final : public Inspector {
public:
    explicit Checksum(bool as_format_1 = false);
    std::uint64_t finish();

private:
    void key(std::string_view /*name*/) override {}
    void nothing() override { word(0x6e6f7468696e67); }
    void boolean(bool value) override { word(value ? 1 : 0); }
    void integer(std::int64_t value) override { word(static_cast<std::uint64_t>(value)); }
    void real(double value, bool single_precision) override;
    void text(std::string_view value) override { bytes({}, std::as_bytes(std::span{value})); }
    void bytes(std::string_view name, std::span<const std::byte> data) override;
    void begin(Group /*group*/) override {}
    void end(Group group) override;

    void word(std::uint64_t value);
    void flush();

    XXH3_state_t state_{};
    std::array<std::uint64_t, 64> words_{};
    std::size_t count_ = 0;
};

} // namespace tama

// Text whose accents and voicing marks come as characters of their own, as in names from a Mac.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tama {

/// A character and the marks that follow it, joined as far as Unicode joins them (NFC).
class Cluster {
public:
    /// Takes it off `text`, which must not be empty. A byte that is not UTF-8 gives U+FFFD.
    explicit Cluster(std::string_view& text);

    std::span<const std::int32_t> codes() const { return {codes_.data(), size_}; }

private:
    static constexpr std::size_t most_characters = 8;         // further marks start another cluster
    std::array<std::int32_t, 4 * most_characters + 1> codes_; // one splits into four at most
    std::size_t size_ = 1;
};

/// Appends `text` to `out` with each cluster joined.
void compose(std::string_view text, std::string& out);

} // namespace tama

// Sequences of CBOR items (RFC 8742), of the two kinds that replays use: integers and bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tama {

void put_unsigned(std::string& out, std::uint64_t value);
void put_integer(std::string& out, std::int64_t value);
void put_bytes(std::string& out, std::string_view bytes);

/// Takes items one by one. One of the wrong kind or out of range throws `Error`, as damage.
class CborReader {
public:
    /// Thrown where the bytes end before the item does.
    struct RanOut {};

    /// `file` is for messages.
    CborReader(std::string_view items, std::string_view file) : rest_(items), file_(file) {}

    bool done() const { return rest_.empty(); }

    std::uint64_t unsigned_integer(std::string_view what);
    std::int64_t integer(std::string_view what, std::int64_t low, std::int64_t high);
    std::string_view bytes(std::string_view what);

private:
    struct Item;
    Item next();
    [[noreturn]] void refuse(std::string_view what) const;

    std::string_view rest_;
    std::string_view file_;
};

} // namespace tama

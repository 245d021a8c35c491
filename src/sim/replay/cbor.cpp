#include "sim/replay/cbor.hpp"

#include "sim/replay/format.hpp"

#include <cbor.h>

#include <array>

namespace tama {
namespace {

template <class Encoder>
void put_head(std::string& out, Encoder encode, std::uint64_t value) {
    std::array<unsigned char, 9> head{};
    const std::size_t size = encode(value, head.data(), head.size());
    out.append(reinterpret_cast<const char*>(head.data()), size);
}

} // namespace

void put_unsigned(std::string& out, std::uint64_t value) { put_head(out, cbor_encode_uint, value); }

void put_integer(std::string& out, std::int64_t value) {
    if (value >= 0) return put_unsigned(out, value);
    put_head(out, cbor_encode_negint, -1 - value);
}

void put_bytes(std::string& out, std::string_view bytes) {
    put_head(out, cbor_encode_bytestring_start, bytes.size());
    out += bytes;
}

struct CborReader::Item {
    enum class Kind : std::uint8_t { other, positive, negative, bytes };

    Kind kind = Kind::other;
    std::uint64_t number = 0; ///< a negative item is -1 less this
    std::string_view bytes{};

    template <Kind NumberKind, class Number>
    static void take_number(void* item, Number number) {
        *static_cast<Item*>(item) = {NumberKind, number};
    }

    static cbor_callbacks callbacks() {
        cbor_callbacks on = cbor_empty_callbacks;
        on.uint8 = take_number<Kind::positive>;
        on.uint16 = take_number<Kind::positive>;
        on.uint32 = take_number<Kind::positive>;
        on.uint64 = take_number<Kind::positive>;
        on.negint8 = take_number<Kind::negative>;
        on.negint16 = take_number<Kind::negative>;
        on.negint32 = take_number<Kind::negative>;
        on.negint64 = take_number<Kind::negative>;
        on.byte_string = [](void* item, cbor_data data, auto size) {
            *static_cast<Item*>(item) = {
                Kind::bytes, 0, {reinterpret_cast<const char*>(data), size}};
        };
        return on;
    }
};

CborReader::Item CborReader::next() {
    static const cbor_callbacks callbacks = Item::callbacks();
    if (done()) throw RanOut{};
    Item item;
    const cbor_decoder_result result = cbor_stream_decode(reinterpret_cast<cbor_data>(rest_.data()),
                                                          rest_.size(), &callbacks, &item);
    if (result.status == CBOR_DECODER_NEDATA) throw RanOut{};
    if (item.kind != Item::Kind::other) rest_.remove_prefix(result.read);
    return item;
}

std::uint64_t CborReader::unsigned_integer(std::string_view what) {
    const Item item = next();
    if (item.kind != Item::Kind::positive) refuse(what);
    return item.number;
}

std::int64_t CborReader::integer(std::string_view what, std::int64_t low, std::int64_t high) {
    const Item item = next();
    const bool negative = item.kind == Item::Kind::negative;
    if ((!negative && item.kind != Item::Kind::positive) || item.number > INT64_MAX) refuse(what);
    const auto size = static_cast<std::int64_t>(item.number);
    const std::int64_t value = negative ? -1 - size : size;
    if (value < low || value > high) refuse(what);
    return value;
}

std::string_view CborReader::bytes(std::string_view what) {
    const Item item = next();
    if (item.kind != Item::Kind::bytes) refuse(what);
    return item.bytes;
}

void CborReader::refuse(std::string_view what) const {
    replay_format::damaged(file_, std::string{what} + " is not valid");
}

} // namespace tama

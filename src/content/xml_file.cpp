#include "content/xml_file.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

namespace tama {
namespace {

/// Where each line after the first starts in the UTF-8 text that pugixml made of the file.
std::vector<std::ptrdiff_t> line_starts(std::string_view bytes, pugi::xml_encoding encoding) {
    std::vector<std::ptrdiff_t> starts;
    if (encoding == pugi::encoding_utf8) { // nearly every file, and many times as fast
        std::size_t feed = bytes.find('\n');
        std::size_t back = bytes.find('\r');
        for (std::size_t at = 0; (at = std::min(feed, back)) != bytes.npos;) {
            if (at == back || at == 0 || bytes[at - 1] != '\r')
                starts.push_back(static_cast<std::ptrdiff_t>(at) + 1);
            (at == back ? back : feed) = bytes.find(bytes[at], at + 1);
        }
        return starts;
    }
    const bool big_endian =
        encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
    std::size_t width = 1;
    if (encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be) width = 2;
    if (encoding == pugi::encoding_utf32_le || encoding == pugi::encoding_utf32_be) width = 4;

    std::ptrdiff_t offset = 0;
    std::uint32_t previous = 0;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        std::uint32_t unit = 0;
        for (std::size_t byte = 0; byte < width; ++byte) {
            unit = unit << 8 | std::uint8_t(bytes[at + (big_endian ? byte : width - 1 - byte)]);
        }
        const bool surrogate = (unit & ~0x7ffU) == 0xd800;
        offset += 1 + (unit >= 0x80) + (unit >= 0x800 && !surrogate) + (unit >= 0x10000);
        if (unit == '\r' || (unit == '\n' && previous != '\r')) starts.push_back(offset);
        previous = unit;
    }
    return starts;
}

} // namespace

XmlFile::XmlFile(File file, unsigned options) {
    // pugixml skips a DOCTYPE and knows only the five standard entities: it fetches nothing.
    const pugi::xml_parse_result result =
        document_.load_buffer(file.bytes.data(), file.bytes.size(), options);
    line_starts_ = line_starts(file.bytes, result.encoding);
    if (!result) {
        throw Error({std::string{file.name}, line_at(result.offset)},
                    fmt::format("bad XML: {}", result.description()));
    }
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
    const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    return static_cast<int>(next - line_starts_.begin()) + 1;
}

} // namespace tama

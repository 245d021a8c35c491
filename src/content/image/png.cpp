#include "content/image/png.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>
#include <zlib.h>

#include <climits>
#include <cstdlib>
#include <memory>

namespace tama {
namespace {

/// In place of stb's own, which packs less, and slowly.
unsigned char* packed_rows(const unsigned char* rows, int size, int* packed_size, int /*level*/) {
    uLongf room = compressBound(size);
    std::unique_ptr<Bytef, void (*)(void*)> packed{static_cast<Bytef*>(std::malloc(room)),
                                                   std::free};
    if (!packed || compress2(packed.get(), &room, rows, size, 3) != Z_OK) return nullptr;
    *packed_size = static_cast<int>(room);
    return packed.release();
}

} // namespace
} // namespace tama

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS tama::packed_rows
#define STBIW_CRC32(bytes, size) static_cast<unsigned>(crc32(0, bytes, size))
#include <stb_image_write.h>

namespace tama {

std::string png_file(Vec2i size, const std::uint8_t* pixels) {
    constexpr int channels = 3;
    // Rows with no filter are the quickest to write and to read.
    [[maybe_unused]] static const int no_filter = stbi_write_force_png_filter = 0;
    const bool fits =
        min(size.x, size.y) > 0 && (std::int64_t{size.x} * channels + 1) * size.y < INT_MAX / 2;
    int length = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> file{
        fits ? stbi_write_png_to_mem(pixels, 0, size.x, size.y, channels, &length) : nullptr,
        std::free};
    if (!file) throw Error(fmt::format("a {}x{} picture cannot be saved as PNG", size.x, size.y));
    return {reinterpret_cast<const char*>(file.get()), static_cast<std::size_t>(length)};
}

} // namespace tama

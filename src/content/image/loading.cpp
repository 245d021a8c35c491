#include "content/image/loading.hpp"

#include "base/bytes.hpp"
#include "content/image/orientation.hpp"
#include "content/shared.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>
#include <stb_image.h>
#include <zlib.h>

#include <climits>
#include <optional>

namespace tama {
namespace {

bool fits_a_texture(Vec2i size) {
    return min(size.x, size.y) >= 1 && max(size.x, size.y) <= TextureData::longest_side;
}

std::string texture_size_fault(Vec2i size) {
    return fmt::format("the image is {}x{} pixels; each side must be from 1 to {}", size.x, size.y,
                       TextureData::longest_side);
}

struct PngChunks {
    std::vector<std::string_view> packed_pixels;
    std::string_view exif;
};

/// Nothing for a damaged file. stb_image reads past the checksums, and would show wrong pixels.
std::optional<PngChunks> png_chunks(std::string_view bytes) {
    const auto number_at = [bytes](std::size_t at) { return big_endian(bytes, at, 4); };
    PngChunks found;
    // After the signature, each chunk is its length, type, data and checksum.
    for (std::size_t at = 8; at + 12 <= bytes.size() && number_at(at) <= bytes.size() - at - 12;
         at += number_at(at) + 12) {
        const std::string_view chunk = bytes.substr(at + 4, number_at(at) + 4);
        if (crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) !=
            number_at(at + 4 + chunk.size()))
            break;
        if (chunk.starts_with("IDAT")) found.packed_pixels.push_back(chunk.substr(4));
        if (chunk.starts_with("eXIf")) found.exif = chunk.substr(4);
        if (chunk.starts_with("IEND")) return found;
    }
    return std::nullopt;
}

/// stb_image unpacks all that a PNG holds, however small it says that it is: up to 1,032 bytes for
/// each. A file that could so take more memory than the largest image is tried in a bounded room.
bool unpacks_in_proportion(const PngChunks& chunks, Vec2i size) {
    std::string packed;
    for (const std::string_view part : chunks.packed_pixels) packed += part;
    const int room = (size.x * 8 + 8) * size.y + (1 << 20); // at 64 bits a pixel, and interlaced
    if (packed.size() <= 256 << 10) return true;
    const auto unpacked = std::make_unique_for_overwrite<char[]>(room); // NOLINT(*-avoid-c-arrays)
    const auto length = static_cast<int>(packed.size());
    return stbi_zlib_decode_buffer(unpacked.get(), room, packed.data(), length) >= 0 ||
           // as Apple's tools write it
           stbi_zlib_decode_noheader_buffer(unpacked.get(), room, packed.data(), length) >= 0;
}

} // namespace

Image decode_image(File file) {
    const Place place{std::string{file.name}};
    if (file.bytes.empty()) throw Error(place, "the file is empty");
    // stb_image would also take almost any bytes for a TGA file.
    const bool png = file.bytes.starts_with("\x89PNG");
    if (!png && !file.bytes.starts_with("\xff\xd8")) throw Error(place, "not a PNG or JPEG image");
    const auto damaged = [&] {
        return Error(place,
                     fmt::format("the {} image is damaged or cut short", png ? "PNG" : "JPEG"));
    };

    const auto chunks = png ? png_chunks(file.bytes) : std::nullopt;
    if (png && !chunks) throw damaged();

    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.bytes.data());
    const auto length = static_cast<int>(min(file.bytes.size(), INT_MAX));
    Vec2i size;
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) == 0) throw damaged();
    if (!fits_a_texture(size)) throw Error(place, texture_size_fault(size));
    if (chunks && !unpacks_in_proportion(*chunks, size)) throw damaged();
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded{
        stbi_load_from_memory(bytes, length, &size.x, &size.y, &channels, 4), stbi_image_free};
    if (!decoded) throw damaged();
    const std::span pixels{reinterpret_cast<const Color*>(decoded.get()),
                           static_cast<std::size_t>(size.x * size.y)};
    return upright_image(size, pixels, chunks ? chunks->exif : jpeg_exif(file.bytes));
}

std::shared_ptr<const TextureData> shared_texture(File file, TextureOptions options) {
    Ingredients ingredients;
    ingredients.add(file.bytes);
    ingredients.add_values<TextureOptions>({&options, 1});
    return shared<TextureData>(ingredients,
                               [&] { return TextureData{decode_image(file), options}; });
}

Image checked_image(Vec2i size, std::span<const Color> pixels) {
    if (!fits_a_texture(size)) throw Error(texture_size_fault(size));
    if (std::ssize(pixels) != size.x * size.y) {
        throw Error(fmt::format("a {}x{} texture needs {} pixels, but {} were given", size.x,
                                size.y, size.x * size.y, pixels.size()));
    }
    return Image::from_colors(size, pixels);
}

} // namespace tama

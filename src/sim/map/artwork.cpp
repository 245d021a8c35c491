// Images for maps and sheets, and the loading of a sheet.
#include "sim/map/artwork.hpp"

#include "content/aseprite.hpp"
#include "content/image/loading.hpp"
#include "sim/resources.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tama {
namespace {

Texture texture_without(Setup& setup, File file, std::optional<Color> clear,
                        TextureOptions options) {
    if (!clear) return setup.texture(file, options);
    Image image = decode_image(file);
    PixelRows pixels = std::move(image.pixels);
    pixels.resize(pixels.size() - Image::padding);
    std::ranges::replace(pixels, premultiplied(*clear), Pixel{0});
    return Texture{setup.keep(TextureData{{image.size, std::move(pixels)}, options}).get()};
}

} // namespace

Texture Artwork::load(Setup& setup, const MapImage& image, TextureOptions options) {
    if (!image.bytes.empty())
        return texture_without(setup, {image.name, image.bytes}, image.clear, options);
    if (image.in_replays) setup.content.file(image.name);
    const auto number = [](auto choice) { return static_cast<int>(choice); };
    Texture& texture =
        setup.resources_
            ->artwork[fmt::format("{}{}{}{} {} {}", number(options.wrap_x), number(options.wrap_y),
                                  number(options.min_filter), number(options.mag_filter),
                                  premultiplied(image.clear.value_or(transparent)), image.name)];
    if (!texture) {
        const File file =
            image.in_replays ? setup.content.file(image.name) : setup.media(image.name);
        texture = texture_without(setup, file, image.clear, options);
    }
    return texture;
}

Sheet Setup::sheet(std::string_view name, TextureOptions options) {
    // The durations reach the rules, so the JSON is content, which a replay carries.
    const Data root = parse_json(content.file(name));
    if (root.kind() != Data::Kind::table || !root.find("frames") || !root.find("meta"))
        root.fail("this is not a sheet from Aseprite, which has 'frames' and 'meta'");
    const Data& reference = root["meta"]["image"];
    const MapImage image{Referrer{content, name}.follow(reference).name()};
    const Texture texture =
        as_named_by(reference, [&] { return Artwork::load(*this, image, options); });
    // The image may have been packed anew since a replay was made.
    const auto data =
        keep(SheetData{root, content.replayed() ? std::nullopt : std::optional{texture.size()}});
    return {.texture = texture, .frame_size = data->frames.front().size.as<int>(), .packed = data};
}

} // namespace tama

#include "content/image/loading.hpp"
#include "graphics/sketch.hpp"
#include "platform/files.hpp"
#include "sim/resources.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <future>

namespace tama::test {
namespace {

struct Flag {
    static constexpr Info info{.field = {30, 20}};
    void update(Tick& /*tick*/) {}
    void draw(Canvas& canvas) const { canvas.rect({0, 0, 10, 20}, blue); }
};

std::string bytes_of(std::initializer_list<std::size_t> numbers, int size, bool big_endian = true) {
    std::string bytes;
    for (const std::size_t number : numbers)
        for (int byte = 0; byte < size; ++byte)
            bytes += static_cast<char>(number >> 8 * (big_endian ? size - 1 - byte : byte));
    return bytes;
}

std::string png_chunk(const std::string& type_and_data) {
    const auto* bytes = reinterpret_cast<const Bytef*>(type_and_data.data());
    return bytes_of({type_and_data.size() - 4}, 4) + type_and_data +
           bytes_of({crc32_z(0, bytes, type_and_data.size())}, 4);
}

/// Two fields, of which the orientation is the second.
std::string exif_with(std::size_t orientation, bool big_endian) {
    return (big_endian ? "MM" : "II") + bytes_of({42}, 2, big_endian) +
           bytes_of({8}, 4, big_endian) +
           bytes_of({2, 0x100, 3, 0, 0, 9, 0, 0x112, 3}, 2, big_endian) +
           bytes_of({1}, 4, big_endian) + bytes_of({orientation, 0, 0, 0}, 2, big_endian);
}

class Loading : public testing::Test {
protected:
    /// What `load` makes of a file with these bytes.
    template <class Load>
    auto loaded(std::string_view name, std::string_view bytes, Load load) {
        const std::string path = folder_.write(name, bytes);
        Random random;
        tama::Setup setup{resources_.emplace_back(game_type<Flag>, Start{}), random};
        return load(setup, path);
    }

    Texture image(std::string_view bytes) {
        return loaded("image.png", bytes, [](tama::Setup& setup, const std::string& path) {
            return setup.texture(path);
        });
    }

    Font font(std::string_view bytes) {
        return loaded("font.ttf", bytes,
                      [](tama::Setup& setup, const std::string& path) { return setup.font(path); });
    }

    /// The message of what `action` throws, from the file's name on.
    template <class Action>
    std::string fault(Action action) {
        const std::string message = error_of(action);
        return message.substr(message.rfind('/') + 1);
    }

    static std::string flag_png(Vec2i size = {}) {
        return picture(tama::Run{game_type<Flag>}, size).png();
    }

    static Picture shown(Texture texture) {
        Sketch sketch{texture.size().as<int>()};
        sketch.begin().sprite(texture, texture.size() / 2);
        return sketch.picture();
    }

private:
    TempFolder folder_;
    std::deque<Resources> resources_;
};

TEST_F(Loading, APictureSavedAsPngLoadsTheSame) {
    const Picture original = picture(tama::Run{game_type<Flag>}, {60, 60});
    EXPECT_EQ(inked_box(original), (PixelBox{0, 10, 20, 50}));
    EXPECT_EQ(shown(image(original.png())), original);
    EXPECT_EQ(image(flag_png()).size(), (Vec2{30, 20}));
}

TEST_F(Loading, RunsShareAnImageOnlyWhileItsBytesAndOptionsAreTheSame) {
    const Texture first = image(flag_png());
    EXPECT_EQ(image(flag_png()).get(), first.get());
    EXPECT_EQ(image(flag_png({60, 60})).size(), (Vec2{60, 60})) << "the file was saved again";
    const Texture sharp =
        loaded("image.png", flag_png(), [](tama::Setup& setup, const std::string& path) {
            return setup.texture(path, {.mag_filter = Filter::nearest});
        });
    EXPECT_EQ(sharp->options.mag_filter, Filter::nearest);
    EXPECT_EQ(first->options.mag_filter, Filter::linear);
}

TEST_F(Loading, ThreadsThatLoadAnImageAtOnceShareIt) {
    const std::string png = flag_png({900, 600});
    const auto load = [&png] { return shared_texture({"image.png", png}, {}); };
    auto other = std::async(std::launch::async, load);
    const auto own = load();
    EXPECT_EQ(other.get(), own);
}

TEST_F(Loading, GreyJpegLoads) {
    const std::vector<std::uint8_t> greys(std::size_t{9} * 7, 120);
    std::string bytes;
    stbi_write_jpg_to_func(
        [](void* out, void* data, int size) {
            static_cast<std::string*>(out)->append(static_cast<char*>(data), size);
        },
        &bytes, 9, 7, 1, greys.data(), 100);
    EXPECT_EQ(shown(image(bytes)).at(8, 6), (Color{120, 120, 120}));
    bytes.resize(bytes.size() - 6);
    EXPECT_EQ(fault([&] { image(bytes); }), "image.png: the JPEG image is damaged or cut short");
}

TEST_F(Loading, APhotographStandsAsItsExifSays) {
    // Blocks of 8 by 8 pixels, lettered as "abc/def", in greys 40 apart.
    std::vector<std::uint8_t> greys;
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 24; ++x)
            greys.push_back(static_cast<std::uint8_t>(20 + 40 * (y / 8 * 3 + x / 8)));
    std::string jpeg;
    stbi_write_jpg_to_func(
        [](void* out, void* data, int size) {
            static_cast<std::string*>(out)->append(static_cast<char*>(data), size);
        },
        &jpeg, 24, 16, 1, greys.data(), 100);
    const std::string png = shown(image(jpeg)).png();
    const auto letters = [&](const std::string& file) {
        const Texture texture = image(file);
        const Picture picture = shown(texture);
        std::string rows;
        for (int y = 4; y < texture.size().as<int>().y; y += 8) {
            if (!rows.empty()) rows += '/';
            for (int x = 4; x < texture.size().as<int>().x; x += 8)
                rows += static_cast<char>('a' + picture.at(x, y).r / 40);
        }
        return rows;
    };
    const auto tagged = [&](const std::string& exif) {
        constexpr std::size_t after_jfif = 20;
        return std::string{jpeg}.insert(after_jfif, "\xff\xe1" + bytes_of({exif.size() + 8}, 2) +
                                                        "Exif" + bytes_of({0}, 2) + exif);
    };
    const std::array wanted{"abc/def",  "abc/def",  "cba/fed",  "fed/cba",  "def/abc",
                            "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad", "abc/def"};
    for (std::size_t orientation = 0; orientation < wanted.size(); ++orientation) {
        for (const bool big_endian : {false, true}) {
            const std::string exif = exif_with(orientation, big_endian);
            EXPECT_EQ(letters(tagged(exif)), wanted[orientation]) << orientation;
            EXPECT_EQ(letters(std::string{png}.insert(33, png_chunk("eXIf" + exif))),
                      wanted[orientation]);
        }
    }
    for (std::size_t length = 0; length <= 30; ++length)
        EXPECT_EQ(letters(tagged(exif_with(6, true).substr(0, length))), "abc/def") << length;
}

TEST_F(Loading, APngThatUnpacksToFarMoreThanItsPixelsIsRefused) {
    const auto png_of = [](std::size_t side, std::size_t unpacked) {
        const std::vector<Bytef> zeros(unpacked);
        uLongf size = compressBound(unpacked);
        std::string packed(size, 0);
        compress2(reinterpret_cast<Bytef*>(packed.data()), &size, zeros.data(), unpacked, 0);
        return "\x89PNG\r\n\x1a\n" +
               png_chunk("IHDR" + bytes_of({side, side}, 4) + bytes_of({8, 0, 0, 0, 0}, 1)) +
               png_chunk("IDAT" + packed.substr(0, size)) + png_chunk("IEND");
    };
    EXPECT_EQ(image(png_of(1000, 1'001'000)).size(), (Vec2{1000, 1000}));
    EXPECT_EQ(fault([&] { image(png_of(1, 2'000'000)); }),
              "image.png: the PNG image is damaged or cut short");
}

TEST_F(Loading, ASymbolFontDrawsItsCharactersByTheirBytes) {
    // The only table of characters becomes Microsoft's symbol one, with H's glyph at U+F041.
    constexpr std::size_t glyph_of_h = 43;
    const std::string table = bytes_of({0, 1, 3, 0, 0, 12, 6, 12, 0, 0xf041, 1, glyph_of_h}, 2);
    const std::string plain = read_file(latin_font);
    std::string symbols = plain + table;
    symbols.replace(symbols.find("cmap") + 8, 8, bytes_of({plain.size(), table.size()}, 4));
    const auto drawn = [](std::string_view text, Font face) {
        Sketch sketch{{40, 30}};
        sketch.begin().text(text, {2, 15}, {.font = face});
        return sketch.picture();
    };
    EXPECT_EQ(drawn("A", font(symbols)), drawn("\uf041", font(symbols)));
    // Only near, as FreeType hints a letter otherwise than a symbol.
    EXPECT_NEAR(ink(drawn("A", font(symbols))), ink(drawn("H", font(plain))), 2);
    Sketch sketch{{1, 1}};
    EXPECT_EQ(sketch.begin().measure("A", {.font = font(symbols)}),
              sketch.begin().measure("H", {.font = font(plain)}));
    EXPECT_EQ(drawn("B", font(symbols)), drawn("B", {}));
}

TEST_F(Loading, BadImagesNameFileAndCause) {
    const std::string png = flag_png();
    EXPECT_EQ(fault([&] { image(""); }), "image.png: the file is empty");
    EXPECT_EQ(fault([&] { image("GIF89a and so on"); }), "image.png: not a PNG or JPEG image");
    for (std::size_t length = 4; length < png.size() - 12; ++length) {
        EXPECT_EQ(fault([&] { image(png.substr(0, length)); }),
                  "image.png: the PNG image is damaged or cut short")
            << length;
    }
    EXPECT_EQ(fault([&] { image(flag_png({8193, 2})); }),
              "image.png: the image is 8193x2 pixels; each side must be from 1 to 8192");
}

TEST_F(Loading, ADamagedPngNeverShowsWrongPixels) {
    const std::string png = flag_png();
    for (std::size_t at = 4; at < png.size(); ++at) {
        std::string damaged = png;
        damaged[at] ^= 4;
        EXPECT_EQ(fault([&] { image(damaged); }),
                  "image.png: the PNG image is damaged or cut short")
            << at;
    }
}

TEST_F(Loading, PixelsMustMatchTheirSize) {
    const std::array pixels{red, green, blue};
    EXPECT_EQ(fault([&] {
                  loaded("none", "", [&](tama::Setup& setup, const std::string&) {
                      return setup.texture({2, 2}, pixels);
                  });
              }),
              "a 2x2 texture needs 4 pixels, but 3 were given");
}

TEST_F(Loading, FontsLoadOrNameTheCause) {
    const std::string bytes = read_file(latin_font);
    Sketch sketch{{100, 30}};
    sketch.begin().text("Жук", {2, 15}, {.font = font(bytes)});
    EXPECT_GT(ink(sketch.picture()), 50);
    // The file's last tenth is names and hints, which drawing does not use.
    const Picture whole = sketch.picture();
    sketch.begin().text("Жук", {2, 15}, {.font = font(bytes.substr(0, bytes.size() * 9 / 10))});
    EXPECT_EQ(sketch.picture(), whole);
    const std::string damaged =
        "font.ttf: not a TTF or OTF font, or one that is damaged or cut short";
    EXPECT_EQ(fault([&] { font(""); }), "font.ttf: the file is empty");
    EXPECT_EQ(fault([&] { font(flag_png()); }), damaged);
    EXPECT_EQ(fault([&] { font("wOFF" + bytes_of({0, 0, 0, 2'000'000'000}, 4)); }),
              "font.ttf: the font unpacks to more than 64 MiB");
    for (const std::size_t length : {std::size_t{100}, bytes.size() / 2}) {
        EXPECT_EQ(fault([&] { font(bytes.substr(0, length)); }), damaged) << length;
    }
}

} // namespace
} // namespace tama::test

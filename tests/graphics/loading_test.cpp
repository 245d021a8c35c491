#include "graphics/sketch.hpp"
#include "platform/read.hpp"
#include "sim/resources.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>
#include <stb_image_write.h>

namespace tama::test {
namespace {

struct Flag {
    static constexpr Info info{.field = {30, 20}};
    void update(Tick& /*tick*/) {}
    void draw(Canvas& canvas) const { canvas.rect({0, 0, 10, 20}, blue); }
};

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
    for (const std::size_t length : {std::size_t{100}, bytes.size() / 2}) {
        EXPECT_EQ(fault([&] { font(bytes.substr(0, length)); }), damaged) << length;
    }
}

} // namespace
} // namespace tama::test

#include "shell/decoded_gif.hpp"
#include "shell/run_animation.hpp"
#include "sim/replay/walker.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <tama/picture.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

namespace tama::test {
namespace {

struct Slider {
    static constexpr Info info{.field = {64, 48}};
    int ticks = 0;
    void update(Tick& /*tick*/) { ++ticks; }
    void draw(Canvas& canvas) const {
        canvas.clear(hex(0x123456));
        canvas.disc({static_cast<float>(ticks % 50) + 7, 20}, 3, orange);
    }
};

class Gif : public testing::Test {
protected:
    DecodedGif animate(const GameType& type, int ticks, GifOptions options = {}) {
        tama::Run run{type};
        RunAnimation animation{path, type.info.field, options};
        for (animation.observe(run); run.ticks() < ticks; animation.observe(run)) run.step();
        animation.save();
        return DecodedGif{path};
    }

    static int worst_error(std::span<const std::uint32_t> one,
                           std::span<const std::uint32_t> other) {
        int worst = 0;
        for (std::size_t at = 0; at < one.size(); ++at) {
            const Color a = pixel_color(one[at]);
            const Color b = pixel_color(other[at]);
            worst =
                std::max({worst, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
        }
        return worst;
    }

    TempFolder folder;
    std::string path = folder.path("a.gif");
};

TEST_F(Gif, PlaysAtTrueSpeedInExactColours) {
    const DecodedGif gif = animate(game_type<Slider>, 599);
    EXPECT_EQ(gif.duration, 1000);
    ASSERT_EQ(gif.frames.size(), 300);
    tama::Run run{game_type<Slider>};
    int time = 0;
    for (const auto& frame : gif.frames) {
        ASSERT_NEAR(time, static_cast<double>(run.ticks()) / 0.6, 0.5);
        ASSERT_EQ(worst_error(frame.pixels, picture(run).pixels()), 0) << run.ticks();
        time += frame.delay;
        run.step();
        run.step();
    }
    EXPECT_LE(gif.frames[1].stored_size.x * gif.frames[1].stored_size.y, 100);
}

TEST_F(Gif, TakesARangeAndAWidth) {
    const DecodedGif gif = animate(game_type<Slider>, 300, {.from = 101, .to = 160, .width = 32});
    EXPECT_EQ(gif.duration, 100);
    EXPECT_EQ(gif.size, (Vec2i{32, 24}));
    tama::Run run{game_type<Slider>};
    while (run.ticks() < 101) run.step();
    EXPECT_EQ(worst_error(gif.frames[0].pixels, picture(run, {32, 24}).pixels()), 0);
}

TEST_F(Gif, AStillPictureIsOneFrameHoweverLong) {
    EXPECT_EQ(animate(game_type<Walker>, 119).frames.size(), 1);
    GifWriter writer{path, {1, 1}};
    writer.add(std::vector{0xff000000}, 0);
    writer.finish(120'001); // more than one delay can hold
    EXPECT_EQ(DecodedGif{path}.duration, 120'001);
}

TEST_F(Gif, ThousandsOfColoursStartCloseAndSettle) {
    std::vector<std::uint32_t> pixels(128 * 128);
    for (std::uint32_t at = 0; at < pixels.size(); ++at)
        pixels[at] = 0xff000040 | at / 128 << 16 | at % 128 << 8;
    GifWriter writer{path, {128, 128}};
    for (int frame = 0; frame < 30; ++frame) writer.add(pixels, 3 * frame);
    writer.finish(90);
    const DecodedGif gif{path};
    EXPECT_LE(worst_error(gif.frames.front().pixels, pixels), 8);
    EXPECT_LE(worst_error(gif.frames.back().pixels, pixels), 2);
    EXPECT_LT(gif.frames.size(), 20);
}

TEST_F(Gif, NoiseInFewColoursComesBackExactly) {
    Random random{5};
    // These are packed in one, two and four parts.
    for (const Vec2i size : {Vec2i{151, 97}, Vec2i{3, 6000}, Vec2i{402, 251}}) {
        for (const int colors : {1, 2, 3, 4, 16, 127, 255}) {
            std::vector pictures(3, std::vector<std::uint32_t>(size.x * size.y));
            GifWriter writer{path, size};
            for (int frame = 0; frame < 3; ++frame) {
                std::uint32_t color = 0xff000000 | frame << 20;
                for (std::uint32_t& pixel : pictures[frame]) {
                    if (random.chance(frame == 1 ? 0.02 : 0.9))
                        color = (color & ~0xffU) | random.integer(0, colors - 1);
                    pixel = color;
                }
                writer.add(pictures[frame], 3 * frame);
            }
            writer.finish(9);
            const DecodedGif gif{path};
            ASSERT_EQ(gif.frames.size(), 3);
            for (int frame = 0; frame < 3; ++frame)
                EXPECT_EQ(worst_error(gif.frames[frame].pixels, pictures[frame]), 0) << colors;
        }
    }
}

TEST_F(Gif, ASpeckOfARareColourKeepsItInEachPart) {
    constexpr int side = 256;
    std::vector<std::uint32_t> pixels(side * side);
    for (std::uint32_t at = 0; at < pixels.size(); ++at)
        pixels[at] = 0xff000000 | at / side / 4 << 8 | at % side / 4;
    const std::array specks{0xffff0000, 0xffffff00, 0xffff00ff, 0xffffffff};
    const auto place = [](int speck) { return (64 * speck + 30) * side + 101; };
    for (int speck = 0; speck < 4; ++speck) pixels[place(speck)] = specks[speck];
    GifWriter writer{path, {side, side}};
    writer.add(pixels, 0);
    writer.finish(3);
    const DecodedGif gif{path};
    for (int speck = 0; speck < 4; ++speck)
        EXPECT_EQ(gif.frames[0].pixels[place(speck)], specks[speck]);
    EXPECT_LE(worst_error(gif.frames[0].pixels, pixels), 8);
}

TEST_F(Gif, ARangeAfterTheEndKeepsTheOldFile) {
    folder.write("a.gif", "old");
    EXPECT_THAT(
        error_of([&] { animate(game_type<Slider>, 10, {.from = 50}); }),
        testing::EndsWith("not written: it starts at tick 50, but the run ends at tick 10"));
    EXPECT_EQ(folder.read("a.gif"), "old");
    EXPECT_FALSE(std::filesystem::exists(path + ".part"));
}

} // namespace
} // namespace tama::test

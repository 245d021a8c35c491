#include "graphics/layered_scenes.hpp"
#include "graphics/sketch.hpp"

#include <tama/game.hpp>
#include <tama/run.hpp>

#include <gtest/gtest.h>

#include <array>

namespace tama::test {
namespace {

TEST(PixelArt, IsTheSmallPictureWithEachPixelEnlarged) {
    for (int round = 0; round < 2 * (static_cast<int>(Blend::mask) + 1); ++round) {
        const int blend = round / 2;
        const auto draw = [blend, round](Canvas& canvas) {
            // With no opaque ground in its picture, each blend is a run of its own.
            Canvas ground = round % 2 == 0 ? canvas : canvas.clipped({1, 1, 198, 148});
            draw_fruit(ground);
            Canvas blended = canvas.blended(static_cast<Blend>(blend));
            blended.disc({90, 60}, 25, red.faded(0.7F));
            blended.rect({70, 50, 60, 30}, cyan.faded(0.4F), 33);
            canvas.ring({100, 70}, 12, white);
        };
        const Picture small = drawn_by(draw);
        const Picture large =
            drawn_by([&](Canvas& canvas) { in_pixel_art(canvas, draw); }, {600, 450});
        const Picture enlarged = drawn_by(
            [&](Canvas& canvas) {
                for (int y = 0; y < 150; ++y) {
                    for (int x = 0; x < 200; ++x)
                        canvas.rect(as_rect({x, y, x + 1, y + 1}), small.at(x, y));
                }
            },
            {600, 450});
        EXPECT_LE(farthest_apart(large, enlarged), 3) << "blend " << blend;
    }
}

TEST(PixelArt, ACameraGlidesByScreenPixelsAndTheRestStandsStill) {
    for (int step = -8; step <= 8; ++step) {
        const auto draw = [step](Canvas& field) {
            field.rect({0, 0, 3, 1}, pure_blue);
            Canvas world = field.through({.center = {20 + static_cast<float>(step) / 8, 15}});
            world.rect({-10, 10, 60, 1}, pure_red);
            field.rect({5, 25, 2, 1}, pure_blue);
            world.rect({10, 20, 2, 1}, pure_green);
        };
        const Picture picture =
            drawn_by([&](Canvas& canvas) { in_pixel_art(canvas, draw); }, {360, 240}, {40, 30});
        for (int x = 0; x < 360; ++x) {
            const auto within = [at = x - 20](int from, int to) { return at >= from && at < to; };
            ASSERT_EQ(picture.at(x, 4), within(0, 24) ? pure_blue : black);
            ASSERT_EQ(picture.at(x, 84), within(0, 320) ? pure_red : black) << step << ' ' << x;
            ASSERT_EQ(picture.at(x, 164), within(80 - step, 96 - step) ? pure_green : black);
            ASSERT_EQ(picture.at(x, 204), within(40, 56) ? pure_blue : black);
        }
    }
}

/// Each of 100 things in a row has a shadow above it, under a camera that is made anew each time.
Picture shaded_row(Blend shadow, Rect cleared) {
    const auto draw = [&](Canvas& field) {
        field.clipped(cleared).clear(white);
        for (int index = 0; index < 100; ++index) {
            Canvas world =
                field.through({.center = {50.125F, 2}}).through({.center = {50.125F, 2}});
            const auto x = static_cast<float>(index);
            world.blended(shadow).rect({x, 1, 1, 1}, pure_blue);
            world.rect({x, 2, 1, 1}, pure_red);
        }
    };
    return drawn_by([&](Canvas& canvas) { in_pixel_art(canvas, draw); }, {400, 16}, {100, 4});
}

TEST(PixelArt, AClearedFieldTakesAnyNumberOfBlends) {
    const Picture picture = shaded_row(Blend::multiply, {0, 0, 100, 4});
    for (int x = 0; x < 400; ++x) {
        ASSERT_EQ(picture.at(x, 1), white) << x;
        ASSERT_EQ(picture.at(x, 5), x < 399 ? pure_blue : white) << x;
        ASSERT_EQ(picture.at(x, 9), x < 399 ? pure_red : white) << x;
    }
}

TEST(PixelArt, PastTheLimitOfRunsPlainThingsKeepTheirColour) {
    for (const Blend shadow : {Blend::multiply, Blend::subtract, Blend::erase}) {
        for (const Rect cleared : {Rect{}, Rect{0, 0, 100, 1}}) {
            const Picture picture = shaded_row(shadow, cleared);
            EXPECT_EQ(picture.at(390, 5), black);
            EXPECT_EQ(picture.at(390, 9), pure_red);
        }
    }
}

TEST(PixelArt, AnEffectWorksInAGameThatIsShownInAnother) {
    const auto inner = [](Canvas& field) {
        field.clear(pure_red);
        recolor(field.clipped({0, 0, 5, 10}), ColorMatrix::contrast(-1));
        field.rect({0, 0, 1, 1}, white);
    };
    const auto outer = [&](Canvas& field) {
        field.clear(pure_blue);
        in_pixel_art(field.fitted({10, 10}, {0, 0, 10, 10}), inner);
    };
    const Picture picture =
        drawn_by([&](Canvas& canvas) { in_pixel_art(canvas, outer); }, {40, 20}, {20, 10});
    EXPECT_EQ(picture.at(1, 1), white);
    EXPECT_EQ(picture.at(9, 10), (Color{0, 255, 255}));
    EXPECT_EQ(picture.at(10, 10), pure_red);
    EXPECT_EQ(picture.at(20, 10), pure_blue);
}

TEST(PixelArt, FiguresTextFlashesAndLayersGlideWithTheirCamera) {
    const auto seen_from = [](float x) {
        const auto draw = [x](Canvas& field) {
            field.clear(blue);
            Canvas world = field.through({.center = {x, 20}});
            world.placed({15, 10}, 30).fill(Outline::rect({-6, -4, 12, 8}, 2), orange);
            world.flashed(white).stroke({{30, 5}, {40, 12}, {50, 5}}, red);
            world.ornament().mesh(std::array<Vertex, 3>{{{{50, 20}}, {{56, 30}}, {{48, 33}}}});
            world.text("Hi", {8, 28}, {.size = 12, .color = white.faded(0.7F), .outline = red});
            Layer layer{world};
            layer.ring({35, 28}, 6, green);
            layer.show(Blend::screen);
        };
        return drawn_by([&](Canvas& canvas) { in_pixel_art(canvas, draw); }, {240, 160}, {60, 40});
    };
    const Picture before = seen_from(30);
    const Picture after = seen_from(30.25F);
    for (int y = 0; y < 160; ++y) {
        for (int x = 0; x < 239; ++x)
            ASSERT_EQ(after.at(x, y), before.at(x + 1, y)) << x << ' ' << y;
    }
}

struct SmallGame {
    static constexpr Info info{.field = {8, 6}, .pixel_art = true};

    explicit SmallGame(Setup& setup)
        : pair(setup.texture({2, 1}, std::array{pure_red, pure_blue})) {}
    void update(Tick& /*tick*/) {}
    void draw(Canvas& canvas) const { canvas.sprite(pair, {4.3F, 2.4F}); }

    Texture pair;
};

TEST(PixelArt, OneLineOfInfoGivesWholeStepsAndSharpTextures) {
    const Picture shown = picture(tama::Run{game_type<SmallGame>}, {46, 34});
    EXPECT_EQ(inked_box(shown), (PixelBox{3 + 15, 2 + 10, 3 + 25, 2 + 15}));
    EXPECT_EQ(count_where(shown, [](Color color) { return color == pure_red; }), 25);
    EXPECT_EQ(count_where(shown, [](Color color) { return color == pure_blue; }), 25);
}

} // namespace
} // namespace tama::test

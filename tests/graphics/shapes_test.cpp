#include "graphics/canvas_access.hpp"
#include "graphics/sketch.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace tama::test {
namespace {

TEST(Shapes, UprightRectangleIsCrisp) {
    Sketch sketch{{40, 30}};
    sketch.begin().rect({3.2F, 4.7F, 20, 10}, white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{3, 5, 23, 15}));
    EXPECT_EQ(ink(sketch.picture()), 200);
}

TEST(Shapes, EachCoversItsArea) {
    Sketch sketch{{200, 200}};
    const auto area_of = [&](auto draw) {
        Canvas canvas = sketch.begin();
        draw(canvas);
        return ink(sketch.picture());
    };
    const Vec2 at{100.3F, 99.6F};
    for (const float radius : {1.5F, 4.0F, 30.0F, 90.0F}) {
        const double disc = pi * radius * radius;
        EXPECT_NEAR(area_of([&](Canvas& c) { c.disc(at, radius, white); }), disc,
                    0.6 + disc / 1000);
        EXPECT_NEAR(area_of([&](Canvas& c) { c.ring(at, radius + 2, white, 2); }),
                    pi * (4 * radius + 4), 1.5);
    }
    for (const float angle : {0.0F, 10.0F, 45.0F, 90.0F, 200.0F}) {
        const Rect box = Rect::around(at, {120, 40});
        EXPECT_NEAR(area_of([&](Canvas& c) { c.rect(box, white, angle); }), 4800, 15);
        EXPECT_NEAR(area_of([&](Canvas& c) { c.rect_outline(box, white, 3, angle); }),
                    4800 - 114 * 34, 10);
        EXPECT_NEAR(area_of([&](Canvas& c) { c.line(at, at + toward(angle, 80), white, 2); }), 160,
                    4);
        EXPECT_NEAR(area_of([&](Canvas& c) { c.line(at, at + toward(angle, 80), white, 0.25F); }),
                    20, 1.5);
    }
}

TEST(Shapes, AnOutlineIsItsBoxLessItsHole) {
    Sketch sketch{{300, 300}};
    const auto drawn = [&](auto draw) {
        Canvas canvas = sketch.begin();
        draw(canvas);
        return sketch.picture();
    };
    for (const float angle : {0.0F, 0.001F, 0.05F, 7.0F, 45.0F, 89.99F, 90.0F, 200.0F}) {
        for (const float thickness : {1.0F, 20.0F, 59.0F}) {
            const Rect box = Rect::around({150, 150}, {240, 120});
            const Rect hole = Rect::around(box.center(), box.size() - Vec2{2, 2} * thickness);
            const Picture whole = drawn([&](Canvas& c) { c.rect(box, white, angle); });
            const Picture inside = drawn([&](Canvas& c) { c.rect(hole, white, angle); });
            const Picture outline =
                drawn([&](Canvas& c) { c.rect_outline(box, white, thickness, angle); });
            int worst = 0;
            for (int y = 0; y < 300; ++y) {
                for (int x = 0; x < 300; ++x) {
                    worst =
                        max(worst, abs(whole.at(x, y).r - inside.at(x, y).r - outline.at(x, y).r));
                }
            }
            EXPECT_LE(worst, 1) << angle << " degrees, " << thickness << " thick";
        }
    }
}

TEST(Shapes, ColoursArePremultipliedToTheNearestValue) {
    for (Pixel opacity = 0; opacity < 256; ++opacity) {
        for (Pixel value = 0; value < 256; ++value) {
            const auto scaled = [&](Pixel channel) { return (channel * opacity + 127) / 255; };
            Color color = hex(value << 16 | (255 - value) << 8 | value / 2);
            color.a = static_cast<std::uint8_t>(opacity);
            ASSERT_EQ(premultiplied(color), opacity << 24 | scaled(value) << 16 |
                                                scaled(255 - value) << 8 | scaled(value / 2));
        }
    }
}

TEST(Shapes, SlantedEdgesAreSmoothAndTurnClockwise) {
    Sketch sketch{{100, 100}};
    sketch.begin().rect(Rect::around({50, 50}, {80, 6}), white, 30);
    const Picture picture = sketch.picture();
    EXPECT_EQ(picture.at(76, 65), white);
    EXPECT_EQ(picture.at(76, 35), black);
    EXPECT_GT(count_where(picture, [](Color c) { return c.r > 30 && c.r < 225; }), 100);
}

TEST(Shapes, TilesOnTheirSidesLeaveNoSeamUnderATurnedCamera) {
    Sketch sketch{{120, 90}};
    const Texture dark = sketch.texture({16, 16}, [](int /*x*/, int /*y*/) { return black; });
    for (const float angle : {0.2F, 17.0F, 45.0F}) {
        Canvas canvas = sketch.begin();
        canvas.clear(white);
        Canvas world = canvas.through({.center = {80, 80}, .zoom = 2, .angle = angle});
        for (int index = 0; index < 100; ++index) {
            const Vec2 at = Vec2i{index % 10, index / 10}.as<float>() * 16 + Vec2{8, 8};
            const auto turn = static_cast<float>(90 * (index % 7) - 180);
            index % 3 == 0 ? world.rect(Rect::around(at, {16, 16}), black, turn)
                           : world.sprite(dark, at, {.angle = turn});
        }
        EXPECT_EQ(ink(sketch.picture()), 0) << angle;
    }
}

TEST(Shapes, AbuttingRectanglesAndTilesLeaveNoSeam) {
    for (const Vec2i size : {Vec2i{100, 100}, {150, 150}, {137, 137}, {31, 31}}) {
        Sketch sketch{size, {100, 100}};
        const Texture tile = sketch.texture({4, 4}, [](int, int) { return white; });
        for (const float angle : {0.0F, 90.0F, 17.0F}) {
            for (const bool textured : {false, true}) {
                if (angle == 17 && size.x < 100) continue;
                Canvas canvas = sketch.begin().through({.center = {0.5F, 0.25F}, .angle = angle});
                for (int index = 0; index < 24 * 24; ++index) {
                    const Vec2 corner = Vec2i{index % 24 - 12, index / 24 - 12}.as<float>() * 7;
                    if (textured)
                        canvas.sprite(tile, corner, {.size = {7, 7}});
                    else
                        canvas.rect({corner.x, corner.y, 7, 7}, white);
                }
                EXPECT_EQ(count_where(sketch.picture(), [](Color c) { return c.r < 250; }), 0)
                    << size.x << " pixels, " << angle << " degrees";
            }
        }
    }
}

TEST(Shapes, TranslucentNeighboursDoNotOverlap) {
    Sketch sketch{{150, 15}, {100, 10}};
    Canvas canvas = sketch.begin();
    for (int x = 0; x < 100; ++x)
        canvas.rect({static_cast<float>(x), 0, 1, 10}, {255, 255, 255, 100});
    EXPECT_EQ(count_where(sketch.picture(), [](Color c) { return c.r != 100; }), 0);
}

TEST(Shapes, BlendNormallyOrAdd) {
    Sketch sketch{{2, 1}};
    Canvas canvas = sketch.begin();
    canvas.clear({200, 100, 0});
    canvas.rect({0, 0, 1, 1}, {0, 0, 250, 51});
    canvas.blended(Blend::additive).rect({1, 0, 1, 1}, {100, 50, 25});
    EXPECT_EQ(sketch.picture().at(0, 0), (Color{160, 80, 50}));
    EXPECT_EQ(sketch.picture().at(1, 0), (Color{255, 150, 25}));
}

TEST(Shapes, ManyDiscsAreAsOneByOne) {
    const std::array xs{5.5F, 20.25F, -90.0F, NAN, 39.0F};
    const std::array ys{5.0F, 9.0F, 5.0F, 5.0F, 19.0F};
    Sketch sketch{{80, 40}, {40, 20}};
    sketch.begin().discs(xs, ys, 3, cyan);
    const Picture together = sketch.picture();
    EXPECT_EQ(sketch.list.shapes().size(), 3U);
    Canvas canvas = sketch.begin();
    for (std::size_t index = 0; index < xs.size(); ++index)
        canvas.disc({xs[index], ys[index]}, 3, cyan);
    EXPECT_EQ(together, sketch.picture());
}

TEST(Shapes, ManyRectanglesAreAsOneByOne) {
    std::array<float, 152> xs{};
    std::array<float, 152> ys{};
    std::array<float, 152> angles{};
    for (std::size_t index = 0; index < xs.size(); ++index) {
        xs[index] = static_cast<float>(index * 37 % 101) - 10;
        ys[index] = static_cast<float>(index * 53 % 67) / 2;
        angles[index] = static_cast<float>(index) * 7.5F - 400 + (index % 2 == 0 ? 40 : 0);
    }
    xs[3] = NAN;
    Sketch sketch{{160, 80}, {80, 40}};
    CanvasAccess{sketch.begin()}.rects(150, xs.data(), ys.data(), angles.data(), {3, 7},
                                       cyan.faded(0.5F));
    const Picture together = sketch.picture();
    Canvas canvas = sketch.begin();
    for (std::size_t index = 0; index < 150; ++index)
        canvas.rect(Rect::around({xs[index], ys[index]}, {3, 7}), cyan.faded(0.5F), angles[index]);
    EXPECT_EQ(together, sketch.picture());
}

TEST(Shapes, TurnAsExactlyAsFloatsCan) {
    for (int step = -3000; step <= 3000; ++step) {
        for (const float degrees :
             {0.37F * static_cast<float>(step), 7919.0F * static_cast<float>(step)}) {
            const Axes axes = Axes::turned(degrees);
            const SinCos exact = sin_cos_degrees(degrees);
            ASSERT_NEAR(axes.x()[0], exact.cos, 2e-7) << degrees;
            ASSERT_NEAR(axes.x()[1], exact.sin, 2e-7) << degrees;
            ASSERT_EQ(as_vector(axes.y()), (Vec2{-axes.x()[1], axes.x()[0]}));
        }
        ASSERT_TRUE(Axes::turned(90.0F * static_cast<float>(step)).on_grid());
    }
}

TEST(Shapes, HugeOnesKeepTheirNearEdges) {
    Sketch sketch{{40, 30}};
    sketch.begin().rect({10, 5, 1e20F, 1e9F}, white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{10, 5, 40, 30}));
    sketch.begin().line({10, 10}, {1e20F, 10}, white, 2);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{10, 9, 40, 11}));
}

TEST(View, OutsideTheViewportIsBlack) {
    Sketch sketch{{200, 100}, {50, 50}};
    Canvas canvas = sketch.begin();
    canvas.clear(white);
    canvas.disc({0, 25}, 40, white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{50, 0, 150, 100}));
}

TEST(View, CameraMovesZoomsTurnsAndFlips) {
    Sketch sketch{{100, 100}};
    const auto seen = [&](const Camera& camera) {
        sketch.begin().through(camera).rect({1010, 5, 10, 5}, white);
        return inked_box(sketch.picture());
    };
    EXPECT_EQ(seen({.center = {1000, 0}, .zoom = 2}), (PixelBox{70, 60, 90, 70}));
    EXPECT_EQ(seen({.center = {1000, 0}, .angle = 90}), (PixelBox{40, 60, 45, 70}));
    EXPECT_EQ(seen({.center = {1000, 0}, .flip_x = true}), (PixelBox{30, 55, 40, 60}));
    EXPECT_EQ(seen({.center = {1000, 0}, .flip_y = true}), (PixelBox{60, 40, 70, 45}));
}

TEST(View, ClipsNestAndFittedFieldsAreCentred) {
    Sketch sketch{{100, 100}};
    sketch.begin().clipped({10, 10, 50, 50}).clipped({33, 0, 90, 27}).disc({50, 50}, 200, white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{33, 10, 60, 27}));
    Canvas inset = sketch.begin().fitted({400, 200}, {20, 20, 40, 40});
    inset.rect({200, 0, 900, 900}, white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{40, 30, 60, 50}));
    EXPECT_EQ(inset.bounds(), (Rect{0, 0, 400, 200}));
}

TEST(View, StretchedViewportMakesEllipses) {
    Sketch sketch{{100, 50}, {0, 0, 100, 50}, {100, 100}};
    sketch.begin().disc({50, 50}, 40, white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{10, 5, 90, 45}));
}

TEST(View, ZeroSizeSurfaceIsSurvived) {
    Sketch sketch{{}, {}, {200, 150}};
    draw_medley(sketch, 1, 200);
    EXPECT_EQ(sketch.picture().size(), Vec2i{});
    EXPECT_EQ(error_of([&] { sketch.picture().at(0, 0); }),
              "pixel (0, 0) is outside the 0x0 picture");
}

} // namespace
} // namespace tama::test

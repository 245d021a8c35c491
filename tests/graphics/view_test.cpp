#include "graphics/sketch.hpp"

#include <tama/animation.hpp>

#include <gtest/gtest.h>

namespace tama::test {
namespace {

TEST(Visible, IsWhatTheCameraAndTheClipLetThrough) {
    Sketch sketch{{400, 300}, {200, 100}};
    const Canvas canvas = sketch.begin();
    EXPECT_EQ(canvas.visible(), (Rect{0, 0, 200, 100}));
    EXPECT_EQ(canvas.through({.center = {500, 0}, .zoom = 2, .flip_y = true}).visible(),
              (Rect{450, -25, 100, 50}));
    EXPECT_EQ(canvas.through({.angle = 90}).visible(), (Rect{-50, -100, 100, 200}));
    EXPECT_EQ(canvas.clipped({0, 0, 100, 100}).through({}).visible(), (Rect{-100, -50, 100, 100}));
    EXPECT_EQ(canvas.through({.zoom = 0}).visible(), Rect{});
}

TEST(SheetSprite, DrawsOneFrame) {
    Sketch sketch{{4, 4}};
    const auto halves = [](int x, int /*y*/) { return x < 2 ? pure_red : pure_blue; };
    const Sheet sheet{sketch.texture({4, 2}, halves), {2, 2}};
    sketch.begin().sprite(sheet, 1, {2, 2});
    EXPECT_EQ(count_where(sketch.picture(), [](Color color) { return color == pure_blue; }), 4);
}

} // namespace
} // namespace tama::test

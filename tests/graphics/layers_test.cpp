#include "content/font/glyph_cache.hpp"
#include "graphics/layered_scenes.hpp"
#include "graphics/layers/composition.hpp"
#include "graphics/sketch.hpp"

#include <tama/random.hpp>

#include <gtest/gtest.h>

#include <array>

namespace tama::test {
namespace {

TEST(Layers, ShowWhatTheirCanvasWouldHave) {
    const auto view = [](const Canvas& canvas) {
        return canvas.clipped({13, 9, 160, 120}).through({.center = {90, 80}, .zoom = 1.5F});
    };
    const Picture direct = drawn_by(
        [&](Canvas& canvas) {
            Canvas world = view(canvas);
            draw_fruit(world);
        },
        {450, 300});
    const Picture layered = drawn_by(
        [&](Canvas& canvas) {
            Layer layer{view(canvas)};
            draw_fruit(layer);
            layer.show();
        },
        {450, 300});
    EXPECT_LE(farthest_apart(direct, layered), 1);
}

TEST(Layers, ShowAllOfTheirPictureAndNothingOfAnEarlierFrames) {
    Random random{1};
    Sketch sketch{{300, 225}, {200, 150}};
    for (int round = 0; round < 90; ++round) {
        const float detail = std::array{1.0F, 0.25F, 0.7F, 2.0F, 4.0F}[round % 5];
        const auto blend = static_cast<Blend>(round % 9);
        const Vec2 at = random.point_in({-10, -10, 220, 170});
        const auto picture = [&](bool as_sprite) {
            // The layer's memory is left full of this.
            Layer earlier{sketch.begin(), {.detail = detail}};
            earlier.clear(white);
            earlier.show();
            sketch.picture();

            Canvas canvas = sketch.begin();
            draw_fruit(canvas);
            Layer layer{canvas, {.detail = detail}};
            layer.rect(Rect::around(at, {20, 12}), cyan, round % 2 == 0 ? 0 : 30);
            layer.text("Hi", at + Vec2{15, 9});
            layer.blended(Blend::erase).line(at, {100, 75}, white, 3);
            if (as_sprite) {
                canvas.blended(blend).sprite(layer.texture(), {100, 75}, {.size = {200, 150}});
            } else {
                layer.show(blend);
            }
            return sketch.picture();
        };
        EXPECT_EQ(farthest_apart(picture(false), picture(true)), 0) << round;
    }
}

TEST(Layers, ShareOnePictureUntilMoreIsDrawn) {
    Sketch sketch{{200, 150}};
    Canvas canvas = sketch.begin();
    Layer earlier{canvas};
    earlier.clear(pure_red);
    earlier.show();
    sketch.picture();

    canvas = sketch.begin();
    Layer layer{canvas};
    layer.rect({90, 100, 10, 10}, white);
    layer.show();
    layer.show(Blend::additive);
    canvas.sprite(layer.texture(), {100, 55});
    EXPECT_EQ(Composition::of(sketch.list).frame.drawings.size(), 1);
    EXPECT_EQ(count_where(sketch.picture(), [](Color color) { return color != black; }), 200);
}

TEST(Layers, FadeAsAWholeWithNoOverlapInside) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        Layer ghost{canvas};
        ghost.rect({10, 10, 60, 60}, white);
        ghost.rect({40, 40, 60, 60}, white);
        ghost.show(Blend::normal, white.faded(0.5F));
    });
    EXPECT_EQ(picture.at(20, 20), (Color{128, 128, 128}));
    EXPECT_EQ(picture.at(50, 50), picture.at(20, 20));
    EXPECT_EQ(picture.at(150, 50), black);
}

TEST(Layers, ATextureIsWhatWasDrawnSoFarEvenOnItself) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        Layer layer{canvas, {.size = {20, 10}}};
        layer.rect({0, 0, 10, 10}, pure_red);
        const Texture early = layer.texture();
        EXPECT_EQ(early.size(), (Vec2{20, 10}));
        layer.sprite(early, {10, 5}, {.flip_x = true});
        canvas.sprite(early, {10, 5});
        canvas.sprite(layer.texture(), {10, 25});
    });
    EXPECT_EQ(picture.at(5, 5), pure_red);
    EXPECT_EQ(picture.at(15, 5), black);
    EXPECT_EQ(picture.at(15, 25), pure_red);
}

TEST(Layers, OneMadeFromAnotherIsANewOneAndCanMaskIt) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        canvas.clear(pure_blue);
        Layer scene{canvas};
        scene.clear(pure_red);
        Layer mask{scene};
        mask.disc({100, 75}, 20, white);
        mask.show(Blend::mask);
        scene.show();
    });
    EXPECT_EQ(picture.at(100, 75), pure_red);
    EXPECT_EQ(picture.at(10, 10), pure_blue);
}

TEST(Layers, FlashWithTheirCanvas) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        Layer enemy{canvas.flashed(pure_green)};
        enemy.disc({100, 75}, 20, pure_red);
        enemy.show();
    });
    EXPECT_EQ(picture.at(100, 75), pure_green);
    EXPECT_EQ(picture.at(10, 10), black);
}

TEST(Layers, KeepTheirGlyphsInTheFramesOneCache) {
    Sketch sketch{{200, 150}};
    Layer outer{sketch.begin()};
    Layer inner{outer};
    inner.text("A", {20, 20});
    EXPECT_GT(sketch.list.glyphs().bytes(), 0U);
}

TEST(Layers, InATerminalALineThatFadesStaysWholeOrGoes) {
    Sketch sketch{{200, 160}, {0, 0, 200, 160}, {200, 160}, {4, 8}};
    for (const std::uint8_t opacity : std::array<std::uint8_t, 3>{0, 1, 255}) {
        Layer layer{sketch.begin()};
        layer.text({{"faint", red.faded(0.1F)}, {"to come", transparent}, {"plain"}}, {20, 20});
        layer.show(Blend::normal, {255, 255, 255, opacity});
        ASSERT_EQ(sketch.list.labels().size(), opacity == 0 ? 0U : 3U);
    }
}

TEST(Layers, InATerminalTextFlashesOnThemAndOff) {
    Sketch sketch{{200, 160}, {0, 0, 200, 160}, {200, 160}, {4, 8}};
    Canvas canvas = sketch.begin().flashed(pure_green);
    canvas.text("a", {20, 20}, {.color = red});
    canvas.cells({1, 1}, "b", red);
    Layer layer{canvas};
    layer.text("c", {20, 60}, {.color = red});
    layer.show();
    ASSERT_EQ(sketch.list.labels().size(), 3U);
    for (const Label& label : sketch.list.labels()) EXPECT_EQ(label.color, pure_green);
}

TEST(Layers, PastTheLimitTheRestAreLeftOutAndThatIsSaidOnce) {
    Sketch sketch{{400, 2}};
    for (int frame = 0; frame < 2; ++frame) {
        Canvas canvas = sketch.begin();
        for (float x = 0; x < 400; ++x) {
            Layer dot{canvas.clipped({x, 0, 1, 2})};
            dot.clear(white);
            dot.show();
        }
        EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{0, 0, 256, 2}));
        EXPECT_EQ(sketch.list.compositor()->take_problems().size(), frame == 0 ? 1U : 0U);
    }
}

} // namespace
} // namespace tama::test

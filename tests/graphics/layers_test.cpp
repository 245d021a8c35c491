#include "content/font/glyph_cache.hpp"
#include "graphics/layered_scenes.hpp"
#include "graphics/layers/composition.hpp"
#include "graphics/raster/rasteriser.hpp"
#include "graphics/shader.hpp"
#include "graphics/sketch.hpp"
#include "support/allocations.hpp"

#include <tama/error.hpp>
#include <tama/game.hpp>
#include <tama/random.hpp>
#include <tama/run.hpp>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <array>
#include <cmath>

namespace tama::test {
namespace {

Picture drawn_by(const std::function<void(Canvas&)>& draw, Vec2i size = {200, 150},
                 Vec2 field = {200, 150}) {
    Sketch sketch{size, field};
    Canvas canvas = sketch.begin();
    draw(canvas);
    return sketch.picture();
}

int farthest_apart(const Picture& one, const Picture& other) {
    int most = 0;
    for (std::size_t index = 0; index < one.pixels().size(); ++index) {
        const Color a = pixel_color(one.pixels()[index]);
        const Color b = pixel_color(other.pixels()[index]);
        most = max(max(most, abs(a.r - b.r)), max(abs(a.g - b.g), abs(a.b - b.b)));
    }
    return most;
}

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

TEST(Effects, ABlurIsAGaussianOfHalfItsRadius) {
    for (const float radius : {2.0F, 4.9F, 7.0F, 16.0F, 45.0F}) {
        const Picture picture = drawn_by([&](Canvas& canvas) {
            canvas.rect({96, 0, 104, 150}, white);
            blur(canvas, radius);
        });
        for (int x = 0; x < 200; ++x) {
            const double wanted = 127.5 * std::erfc((95.5 - x) / (radius / 2 * std::sqrt(2.0)));
            ASSERT_NEAR(picture.at(x, 70).g, wanted, 7) << radius << " at " << x;
        }
        EXPECT_EQ(picture.at(199, 149), white) << "the edges must not darken";
    }
}

TEST(Effects, TouchOnlyTheirClipAndWhatCameBefore) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        canvas.clear(pure_red);
        recolor(canvas.clipped({50, 40, 61, 30}), ColorMatrix::hue(120));
        canvas.rect({60, 50, 5, 5}, pure_red);
    });
    EXPECT_EQ(count_where(picture, [](Color color) { return color == pure_green; }), 61 * 30 - 25);
    EXPECT_EQ(picture.at(50, 40), pure_green);
    EXPECT_EQ(picture.at(111, 40), pure_red);
}

TEST(Effects, ColourMatricesApplyFromTheRight) {
    const auto after = [](const ColorMatrix& matrix) {
        return drawn_by([&](Canvas& canvas) {
                   canvas.clear(pure_red);
                   recolor(canvas, matrix);
               })
            .at(3, 3);
    };
    EXPECT_EQ(after(ColorMatrix::saturation(0)), (Color{54, 54, 54}));
    EXPECT_EQ(after(ColorMatrix::tint(pure_blue) * ColorMatrix::contrast(-1)), pure_blue);
    EXPECT_EQ(after(ColorMatrix::contrast(-1) * ColorMatrix::tint(pure_blue)), white);
}

TEST(Effects, WithNothingToGoByTheyChangeNothing) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        draw_fruit(canvas);
        recolor(canvas, ColorMatrix::saturation(NAN));
        bloom(canvas, {.threshold = 1});
    });
    EXPECT_TRUE(picture == drawn_by(draw_fruit));
}

TEST(Effects, OnlyBrightThingsBloom) {
    const Picture picture = drawn_by([](Canvas& canvas) {
        canvas.rect({20, 50, 20, 50}, Color{120, 120, 120});
        canvas.rect({140, 50, 20, 50}, pure_green);
        bloom(canvas);
    });
    EXPECT_EQ(picture.at(43, 75), black);
    EXPECT_EQ(picture.at(30, 75), (Color{120, 120, 120}));
    EXPECT_GT(picture.at(163, 75).g, 50);
    EXPECT_EQ(picture.at(163, 75).r, 0);
}

TEST(Effects, ACrtHasLinesAndRoundedSides) {
    const Picture picture = drawn_by(
        [](Canvas& canvas) {
            canvas.clear(white);
            crt(canvas, {.curve = 0.1F, .scanlines = 1, .vignette = 0});
        },
        {1000, 750});
    EXPECT_EQ(picture.at(5, 5), black);
    EXPECT_GT(picture.at(500, 2).r, 250);
    EXPECT_NEAR(picture.at(500, 375).r, 92, 2);
    EXPECT_EQ(picture.at(500, 380), picture.at(500, 375));
}

TEST(Effects, ARingMovesOnlyWhatIsUnderIt) {
    const auto stripes = [](float height) {
        return drawn_by([height](Canvas& canvas) {
            for (float x = 0; x < 200; x += 4) canvas.rect({x, 0, 2, 150}, white);
            ripple(canvas, {.center = {0, 75}, .radius = 100, .width = 40, .height = height});
        });
    };
    const Picture still = stripes(0);
    const Picture moved = stripes(3);
    int changed = 0;
    for (int x = 0; x < 200; ++x) {
        if (still.at(x, 75) == moved.at(x, 75)) continue;
        EXPECT_TRUE(x >= 80 && x < 120) << x;
        ++changed;
    }
    EXPECT_GT(changed, 20);
}

TEST(Effects, AGrowingRingSeldomNeedsANewPictureAndKeepsToATerminalsDots) {
    Sketch sketch{{900, 900}};
    std::vector<Vec2i> sizes;
    for (int radius = 0; radius < 150; ++radius) {
        ripple(sketch.begin(),
               {.center = {433, 471}, .radius = static_cast<float>(radius), .width = 20});
        const Effect& effect = Composition::of(sketch.list).effects.at(0);
        for (const int edge :
             {effect.area.left, effect.area.top, effect.area.right, effect.area.bottom})
            ASSERT_EQ(edge % 8, 0) << radius;
        ASSERT_LE(effect.area.left, 433 - radius - 14);
        ASSERT_GE(effect.area.bottom, 471 + radius + 14);
        const Vec2i size = effect.chain().back().result->size;
        if (sizes.empty() || sizes.back() != size) sizes.push_back(size);
    }
    EXPECT_LE(sizes.size(), 6);
    EXPECT_LT(sizes.back().x, 500);
}

TEST(Effects, AbsurdNumbersAndSizesAreSurvived) {
    for (const Vec2i size : {Vec2i{1, 1}, Vec2i{37, 1}, Vec2i{2, 45}}) {
        for (const float odd : {0.0F, -1.0F, 1e-30F, 1e30F, -1e30F, INFINITY, NAN}) {
            const auto draw = [odd](Canvas& canvas) {
                for (const Canvas& on :
                     {canvas, canvas.through({{odd, 0}, odd}), canvas.clipped({0, 0, odd, odd})}) {
                    Layer layer{on, {.detail = odd}};
                    blur(layer, odd);
                    layer.show();
                    Layer{on, {.size = {-5, 1 << 30}}}.show();
                    blur(on, odd);
                    bloom(on, {odd, odd, odd});
                    recolor(on, ColorMatrix::contrast(odd));
                    crt(on, {odd, odd, odd, odd});
                    ripple(on, {{odd, odd}, odd, odd, odd, odd});
                    ripple(on, {.center = {odd, 0}, .radius = odd});
                }
                canvas.clear(pure_blue);
            };
            EXPECT_EQ(drawn_by(draw, size, size.as<float>()).at(0, 0), pure_blue);
        }
    }
}

TEST(Effects, AreTheSameOnEveryInstructionSetAndThreadCount) {
    for (const LayeredScene& scene : layered_scenes) {
        Sketch sketch{{851, 638}, {200, 150}};
        Canvas canvas = sketch.begin();
        draw_fruit(canvas);
        scene.draw_on_fruit(canvas);
        const Picture expected = sketch.picture();
        Rasteriser rasteriser{3};
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            if (target == HWY_SSSE3 || target == HWY_SCALAR) continue;
            hwy::SetSupportedTargetsForTest(target);
            std::vector<Pixel> pixels(expected.pixels().size());
            rasteriser.draw(sketch.list, {pixels.data(), 851, 638, 851});
            EXPECT_TRUE(std::ranges::equal(pixels, expected.pixels())) << scene.name << target;
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Effects, AWindowThatHasGrownIsBlackBeyondTheFrame) {
    Sketch sketch{{20, 10}};
    Canvas canvas = sketch.begin();
    canvas.clear(pure_red);
    blur(canvas, 2);
    for (const Vec2i size : {Vec2i{23, 10}, {20, 13}, {23, 7}}) {
        std::vector<Pixel> pixels(static_cast<std::size_t>(size.x * size.y), 0x12345678);
        Rasteriser{1}.draw(sketch.list, {pixels.data(), size.x, size.y, size.x});
        for (int index = 0; index < std::ssize(pixels); ++index) {
            const bool in_frame = index % size.x < 20 && index / size.x < 10;
            ASSERT_EQ(pixels[index], in_frame ? 0xffff0000 : opaque_black) << index;
        }
    }
}

TEST(Effects, SteadyFramesAllocateNothing) {
    Sketch sketch{{200, 150}};
    Rasteriser rasteriser{1};
    std::vector<Pixel> pixels(200 * 150);
    std::size_t before = 0;
    for (int frame = 0; frame < 5; ++frame) {
        if (frame == 2) before = allocations();
        Canvas canvas = sketch.begin();
        for (const LayeredScene& scene : layered_scenes) scene.draw_on_fruit(canvas);
        rasteriser.draw(sketch.list, {pixels.data(), 200, 150, 200});
    }
    EXPECT_EQ(allocations(), before);
}

TEST(Shaders, AFileWithAPlainMistakeIsRefusedWithItsLine) {
    const auto refusal = [](std::string_view text) -> std::string {
        try {
            return ShaderData{{"a.frag", text}}.source;
        } catch (const Error& error) {
            return error.what();
        }
    };
    EXPECT_EQ(refusal("\xef\xbb\xbf// é\r\n/* 一\n二 */effect\r"), "\n \neffect\n");
    EXPECT_TRUE(
        refusal("/*\n*/\n#version 330\neffect").starts_with("a.frag:3: leave out #version"));
    EXPECT_TRUE(refusal("effect\nfloat é;").starts_with("a.frag:2: "));
    EXPECT_TRUE(refusal("void main() {}").starts_with("a.frag: a shader needs"));
}

TEST(Shaders, WithNoOpenGlTheGameIsToldAndNothingChanges) {
    const ShaderData shader{{"a.frag", "vec4 effect(vec2 at) { return vec4(1); }"}};
    const Picture picture =
        drawn_by([&](Canvas& canvas) { EXPECT_FALSE(shade(canvas, Shader{&shader})); });
    EXPECT_EQ(picture.at(0, 0), black);
}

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

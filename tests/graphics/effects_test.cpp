#include "graphics/layered_scenes.hpp"
#include "graphics/layers/composition.hpp"
#include "graphics/raster/rasteriser.hpp"
#include "graphics/shader.hpp"
#include "graphics/sketch.hpp"
#include "support/allocations.hpp"

#include <tama/error.hpp>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>

namespace tama::test {
namespace {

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

} // namespace
} // namespace tama::test

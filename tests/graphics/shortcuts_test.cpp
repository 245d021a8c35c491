// The cheap ways of drawing give the pixels of the general ones.
#include "graphics/raster/rasteriser.hpp"
#include "graphics/sketch.hpp"

#include <tama/figures.hpp>
#include <tama/random.hpp>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>

namespace tama::test {
namespace {

TEST(Shortcuts, ASpriteAtItsOwnSizeIsItsMirrorImageFlipped) {
    const auto color_at = [](int x, int y) {
        const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
        return Color{byte(x * 5), byte(y * 9), 80, byte(y < 9 ? 255 : (y < 14 ? 0 : x * 3))};
    };
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        Sketch sketch{{200, 150}};
        const Texture plain = sketch.texture({70, 20}, color_at, {.mag_filter = filter});
        const Texture mirrored = sketch.texture(
            {70, 20}, [&](int x, int y) { return color_at(69 - x, y); }, {.mag_filter = filter});
        const auto picture = [&](bool flip) {
            Canvas canvas = sketch.begin();
            canvas.clear(blue);
            for (int index = 0; index < 90; ++index) {
                const Rect part{static_cast<float>(index % 5), static_cast<float>(index % 13),
                                2 + floor(static_cast<float>(index) / 3) * 2, 6};
                const Rect other{70 - part.right(), part.y, part.w, part.h};
                canvas.sprite(flip ? mirrored : plain,
                              Vec2i{index * 37 % 201, index * 53 % 151}.as<float>(),
                              {.tint = index % 4 == 0 ? red.faded(0.7F) : white,
                               .flip_x = flip,
                               .part = flip ? other : part});
            }
            return sketch.picture();
        };
        EXPECT_TRUE(picture(false) == picture(true));
    }
}

TEST(Shortcuts, ASpriteAtItsOwnSizeIsOneThatIsAllButThat) {
    const auto cut_out = [](int x, int y) {
        return (x * x + y) % 3 == 0 ? transparent : rgb(0.1F * static_cast<float>(x % 11), 0.3F, 1);
    };
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        Sketch sketch{{200, 150}};
        const Texture textures[]{sketch.noise({70, 20}, {.mag_filter = filter}),
                                 sketch.texture({70, 20}, cut_out, {.mag_filter = filter})};
        for (int index = 0; index < 200; ++index) {
            const Rect part = Rect{static_cast<float>(index % 3), static_cast<float>(index % 7),
                                   static_cast<float>(1 + index % 68), 14};
            const Vec2 at = Vec2i{index * 374 % 1601, index * 530 % 1201}.as<float>() / 8;
            const auto picture = [&](float zoom) {
                Canvas canvas = sketch.begin();
                canvas.clear(blue);
                canvas.sprite(textures[index % 2], at,
                              {.size = part.size() * zoom,
                               .tint = index % 5 == 0 ? orange.faded(0.7F) : white,
                               .part = part});
                return sketch.picture();
            };
            const int slack = filter == Filter::linear ? 2 : 0;
            ASSERT_LE(farthest_apart(picture(1), picture(1.000001F)), slack) << index;
        }
    }
}

TEST(Shortcuts, ASpriteOfOneColourKeepsItBetweenPixels) {
    Sketch sketch{{4, 4}};
    const Color color{255, 129, 0};
    const Texture plain = sketch.texture({8, 8}, [&](int /*x*/, int /*y*/) { return color; });
    for (int step = 0; step < 1024; ++step) {
        Canvas canvas = sketch.begin();
        canvas.clear(white);
        canvas.sprite(plain, Vec2{2, 2} + Vec2i{step % 7, step}.as<float>() / 1024,
                      {.tint = step % 3 == 0 ? white : Color{255, 255, 0}});
        ASSERT_EQ(sketch.picture().at(2, 2), color) << step;
    }
}

TEST(Shortcuts, LargeShapesAreTheSameThroughNarrowClips) {
    Sketch sketch{{200, 150}};
    const auto draw = [](Canvas canvas) {
        canvas.rect({20, 30, 150, 90}, orange, 17);
        canvas.rect({40, 20, 90, 110}, cyan.faded(0.4F), -50);
        canvas.rect_outline({30, 30, 120, 90}, white, 3, 70);
        canvas.line({-900, 3}, {4000, 400}, red, 0.6F);
        canvas.ring({91.3F, 70.8F}, 63.4F, green.faded(0.8F), 2.5F);
        canvas.ring({41.3F, 120.8F}, 23.9F, white, 2.5F);
        canvas.disc({141.3F, 20.8F}, 24.1F, orange);
        canvas.stroke(Outline::arc({100, 70}, 60, 10, 300), white.faded(0.5F), {5});
        canvas.disc({100, 30'120}, 30'000, blue.faded(0.5F));
    };
    draw(sketch.begin());
    const Picture whole = sketch.picture();
    const Canvas canvas = sketch.begin();
    for (int left = 0; left < 200; left += 10)
        draw(canvas.clipped({static_cast<float>(left), 0, 10, 150}));
    EXPECT_TRUE(sketch.picture() == whole);
}

TEST(Shortcuts, DiscsInARowAreTheSameAsEachAlone) {
    Sketch sketch{{200, 150}};
    const auto draw = [&](bool each_alone) {
        const Canvas all = sketch.begin();
        for (int index = 0; index < 600; ++index) {
            Canvas canvas = each_alone ? all.clipped(all.bounds()) : all;
            const Vec2 center = Vec2i{index * 617 % 2000, index * 271 % 1500}.as<float>() / 10;
            const float radius = std::array{4.0F, 0.3F, 24.0F, 25.0F, 7.5F}[index / 3 % 5];
            const Color color = index % 7 < 5 ? orange : cyan.faded(0.4F);
            index < 400 ? canvas.disc(center, radius, color)
                        : canvas.ring(center, radius, color, radius / 4);
        }
        return sketch.picture();
    };
    EXPECT_TRUE(draw(false) == draw(true));
}

TEST(Shortcuts, ALargeDiscIsARingWithNoHole) {
    Sketch sketch{{200, 150}};
    for (const Color color : {orange, cyan.faded(0.4F)}) {
        sketch.begin().disc({91.3F, 70.8F}, 83.4F, color);
        const Picture disc = sketch.picture();
        sketch.begin().ring({91.3F, 70.8F}, 83.4F, color, 83.39F);
        EXPECT_TRUE(sketch.picture() == disc);
    }
}

TEST(Shortcuts, LeavingOutHiddenShapesChangesNoPixel) {
    Sketch sketch{{150, 100}};
    const Texture noise = sketch.noise({9, 9});
    for (int seed = 0; seed < 3; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const Canvas whole = sketch.begin();
        for (int index = 0; index < 5000; ++index) {
            const auto point = [&] { return random.point_in(whole.bounds().grown(10)); };
            Canvas canvas = index % 7 == 0 ? whole.clipped(Rect::around(point(), {70, 45})) : whole;
            if (index % 11 == 0) canvas = canvas.blended(Blend::multiply);
            const Vec2 at = point();
            const float size = random.between(1.0F, 28.0F);
            const Rect area = Rect::around(at, {size, random.between(1.0F, 28.0F)});
            const float angle = index % 3 == 0 ? 0 : random.between(0.0F, 360.0F);
            const Color color = rgb(at.x / 150, size / 28, angle / 360, index % 13 == 0 ? 0.5F : 1);
            switch (random.integer(0, 11)) {
            case 0: canvas.sprite(noise, at, {.size = area.size(), .angle = angle}); break;
            case 1: canvas.ring(at, size, color, 2); break;
            case 2: canvas.rect_outline(area, color, 2, angle); break;
            case 3: canvas.fill(Outline::rect(area, 3), color); break;
            case 4: canvas.text("tama", at, {.color = color}); break;
            case 5:
            case 6:
            case 7: canvas.disc(at, size / 2, color); break;
            default: canvas.rect(area, color, angle);
            }
        }

        // A few shapes at a time are never crowded.
        std::vector<Pixel> pixels(std::size_t{150} * 100 + Image::padding, opaque_black);
        const PixelView view{pixels.data(), 150, 100, 150};
        Rasteriser rasteriser{1};
        for (std::size_t first = 0, count = sketch.list.shapes().size(); first < count; first += 10)
            rasteriser.draw(sketch.list, {first, min(first + 10, count), opaque_black, view}, view);
        pixels.resize(std::size_t{150} * 100);
        for (auto targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets);
            EXPECT_TRUE(std::ranges::equal(sketch.picture().pixels(), pixels))
                << hwy::TargetName(targets & -targets) << ", seed " << seed;
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Shortcuts, EnlargedPixelArtIsItsPixelsAsRectangles) {
    const auto color_at = [](int x, int y) {
        if ((x + 2 * y) % 3 == 0) return transparent;
        return Color{static_cast<std::uint8_t>(x * 20), static_cast<std::uint8_t>(y * 20), 80};
    };
    Sketch sketch{{80, 70}};
    const Texture art = sketch.texture({11, 12}, color_at, {.mag_filter = Filter::nearest});
    Canvas canvas = sketch.begin();
    canvas.clear(blue);
    canvas.sprite(art, {27.5F, 30}, {.size = {55, 60}});
    const Picture enlarged = sketch.picture();
    canvas = sketch.begin();
    canvas.clear(blue);
    for (int index = 0; index < 11 * 12; ++index) {
        const Vec2 corner = Vec2i{index % 11, index / 11}.as<float>() * 5;
        canvas.rect({corner.x, corner.y, 5, 5}, color_at(index % 11, index / 11));
    }
    EXPECT_TRUE(sketch.picture() == enlarged);
}

} // namespace
} // namespace tama::test

#include "graphics/raster/rasteriser.hpp"
#include "graphics/sketch.hpp"
#include "support/allocations.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <thread>

namespace tama::test {
namespace {

std::vector<Pixel> pixels_from(Rasteriser& rasteriser, const DrawList& list) {
    const Vec2i size = list.surface().size;
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.x * size.y));
    rasteriser.draw(list, {pixels.data(), size.x, size.y, size.x});
    return pixels;
}

TEST(Rasteriser, PixelsAreTheSameOnEverySimdTarget) {
    Rasteriser rasteriser{1};
    for (int seed = 0; seed < 12; ++seed) {
        Sketch sketch{{211 + 20 * seed, 160 + 17 * seed}, {200, 150}};
        std::array{draw_medley, draw_blended_medley, draw_figure_medley}[seed % 3](sketch, seed,
                                                                                   200);
        const auto best = pixels_from(rasteriser, sketch.list);
        // Each bit is a target, and the last is the portable fallback.
        for (auto targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets);
            EXPECT_TRUE(pixels_from(rasteriser, sketch.list) == best)
                << hwy::TargetName(targets & -targets) << ", seed " << seed;
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Rasteriser, PixelsAreTheSameOnAnyNumberOfThreads) {
    Rasteriser alone{1};
    for (const auto& [size, count] :
         {std::pair{Vec2i{901, 677}, 150}, {{100, 75}, 16'000}, {{901, 677}, 100}}) {
        Sketch sketch{size, {200, 150}};
        (count == 100 ? draw_figure_medley : draw_medley)(sketch, 7, count);
        const auto expected = pixels_from(alone, sketch.list);
        for (const int threads : {2, 3, 8}) {
            Rasteriser shared{threads};
            for (int frame = 0; frame < 3; ++frame)
                EXPECT_TRUE(pixels_from(shared, sketch.list) == expected) << threads;
        }
    }
}

TEST(Rasteriser, ThreadsSleepBetweenFrames) {
    Sketch sketch{{1000, 1000}};
    sketch.begin().clear(red);
    Rasteriser rasteriser{4};
    pixels_from(rasteriser, sketch.list);
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
    EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 50);
}

TEST(Rasteriser, WritesAllOfItsTargetAndNoMore) {
    constexpr Pixel untouched = 0x12345678;
    Sketch sketch{{200, 150}};
    draw_medley(sketch, 3, 300);
    const Picture whole = sketch.picture();
    for (const Vec2i size : {Vec2i{1, 1}, {37, 65}, {230, 170}}) {
        const int stride = size.x + 3;
        std::vector<Pixel> pixels(static_cast<std::size_t>(stride * (size.y + 1)), untouched);
        Rasteriser{}.draw(sketch.list, {pixels.data(), size.x, size.y, stride});
        int wrong = 0;
        for (int index = 0; index < std::ssize(pixels); ++index) {
            const int x = index % stride;
            const int y = index / stride;
            Pixel expected = x < 200 && y < 150 ? whole.pixels()[y * 200 + x] : 0xff000000;
            if (x >= size.x || y >= size.y) expected = untouched;
            wrong += pixels[index] == expected ? 0 : 1;
        }
        EXPECT_EQ(wrong, 0) << size.x;
    }
}

TEST(Rasteriser, CanPutRedFirst) {
    Sketch sketch{{37, 20}};
    sketch.begin().rect({1, 0, 36, 20}, hex(0x123456));
    std::vector<Pixel> pixels(std::size_t{38} * 20);
    Rasteriser{}.draw(sketch.list, {pixels.data(), 37, 20, 38, true});
    EXPECT_EQ(std::ranges::count(pixels, 0xff563412), 36 * 20);
    EXPECT_EQ(std::ranges::count(pixels, 0xff000000), 20);
    EXPECT_EQ(std::ranges::count(pixels, Pixel{0}), 20);
}

TEST(Rasteriser, AbsurdNumbersAreHarmless) {
    Sketch sketch{{60, 40}, {40, 40}};
    draw_absurdities(sketch);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{10, 0, 50, 40}));
    for (const Shape& shape : sketch.list.shapes()) {
        ASSERT_LT(shape.extent().length() + shape.center.length(), 4 * largest_extent);
    }
}

TEST(Rasteriser, SteadyFramesAllocateNothing) {
    Sketch sketch{{400, 300}};
    const Texture texture = sketch.noise({16, 16});
    const Font font = sketch.font(latin_font);
    Rasteriser rasteriser{2};
    std::vector<Pixel> pixels(std::size_t{400} * 300);
    std::size_t before = 0;
    for (int frame = 0; frame < 5; ++frame) {
        if (frame == 1) before = allocations();
        Canvas canvas = sketch.begin().clipped({5, 5, 390, 290});
        for (int index = 0; index < 1500; ++index) {
            canvas.sprite(texture, {50, 50});
            canvas.ring({90, 90}, 5, red);
        }
        canvas.text("Score", {10, 10});
        canvas.text("Score", {10, 30}, {.font = font});
        rasteriser.draw(sketch.list, {pixels.data(), 400, 300, 400});
    }
    EXPECT_EQ(allocations(), before);
}

} // namespace
} // namespace tama::test

// What each renderer must do with textures. `render` turns a draw list into 0xAARRGGBB words.
#pragma once

#include "graphics/sketch.hpp"

#include <gtest/gtest.h>

namespace tama::test {

using Render = std::function<std::vector<Pixel>(const DrawList&)>;

inline void expect_no_bleed(const Render& render) {
    Sketch sketch{{400, 400}};
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        for (const Rect part : {Rect{8, 8, 8, 8}, {5, 3, 7, 1}, {0, 0, 3, 24}, {0, 0, 0, 0}}) {
            const TextureOptions options{.min_filter = filter, .mag_filter = filter};
            const Texture neighbour = sketch.texture({24, 24}, [](int, int) { return pure_green; });
            const Texture sheet = sketch.texture(
                {24, 24},
                [&](int x, int y) {
                    return part.w == 0 || part.contains(Vec2i{x, y}.as<float>()) ? pure_red
                                                                                 : pure_green;
                },
                options);
            Canvas canvas = sketch.begin();
            canvas.sprite(neighbour, {}, {.tint = transparent});
            for (int index = 0; index < 800; ++index) {
                const auto step = static_cast<float>(index);
                const Vec2 place = Vec2i{index % 28, index / 28}.as<float>() * 14.0625F;
                const float angle = index < 400 ? 0 : step * 15;
                canvas.sprite(sheet, place,
                              {Vec2{1, 1} * (0.7F + wrap(step * 0.37F, 30.0F)), white, angle,
                               index % 2 == 0, index % 3 == 0, part});
            }
            int reds = 0;
            int greens = 0;
            for (const Pixel pixel : render(sketch.list)) {
                reds += pixel_color(pixel) == pure_red ? 1 : 0;
                greens += pixel_color(pixel).g > 0 ? 1 : 0;
            }
            EXPECT_GT(reds, 50'000);
            EXPECT_EQ(greens, 0);
        }
    }
}

inline void expect_soft_white_on_white_to_stay_white(const Render& render) {
    Sketch sketch{{200, 200}};
    // Clear pixels are black, as many editors save them.
    const Texture soft = sketch.texture({16, 16}, [](int x, int y) {
        const Color color = white.faded(1 - Vec2i{x - 8, y - 8}.as<float>().length() / 7);
        return color.a == 0 ? transparent : color;
    });
    Canvas canvas = sketch.begin();
    canvas.clear(white);
    for (int index = 0; index < 100; ++index) {
        const auto step = static_cast<float>(index);
        const Vec2 place = Vec2i{index % 10, index / 10}.as<float>() * 20.3F;
        const Color tint = white.faded(step / 80);
        canvas.sprite(soft, place, {Vec2{1, 1} * (3 + step / 2), tint, index % 2 == 0 ? 0 : step});
        canvas.disc(place, 5, tint);
        canvas.text("tama", place, {.color = tint});
    }
    int darker = 0;
    for (const Pixel pixel : render(sketch.list)) darker += pixel_color(pixel) == white ? 0 : 1;
    EXPECT_EQ(darker, 0);
}

inline void expect_no_seams_far_out(const Render& render) {
    Sketch sketch{{600, 3}, {200, 1}};
    const Texture tile = sketch.texture({16, 16}, [](int, int) { return white; });
    // The places of the second size's tiles are rounded.
    for (const float side : {16.0F, 12.7F}) {
        for (const int middle : {100, 2000, -4096, 20'000}) {
            int dark = 0;
            for (int frame = 0; frame < 120; ++frame) {
                const auto step = static_cast<float>(frame);
                Canvas world = sketch.begin().through(
                    {.center = {static_cast<float>(middle) * side + step * 0.37F, 0},
                     .zoom = 1.5F + step * 0.0113F});
                // As a shake does.
                if (frame % 3 == 0) world = world.through({world.bounds().center() + Vec2{1, 0}});
                for (int column = middle - 12; column < middle + 12; ++column) {
                    const Rect box{static_cast<float>(column) * side, -side / 2, side, side};
                    if (frame % 2 == 0) {
                        world.rect(box, white);
                    } else {
                        world.sprite(tile, box.center(), {.size = box.size()});
                    }
                }
                for (const Pixel pixel : render(sketch.list))
                    dark += pixel_color(pixel) == white ? 0 : 1;
            }
            EXPECT_EQ(dark, 0) << side << " units, " << middle << " tiles out";
        }
    }
}

/// Each frame must be the first one, moved by as many whole pixels as the camera has.
inline void expect_still_things_to_keep_their_places(const Render& render) {
    constexpr Vec2i size{360, 90};
    constexpr float scale = 2.25F;
    Sketch sketch{size, size.as<float>() / scale};
    const Texture art = sketch.noise({7, 5}, {.mag_filter = Filter::nearest});
    for (const float far : {0.0F, 300'000.0F}) {
        std::vector<Pixel> first;
        for (int frame = 0; frame < 24; ++frame) {
            const float glide = static_cast<float>(frame) * 0.375F;
            Canvas world = sketch.begin().through({.center = {far + glide, 0}});
            world.tile(art, {-1e6F, 10, 2e6F, 8});
            world.sprite(art, {far, 0}, {.size = {14, 10}});
            world.sprite(art, {far + 34, 0});
            world.rect({far - 21, -5, 3, 9}, red);
            world.text("ab", {far - 50, 0});
            const std::vector<Pixel> pixels = render(sketch.list);
            if (frame == 0) first = pixels;
            const auto moved = static_cast<int>(glide * scale + leading_edge_bias);
            int changed = 0;
            for (int index = 0; index < size.x * size.y; ++index) {
                if (index % size.x + moved >= size.x) continue;
                changed += pixels[index] == first[index + moved] ? 0 : 1;
            }
            EXPECT_EQ(changed, 0) << far << " out, frame " << frame;
        }
        EXPECT_NE(pixel_color(first[size.x * 76 + 100]), black);
    }
}

} // namespace tama::test

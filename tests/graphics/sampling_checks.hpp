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
                reds += hex(pixel) == pure_red ? 1 : 0;
                greens += hex(pixel).g > 0 ? 1 : 0;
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
    for (const Pixel pixel : render(sketch.list)) darker += hex(pixel) == white ? 0 : 1;
    EXPECT_EQ(darker, 0);
}

} // namespace tama::test

#include "shown.hpp"

#include "support/allocations.hpp"

#include <tama/random.hpp>
#include <tama/text.hpp>

#include <gtest/gtest.h>

namespace tama::terminal {
namespace {

constexpr Info cell_game{.field = {800, 480}, .grid = {80, 24}};

TEST(TerminalPicture, ARectangleFillsItsHalfCells) {
    Shown screen;
    screen.show([](Canvas& canvas) { canvas.rect({21, 12, 29, 17}, orange); });
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 7; ++x) {
            EXPECT_EQ(screen.dot(x, y), x >= 2 && x < 5 && y >= 1 && y < 3 ? orange : black);
        }
    }
}

TEST(TerminalPicture, ASmallThingIsOneWholeDotWhereverItIs) {
    Random random{1};
    for (const Colors colors : {Colors::direct, Colors::indexed_256, Colors::ansi_16}) {
        Shown screen{wide_game, {80, 24}, {.colors = colors}};
        for (int count = 0; count < 30; ++count) {
            const Vec2 at = random.point_in({100, 100, 20, 20});
            screen.show([&](Canvas& canvas) {
                if (count % 3 == 0) canvas.rect(Rect::around(at, {4, 4}), white);
                if (count % 3 == 1) canvas.rect(Rect::around(at, {3, 5}), white, 30);
                if (count % 3 == 2) canvas.disc(at, 2, white);
            });
            int lit = 0;
            for (int index = 0; index < 36; ++index) {
                const Vec2i dot{8 + index % 6, 8 + index / 6};
                if (screen.dot(dot.x, dot.y) == black) continue;
                ++lit;
                EXPECT_EQ(screen.dot(dot.x, dot.y), white);
                EXPECT_LT(distance(dot.as<float>() * 10 + Vec2{5, 5}, at), 8.5F);
            }
            EXPECT_EQ(lit, 1);
        }
    }
}

TEST(TerminalPicture, ASmallThingAtTheEdgeStaysInSight) {
    Shown screen;
    screen.show([](Canvas& canvas) {
        canvas.disc({0, 105}, 3, white);
        canvas.disc({405, 480}, 3, white);
    });
    EXPECT_EQ(screen.dot(0, 10), white);
    EXPECT_EQ(screen.dot(40, 47), white);
}

TEST(TerminalPicture, ABulletKeepsItsColourUnderItsCoreButNotItsOutline) {
    Shown screen;
    screen.show([](Canvas& canvas) {
        canvas.disc({15, 15}, 4, hex(0x0000ff));
        canvas.disc({55, 15}, 4, hex(0x202020));
        for (const float x : {15.0F, 55.0F}) canvas.disc({x, 15}, 2, white);
    });
    EXPECT_NEAR(screen.dot(1, 1).r, 64, 2);
    EXPECT_GE(screen.dot(1, 1).b, 254);
    EXPECT_EQ(screen.dot(5, 1), white);
}

TEST(TerminalPicture, ThinLinesAndRingsHaveNoGaps) {
    Shown screen;
    screen.show([](Canvas& canvas) {
        canvas.line({0, 0}, {400, 170}, white);
        canvas.ring({600, 300}, 100, white);
    });
    const auto brightest = [&](int x, int top, int bottom) {
        int most = 0;
        for (int y = top; y < bottom; ++y) most = max(most, luma(screen.dot(x, y)));
        return most;
    };
    for (int x = 1; x < 39; ++x) EXPECT_GT(brightest(x, 0, 18), 50) << x;
    for (int x = 51; x < 69; ++x) EXPECT_GT(brightest(x, 19, 30), 50) << x;
    EXPECT_EQ(screen.dot(60, 30), black);
}

TEST(TerminalPicture, AsciiArtShowsThingsAndNotTheirBackdrop) {
    for (const auto& [backdrop, thing] :
         {std::pair{black, white}, std::pair{hex(0xb0d8ff), black}}) {
        Shown screen{wide_game, {80, 24}, {.colors = Colors::none, .unicode = false}};
        screen.show([backdrop, thing](Canvas& canvas) {
            canvas.clear(backdrop);
            canvas.disc({15, 15}, 2, thing);
            canvas.rect({40, 0, 30, 5}, thing);
            canvas.rect({90, 0, 20, 20}, thing);
        });
        EXPECT_EQ(screen.row(0).substr(0, 13), " o  ===  ##  ");
    }
}

TEST(TerminalPicture, TheFieldKeepsItsShapeOnWholeCells) {
    const Surface square = surface_for({.field = {500, 500}}, {80, 24});
    EXPECT_EQ(square.viewport, (Rect{16 * 8, 0, 48 * 8, 48 * 8}));
    EXPECT_TRUE(surface_for(wide_game, {39, 24}).empty());
    EXPECT_TRUE(surface_for(cell_game, {80, 23}).empty());
    EXPECT_FALSE(surface_for(cell_game, {80, 24}).empty());
}

TEST(TerminalPicture, ACellGameIsOneToOneAndCentred) {
    for (const Vec2i size : {Vec2i{80, 24}, Vec2i{101, 31}, Vec2i{200, 50}}) {
        Shown screen{cell_game, size};
        screen.show([](Canvas& canvas) {
            canvas.cells({0, 0}, "a玉b", red, blue);
            canvas.cells({2, 0}, "c", yellow);
            canvas.cells({78, 23}, "●yz", green);
        });
        const Vec2i corner = (size - Vec2i{80, 24}) / 2;
        EXPECT_EQ(screen.find("a cb"), corner);
        EXPECT_EQ(screen.cell(corner).foreground, red);
        EXPECT_EQ(screen.cell(corner).background, blue);
        EXPECT_EQ(screen.find("●y"), (corner + Vec2i{78, 23}));
        EXPECT_FALSE(screen.find("z"));
    }
}

TEST(TerminalPicture, ACellGameInMiniatureIsDots) {
    Shown screen;
    screen.show([](Canvas& canvas) {
        canvas.fitted({800, 480}, {0, 0, 400, 240}).cells({40, 13}, "O", red);
    });
    EXPECT_FALSE(screen.find("O"));
    EXPECT_EQ(screen.dot(20, 13), red);
}

TEST(TerminalPicture, WhateverIsDrawnLeavesNoTraceInTheNextFrame) {
    Random random{4};
    const auto number = [&] {
        constexpr std::array odd{0.0F, 1e-30F, -1e6F, 1e6F, 1e30F, 480.0F, 800.0F};
        return random.chance(0.2) ? random.pick(odd) : random.between(-50, 850);
    };
    const auto draw_anything = [&](Canvas& whole) {
        for (int count = 0; count < 30; ++count) {
            const Rect area{number(), number(), number(), number()};
            const Rect inner{number(), number(), number(), number()};
            const Color color = hex(random.bits() & 0xffffff).faded(random.between(0, 2));
            Canvas canvas = count % 3 == 0   ? whole
                            : count % 3 == 1 ? whole.clipped(inner)
                                             : whole.fitted({800, 480}, inner);
            canvas.text("玉 and\n文字", area.top_left(), {.size = area.w / 10, .color = color});
            canvas.cells(random.point_in({-3, -3, 90, 30}).as<int>(), "a玉b", color);
            canvas.ring(area.top_left(), area.w / 40, color, area.h / 100);
            canvas.line(area.top_left(), area.size(), color);
            canvas.rect(area, color, count % 5 == 0 ? 30 : 0);
        }
    };
    for (const Vec2i size : {Vec2i{40, 16}, Vec2i{81, 25}}) {
        Shown screen{wide_game, size, {.unicode = size.x > 40}};
        for (int round = 0; round < 25; ++round) {
            screen.show(draw_anything);
            screen.show([](Canvas&) {});
            ASSERT_EQ(screen.text().find_first_not_of(" \n"), std::string::npos) << screen.text();
        }
    }
}

TEST(TerminalPicture, SteadyFramesAllocateNothing) {
    Shown screen{wide_game, {80, 24}, {}};
    std::size_t before = 0;
    for (int frame = 0; frame < 40; ++frame) {
        if (frame == 20) before = test::allocations();
        screen.bytes_for([frame](Canvas& canvas) {
            canvas.ring({static_cast<float>(frame % 10) * 20, 200}, 40, cyan);
            canvas.text(Text{"frame ", frame % 10}, {10, 10});
            canvas.text("beside", {10, 12});
        });
    }
    EXPECT_EQ(test::allocations(), before);
}

} // namespace
} // namespace tama::terminal

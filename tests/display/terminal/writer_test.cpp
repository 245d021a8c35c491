#include "display/terminal/writer.hpp"

#include "display/terminal/palette.hpp"
#include "support/emulator.hpp"

#include <tama/random.hpp>

#include <gtest/gtest.h>

#include <map>

namespace tama::terminal {
namespace {

/// Changes a few runs of cells, in few colours, so that every short cut is taken now and then.
void scribble(Screen& screen, Random& random, std::span<const Ink> inks, bool blocks) {
    for (int runs = random.integer(1, 6); runs > 0; --runs) {
        const std::span<Cell> row = screen.row(random.integer(0, screen.size().y - 1));
        const Ink first = random.pick(inks);
        const Ink second = random.pick(inks);
        Cell cell = Cell::pixels(first, blocks && random.chance(0.4) ? second : first);
        if (random.chance(0.3)) {
            cell = {Glyph::of(random.chance(0.5) ? "x" : "e\u0301"), first, second};
            cell.glyph.bold = random.chance(0.3);
        }
        // Wide characters stand on even columns, and runs replace them whole.
        const int start = 2 * random.integer(0, screen.size().x / 2 - 1);
        const int end =
            min(start + 2 * random.integer(1, random.chance(0.5) ? 2 : 20), screen.size().x);
        const bool wide = random.chance(0.15);
        for (int x = start; x < end; ++x) {
            if (wide) cell.glyph = x % 2 == 0 ? Glyph::of("玉", 2) : right_half_of_wide;
            row[x] = cell;
        }
    }
}

/// What an emulator makes of an ink when it is set in the plainest way.
Color color_of_ink(Ink ink, Colors colors) {
    if (colors == Colors::direct) return hex(ink);
    test::Emulator plain{{2, 1}};
    plain.feed("\x1b[48;5;" + std::to_string(ink) + "m ");
    return plain.cell({}).background;
}

void check_random_frames(const Capabilities& capabilities, const std::vector<Ink>& inks) {
    std::map<Ink, Color> colors;
    for (const Ink ink : inks) colors[ink] = color_of_ink(ink, capabilities.colors);
    const bool colored = capabilities.colors != Colors::none;
    const Vec2i size{30, 6};
    test::Emulator emulator{size};
    emulator.feed("\x1b[?7l\x1b[1;7;41mleft over");
    Writer writer{capabilities};
    Screen screen;
    screen.reset(size, Cell::pixels(inks[0], inks[0]));
    Random random{3};

    for (int frame = 0; frame < 150; ++frame) {
        scribble(screen, random, inks, colored);
        emulator.feed(writer.update(screen));
        ASSERT_EQ(writer.update(screen), "");
        for (int index = 0; index < size.x * size.y; ++index) {
            const Vec2i at{index % size.x, index / size.x};
            const Cell& wanted = screen[at];
            if (wanted.glyph.width == 0) continue;
            const test::Emulator::Cell seen = emulator.cell(at);
            bool right = seen.text == wanted.glyph.text();
            if (wanted.glyph == upper_half) {
                right = seen.half(false) == colors[wanted.foreground] &&
                        seen.half(true) == colors[wanted.background];
            } else if (colored) {
                right = right && !seen.reverse && seen.background == colors[wanted.background] &&
                        (wanted.glyph == blank || seen.foreground == colors[wanted.foreground]);
            } else {
                right = right && seen.reverse == (wanted.background != 0);
            }
            const bool lettered = wanted.glyph != blank;
            ASSERT_TRUE(right && (!lettered || seen.bold == (wanted.glyph.bold != 0)))
                << "frame " << frame << ", cell " << at.x << "," << at.y << "\n"
                << emulator.text();
        }
    }
}

TEST(TerminalWriter, RandomFramesArriveInTrueColour) {
    check_random_frames({.colors = Colors::direct}, {0, 0xffffff, 0x102030});
}

TEST(TerminalWriter, RandomFramesArriveIn256ColoursWithoutErasing) {
    check_random_frames({.erases_in_color = false}, {16, 231, 240});
}

TEST(TerminalWriter, RandomFramesArriveIn16Colours) {
    check_random_frames({.colors = Colors::ansi_16}, {0, 4, 9, 15});
}

TEST(TerminalWriter, RandomFramesArriveWithNoColour) {
    check_random_frames({.colors = Colors::none}, {0, 1});
}

TEST(TerminalWriter, OnTheLinuxConsoleEveryPairOfColoursShows) {
    // The console's rule: bold brightens the foreground, and nothing brightens the background.
    std::map<std::uint32_t, Ink> dim_inks;
    const auto key = [](Color color) -> std::uint32_t {
        return color.r << 16 | color.g << 8 | color.b;
    };
    for (Ink ink = 0; ink < 8; ++ink) dim_inks[key(color_of_ink(ink, Colors::ansi_16))] = ink;
    const auto seen = [&](const test::Emulator::Cell& cell, std::string_view half) {
        if (cell.text != half && cell.text != "█") return dim_inks.at(key(cell.background));
        return dim_inks.at(key(cell.foreground)) + (cell.bold ? 8 : 0);
    };

    Screen screen;
    screen.reset({28, 16}, {});
    for (Ink top = 0; top < 16; ++top) {
        // Each row ends in a long run, which elsewhere is erased in its colour.
        for (Ink x = 0; x < 28; ++x)
            screen.row(static_cast<int>(top))[x] = Cell::pixels(top, x < 16 ? x : top);
    }
    test::Emulator console{screen.size()};
    console.feed("\x1b[?7l");
    console.feed(Writer{{.colors = Colors::ansi_16, .bright_is_bold = true}}.update(screen));
    for (int index = 0; index < 28 * 16; ++index) {
        const Vec2i at{index % 28, index / 28};
        const Ink top = screen[at].foreground;
        const Ink bottom = screen[at].background;
        const std::pair shown{seen(console.cell(at), "▀"), seen(console.cell(at), "▄")};
        if (top == bottom || top < 8 || bottom < 8) {
            EXPECT_EQ(shown, std::pair(top, bottom));
        } else {
            EXPECT_TRUE(shown == std::pair(top, bottom - 8) || shown == std::pair(top - 8, bottom));
            EXPECT_TRUE(shown.first != 0 && shown.second != 0) << top << " over " << bottom;
        }
    }
}

TEST(TerminalWriter, WritesOnlyTheChangedCell) {
    Writer writer{{}};
    Screen screen;
    screen.reset({200, 50}, Cell::pixels(16, 16));
    EXPECT_LT(writer.update(screen).size(), 300U);
    screen[{100, 20}] = Cell::pixels(16, 231);
    EXPECT_EQ(writer.update(screen), "\x1b[?2026h\x1b[21;101H\x1b[38;5;231m▄\x1b[?2026l");
    writer.forget();
    EXPECT_GT(writer.update(screen).size(), 250U);
}

TEST(TerminalPalette, The256KeepHuesAndGreys) {
    Palette palette{Colors::indexed_256};
    const auto shown = [&](Color color) { return palette.color(palette.ink(color)); };
    for (const Color exact : {black, white, hex(0xff0000), hex(0x5f87af), hex(0x444444)}) {
        EXPECT_EQ(shown(exact), exact);
    }
    for (std::uint32_t level = 0; level < 256; ++level) {
        const Color seen = shown(hex(level * 0x010101));
        EXPECT_TRUE(seen.r == seen.g && seen.g == seen.b) << level;
        EXPECT_NEAR(seen.r, level, 12);
    }
    // A channel that clearly leads or trails another never changes places with it.
    Random random{5};
    for (int count = 0; count < 2'000; ++count) {
        const Color color = hex(random.bits() & 0xffffff);
        const Color seen = shown(color);
        EXPECT_TRUE(color.r < color.g + 40 || seen.r >= seen.g);
        EXPECT_TRUE(color.g < color.b + 40 || seen.g >= seen.b);
        EXPECT_TRUE(color.b < color.r + 40 || seen.b >= seen.r);
    }
}

TEST(TerminalPalette, The16GoByName) {
    Palette palette{Colors::ansi_16};
    const std::vector<std::pair<Color, Ink>> names{
        {black, 0}, {hex(0x101830), 0}, {grey, 8},     {white, 15},
        {red, 9},   {orange, 3},        {yellow, 11},  {green, 10},
        {cyan, 14}, {blue, 12},         {magenta, 13}, {hex(0x00b300), 2}};
    for (const auto& [color, ink] : names) EXPECT_EQ(palette.ink(color), ink);
}

} // namespace
} // namespace tama::terminal

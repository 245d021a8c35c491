#include "content/font/glyph_cache.hpp"
#include "graphics/sketch.hpp"
#include "support/allocations.hpp"

#include <tama/random.hpp>
#include <tama/style.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace tama::test {
namespace {

using testing::ElementsAre;

class StyledText : public testing::Test {
protected:
    template <class Words>
    Picture drawn(const Words& words, const TextStyle& style, Vec2 at = {20, 40}) {
        sketch.begin().text(words, at, style);
        return sketch.picture();
    }

    /// In the arcade font, in a box of this many columns.
    std::vector<std::string_view> wrapped(std::string_view words, float columns) {
        std::vector<std::string_view> lines;
        while (!words.empty())
            lines.push_back(take_line(sketch.begin(), words, 6 * columns, {.size = 10}));
        return lines;
    }

    std::vector<PlacedGlyph> shaped(std::string_view line) const {
        std::vector<PlacedGlyph> glyphs;
        latin->shape(line, line, &glyphs);
        return glyphs;
    }

    /// The byte of each glyph, from left to right.
    std::vector<int> order(std::string_view line) const {
        std::vector<int> bytes;
        for (const PlacedGlyph& glyph : shaped(line)) bytes.push_back(static_cast<int>(glyph.byte));
        return bytes;
    }

    Sketch sketch{{300, 200}};
    Font latin = sketch.font(latin_font);
};

TEST_F(StyledText, WrapsBetweenWordsAndCutsOnlyWhatIsTooLong) {
    EXPECT_THAT(wrapped("one two three", 7), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("one   \r\n  two\n\nx", 5), ElementsAre("one", "  two", "", "x"));
    EXPECT_THAT(wrapped("a abcdefgh b", 5), ElementsAre("a", "abcde", "fgh b"));
    EXPECT_THAT(wrapped("a b\u00a0c", 4), ElementsAre("a", "b\u00a0c"));
    EXPECT_THAT(wrapped("ab\u200bcde", 4), ElementsAre("ab\u200b", "cde"));
    EXPECT_THAT(wrapped("x\u0301y", 0.1F), ElementsAre("x\u0301", "y"));
    EXPECT_EQ(drawn("one two three", {.size = 10, .wrap = 42}),
              drawn("one two\nthree", {.size = 10}));
}

TEST_F(StyledText, WrapsJapaneseWithItsPunctuationInPlace) {
    EXPECT_THAT(wrapped("弾幕を避ける", 6), ElementsAre("弾幕を", "避ける"));
    EXPECT_THAT(wrapped("弾幕だ。避け", 6), ElementsAre("弾幕", "だ。避", "け"));
    EXPECT_THAT(wrapped("弾幕「玉」", 6), ElementsAre("弾幕", "「玉」"));
    EXPECT_THAT(wrapped("これはtamaです", 8), ElementsAre("これは", "tamaです"));
}

TEST_F(StyledText, MeasureHoldsTheInkAndKeepsToTheWidth) {
    Random random{5};
    const std::vector<std::string_view> words{"AVA ", "office ",      "To ", "سلام ",
                                              "弾幕", "WAVYWAVYWAVY", "1.5 "};
    for (int round = 0; round < 150; ++round) {
        std::string text = "H";
        for (int count = random.integer(1, 5); count > 0; --count) text += random.pick(words);
        TextStyle style{.font = round % 2 == 0 ? latin : Font{}, .outline = red, .shadow = blue};
        style.align = static_cast<Align>(round % 3);
        style.outline_width = random.between(0, 4);
        style.shadow_offset = random.point_in({-5, 0, 10, 5});
        const Vec2 whole = sketch.begin().measure(text, style);
        style.wrap = whole.x;
        ASSERT_EQ(sketch.begin().measure(text, style), whole) << text;

        style.wrap = random.between(70, 140);
        const Vec2 size = sketch.begin().measure(text, style);
        ASSERT_LE(size.x, style.wrap + 0.01F) << text;
        const PixelBox box = inked_box(drawn(text, style, {150, 20}));
        const float left = 150 - size.x * static_cast<float>(style.align) / 2;
        ASSERT_GE(box.left, left - 2) << text;
        ASSERT_LE(box.right, left + size.x + 2) << text;
        ASSERT_LE(box.bottom - box.top, size.y + 2) << text;
    }
}

TEST_F(StyledText, AnOutlineSurroundsTheLettersAndAShadowFollowsBoth) {
    const PixelBox plain = inked_box(drawn("H", {.size = 40}, {25, 40}));
    TextStyle style{.size = 40, .outline = pure_red, .outline_width = 5};
    const Picture picture = drawn("H", style);
    EXPECT_EQ(inked_box(picture),
              (PixelBox{plain.left - 5, plain.top - 5, plain.right + 5, plain.bottom + 5}));
    EXPECT_EQ(picture.at(plain.left - 3, 40), pure_red);
    EXPECT_EQ(picture.at(plain.left + 1, 40), white);
    style.shadow = pure_blue;
    style.shadow_offset = {4, 0};
    EXPECT_EQ(drawn("H", style).at(plain.right + 7, 40), pure_blue);
}

TEST_F(StyledText, TranslucentOutlinesAndShadowsShowNoOverlaps) {
    constexpr std::string_view crowded = "WMWgj\nHÉWMl";
    const auto brightest_red = [](const Picture& picture) {
        int most = 0;
        for (const Pixel pixel : picture.pixels()) most = max(most, int{pixel_color(pixel).r});
        return most;
    };
    constexpr Color haze{255, 0, 0, 100};
    for (const Font font : {Font{}, latin}) {
        TextStyle style{.size = 30,
                        .color = pure_blue,
                        .font = font,
                        .outline = haze,
                        .outline_width = 8,
                        .shadow = haze};
        EXPECT_EQ(brightest_red(drawn(crowded, style)), 100);
        sketch.begin().through({.center = {40, 0}, .angle = 20}).text(crowded, {}, style);
        EXPECT_NEAR(brightest_red(sketch.picture()), 100, 1);

        style.outline = style.shadow = {100, 0, 0};
        sketch.begin().blended(Blend::additive).text(crowded, {20, 40}, style);
        EXPECT_EQ(brightest_red(sketch.picture()), 100);

        // Fading gives the opaque picture, faded: no outline shows through a letter.
        const Picture solid = drawn(crowded, style);
        style.color.a = 128;
        const Picture faded = drawn(crowded, style);
        for (int y = 0; y < 120; ++y) {
            for (int x = 0; x < 200; ++x) {
                ASSERT_NEAR(faded.at(x, y).r, solid.at(x, y).r / 2.0, 2.5) << x << ',' << y;
                ASSERT_NEAR(faded.at(x, y).b, solid.at(x, y).b / 2.0, 2.5) << x << ',' << y;
            }
        }
    }
}

TEST_F(StyledText, RunsChangeOnlyTheColours) {
    const TextStyle style{.size = 30, .color = pure_green, .font = latin, .wrap = 90};
    const TextRun runs[]{{"A", pure_red}, {""}, {"V [b]"}, {"{x} سل", pure_blue}, {"ام"}};
    const Picture picture = drawn(std::span{runs}, style);
    const Picture plain = drawn("AV [b]{x} سلام", style);
    EXPECT_EQ(sketch.begin().measure(runs, style), sketch.begin().measure("AV [b]{x} سلام", style));
    for (int y = 0; y < 200; ++y) {
        for (int x = 0; x < 300; ++x) {
            const Color color = picture.at(x, y);
            ASSERT_NEAR(color.r + color.g + color.b, plain.at(x, y).g, 2) << x << ',' << y;
        }
    }
    for (const Color wanted : {pure_red, pure_green, pure_blue})
        EXPECT_GT(count_where(picture, [wanted](Color color) { return color == wanted; }), 10);

    // A clear run keeps its place, as for words that are still to be typed.
    sketch.begin().text({{"ab"}, {"cd", transparent}, {"e"}}, {20, 40}, {.outline = red});
    const Picture typed = sketch.picture();
    EXPECT_EQ(typed, drawn("ab  e", {.outline = red}));
}

TEST_F(StyledText, FontFilesKernJoinAndPlaceMarks) {
    EXPECT_LT(shaped("AV")[1].at.x, shaped("A")[0].advance - 0.02F);
    EXPECT_EQ(shaped("fi").size(), 1U);

    // Beh has another glyph alone, at the start, in the middle and at the end; lam and alef are
    // one.
    const auto joined = shaped("ببب");
    ASSERT_EQ(joined.size(), 3U);
    EXPECT_NE(joined[0].code, joined[1].code);
    EXPECT_NE(joined[1].code, joined[2].code);
    for (const PlacedGlyph& glyph : joined) EXPECT_NE(glyph.code, shaped("ب")[0].code);
    EXPECT_EQ(shaped("لا").size(), 1U);

    // There is no such letter, so the accent goes up to clear the capital.
    const TextStyle style{.size = 60, .font = latin};
    EXPECT_LT(inked_box(drawn("X\u0301", style)).top, inked_box(drawn("x\u0301", style)).top - 5);
    EXPECT_EQ(sketch.begin().measure("X\u0301", style), sketch.begin().measure("X", style));
}

TEST_F(StyledText, RightToLeftWordsAndTheirNumbersAreInOrder) {
    EXPECT_THAT(order("אב"), ElementsAre(2, 0));
    EXPECT_THAT(order("a אב ג b"), ElementsAre(0, 1, 7, 6, 4, 2, 9, 10));
    EXPECT_THAT(order("א 1.5 ab!"), ElementsAre(9, 7, 8, 6, 3, 4, 5, 2, 0));
    EXPECT_THAT(order("a: א 12"), ElementsAre(0, 1, 2, 6, 7, 5, 3));
    EXPECT_THAT(order("א a(b)"), ElementsAre(3, 4, 5, 6, 2, 0));
    EXPECT_EQ(shaped("א(")[0].code, shaped(")")[0].code);
}

TEST_F(StyledText, ChangingWordsAllocateNothing) {
    const auto frame = [&](int number) {
        Canvas canvas = sketch.begin();
        const Text score{"Score ", Padded{number * 7919 % 100'000, 5}};
        canvas.text({{"سلام "}, {score, red}}, {10, 20},
                    {.font = latin, .wrap = 80, .outline = blue});
        canvas.text(score, {10, 90}, {.font = latin, .shadow = blue.faded(0.5F)});
    };
    for (int number = 0; number < 100; ++number) frame(number);
    const Picture first = sketch.picture();
    const std::size_t before = allocations();
    for (int number = 100; number < 5000; ++number) frame(number); // more than the shaper keeps
    EXPECT_EQ(allocations(), before);
    frame(99);
    EXPECT_EQ(sketch.picture(), first);
}

/// The frame with no shortcut for glyphs. It cannot be drawn again afterwards.
Picture as_plain_sprites(Sketch& sketch) {
    std::deque<Image> copies;
    for (Shape& shape : sketch.list.shapes()) {
        Brush brush = sketch.list.brush(shape);
        EXPECT_FALSE(brush.image->stacks.empty());
        copies.emplace_back(*brush.image).stacks.clear();
        brush.image = &copies.back();
        shape.brush = sketch.list.add(brush);
    }
    return sketch.picture();
}

TEST_F(StyledText, TurnedGlyphsLookLikeAnyTurnedSprite) {
    for (const float angle : {3.0F, 45.0F, 200.0F}) {
        for (const Color color : {white, orange.faded(0.6F)}) {
            sketch.begin()
                .clipped({5, 5, 187, 150})
                .through({.angle = angle})
                .text("Turned gj", {-40, 0}, {.size = 24, .color = color, .font = latin});
            const Picture quick = sketch.picture();
            const Picture general = as_plain_sprites(sketch);
            EXPECT_GT(ink(general), 20);
            ASSERT_LE(farthest_apart(quick, general), 2) << angle;
        }
    }
}

TEST_F(StyledText, SlantedFlippedAndShrunkenGlyphsLookLikeAnySprite) {
    Random random{1};
    for (int round = 0; round < 60; ++round) {
        // A stretched viewport slants the glyphs too.
        const Vec2 field{round % 3 == 0 ? random.between(90, 250) : 150, 100};
        Sketch on{{150, 100}, {0, 0, 150, 100}, field};
        const Vec2 corner = field / 2 - random.point_in({12, 12, 43, 17});
        const Camera camera{.angle = random.between(0, 360), .flip_x = round % 5 == 0};
        on.begin()
            .clipped({corner.x, corner.y, 67, 41})
            .through(camera)
            .text("Turned gj", {},
                  {.size = random.between(12, 50),
                   .color = round % 2 == 0 ? white : orange.faded(0.6F),
                   .align = Align::center,
                   .font = round % 4 < 2 ? latin : Font{}});
        // Shrunk, they come near the limit of the quick way, and pass it.
        const float scale = round < 30 ? 1 : random.between(0.5F, 0.8F);
        for (Shape& shape : on.list.shapes()) {
            shape.x_axis *= scale;
            shape.y_axis *= scale;
        }
        const Picture quick = on.picture();
        const Picture general = as_plain_sprites(on);
        ASSERT_GT(count_where(general, [](Color color) { return color != black; }), 5) << round;
        const int rounding = scale < 1 ? 3 : 2; // shrinking makes edges steeper
        ASSERT_LE(farthest_apart(quick, general), rounding) << round;
    }
}

TEST_F(StyledText, ALongTextInAWindowIsThatPartOfTheWhole) {
    std::string log;
    for (int turn = 0; turn < 12; ++turn) log += "The goblin hits you with a rusty sword.\nOuch! ";
    Random random{2};
    Sketch whole{{900, 900}};
    for (int round = 0; round < 24; ++round) {
        const TextStyle style{
            .size = 12,
            .align = static_cast<Align>(round % 3),
            .font = round % 2 == 0 ? latin : Font{},
            .wrap = round % 4 < 2 ? 150.0F : 0,
            .shadow = red,
            .shadow_offset = {round % 5 == 0 ? -90.0F : 2, round % 7 == 0 ? 70.0F : 2}};
        const float angle = round < 12 ? 0 : random.between(0, 360);
        const Vec2 inside = Vec2{450, 450} + Vec2{0, random.between(0, 130)}.rotated(angle);
        const Rect window = Rect::around(inside.as<int>().as<float>(), {40, 30});
        whole.begin().placed({450, 450}, angle).text(log, {}, style);
        const Picture all = whole.picture();
        whole.begin().clipped(window).placed({450, 450}, angle).text(log, {}, style);
        const Picture part = whole.picture();
        ASSERT_FALSE(inked_box(part).empty()) << round;
        const Vec2i corner = window.top_left().as<int>();
        for (int y = corner.y; y < corner.y + 30; ++y) {
            for (int x = corner.x; x < corner.x + 40; ++x)
                ASSERT_EQ(part.at(x, y), all.at(x, y)) << round;
        }
    }
}

TEST_F(StyledText, ALineThatWasOnlyMeasuredStillHasItsGlyphs) {
    const float width = latin->shape("Measured", "Measured", nullptr);
    std::vector<PlacedGlyph> glyphs;
    EXPECT_EQ(latin->shape("Measured", "Measured", &glyphs), width);
    EXPECT_EQ(glyphs.size(), 8);
    EXPECT_EQ(latin->shape("Measured", "Measured", nullptr), width);
    EXPECT_EQ(shaped("Measured").size(), 8);
}

TEST_F(StyledText, AbsurdStylesAndHugeTextsAreSurvived) {
    for (const float bad : {NAN, INFINITY, -INFINITY, -1.0F, 1e-30F, 1e30F}) {
        for (const TextStyle& style : {TextStyle{.wrap = bad},
                                       {.outline = red, .outline_width = bad},
                                       {.shadow = red.faded(0.5F), .shadow_offset = {bad, bad}}}) {
            EXPECT_GT(ink(drawn("ab \xff", style)), 10) << bad;
        }
        EXPECT_LT(ink(drawn("ab", {.size = bad, .outline = red.faded(0.5F)})), 10) << bad;
    }
    const std::string huge(100'000, 'x');
    EXPECT_EQ(sketch.begin().measure(huge, {.size = 10, .wrap = 60}), (Vec2{60, 100'000}));
    EXPECT_GT(ink(drawn(huge, {.font = latin, .outline = red.faded(0.5F)})), 100);
}

} // namespace
} // namespace tama::test

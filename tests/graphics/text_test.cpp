#include "content/font/glyph_cache.hpp"
#include "graphics/sketch.hpp"

#include <gtest/gtest.h>
#include <utf8proc.h>

#include <map>

namespace tama::test {
namespace {

Picture written(std::string_view text, const TextStyle& style, Vec2 at = {20, 40}) {
    Sketch sketch{{200, 100}};
    sketch.begin().text(text, at, style);
    return sketch.picture();
}

TEST(ArcadeFont, EveryCharacterHasItsOwnLookFromTenPixelsUp) {
    std::u32string codes = U"←↑→↓♥●■◆★×°éèêëñÅçßø日";
    for (char32_t code = '!'; code <= '~'; ++code) codes += code;
    for (const float size : {10.0F, 13.0F, 16.0F, 48.0F}) {
        Sketch sketch{{70, 70}};
        std::map<std::vector<Pixel>, std::string> looks{
            {std::vector<Pixel>(4900, 0xff000000), " "}};
        for (const char32_t code : codes) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            const std::string text(bytes.begin(),
                                   bytes.begin() +
                                       utf8proc_encode_char(static_cast<int>(code), bytes.data()));
            sketch.begin().text(text, {4, 35}, {.size = size});
            const Picture picture = sketch.picture();
            const auto [look, is_new] =
                looks.try_emplace({picture.pixels().begin(), picture.pixels().end()}, text);
            EXPECT_TRUE(is_new) << text << " looks like " << look->second << " at " << size;
        }
    }
}

TEST(ArcadeFont, WeightsDiffer) {
    for (const float size : {10.0F, 12.0F, 16.0F, 20.0F, 40.0F}) {
        const auto weight = [size](Weight which) {
            return ink(written("Score", {.size = size, .weight = which}));
        };
        EXPECT_GT(weight(Weight::regular), weight(Weight::light) * 1.15) << size;
        EXPECT_GT(weight(Weight::bold), weight(Weight::regular) * 1.15) << size;
    }
}

TEST(ArcadeFont, WhatItLacksIsABox) {
    EXPECT_GT(ink(written("Ж", {})), 20);
    EXPECT_EQ(written("\xff", {}), written("Ж", {}));
    EXPECT_EQ(inked_box(written("E\u0301x", {})), inked_box(written("Éx", {})));
}

TEST(TextLayout, InkLiesInTheMeasuredBoxAtEachAlignment) {
    Sketch sketch{{200, 100}};
    for (const Font font : {Font{}, sketch.font(latin_font)}) {
        for (const Align align : {Align::left, Align::center, Align::right}) {
            const TextStyle style{.size = 20, .align = align, .font = font};
            const Vec2 size = sketch.begin().measure("HUNCH\r\nOH", style);
            const float left = 100 - size.x * static_cast<float>(align) / 2;
            const PixelBox box = inked_box(written("HUNCH\r\nOH", style, {100, 40}));
            EXPECT_EQ(size.y, 40);
            EXPECT_NEAR(box.left, left + 1, 1.5);
            EXPECT_NEAR(box.right, left + size.x - 1, 1.5);
            EXPECT_NEAR(box.top + box.bottom, 100, 2);
        }
    }
    EXPECT_FLOAT_EQ(sketch.begin().measure("ab日", {.size = 10}).x, 24);
}

TEST(TextLayout, IsNeverMirrored) {
    Sketch sketch{{200, 100}};
    for (const int flips : {1, 2, 3}) {
        sketch.begin().through({{7, 9}, 2, 0, flips % 2 == 1, flips >= 2}).text("Fj▀\nq", {7, 9});
        EXPECT_EQ(sketch.picture(), written("Fj▀\nq", {.size = 32}, {100, 50})) << flips;
    }
}

TEST(TextLayout, BlocksAndLinesJoinWithNoSeam) {
    for (const int width : {40, 53, 77}) {
        Sketch sketch{{width, width}, {40, 40}};
        sketch.begin().cells({0, 0}, "████\n████");
        EXPECT_EQ(ink(sketch.picture()), width * width);
        sketch.begin().cells({0, 0}, "────");
        const PixelBox line = inked_box(sketch.picture());
        EXPECT_EQ(ink(sketch.picture()), width * (line.bottom - line.top));
    }
}

TEST(TextLayout, BecomesLabelsOnCharacterCells) {
    Sketch sketch{{80, 48}, {0, 0, 80, 48}, {800, 480}, {1, 2}};
    Canvas canvas = sketch.begin();
    canvas.clear(blue);
    canvas.text("one\n二", {400, 100}, {.size = 20, .color = red, .align = Align::right});
    canvas.cells({3, 4}, "ab", green, grey);
    EXPECT_EQ(canvas.measure("one\n日本"), (Vec2{40, 40}));

    const auto labels = sketch.list.labels();
    ASSERT_EQ(labels.size(), 3U);
    EXPECT_EQ(sketch.list.text(labels[1]), "二");
    EXPECT_EQ(labels[1].anchor, (Vec2{40, 12}));
    EXPECT_EQ(labels[1].align, Align::right);
    EXPECT_EQ(labels[1].shapes_before, 1U);
    EXPECT_TRUE(labels[2].cell_exact);
    EXPECT_EQ(labels[2].anchor, (Vec2{3, 9}));
    EXPECT_EQ(sketch.list.shapes().size(), 2U);
}

TEST(Fonts, DrawJapanese) {
    Sketch sketch{{1, 1}};
    const TextStyle style{.size = 40, .font = sketch.font(japanese_font)};
    const auto strokes_crossed = [&](std::string_view text) {
        const Picture picture = written(text, style);
        int count = 0;
        for (int y = 1; y < 100; ++y)
            count += picture.at(36, y).r > 127 && picture.at(36, y - 1).r <= 127 ? 1 : 0;
        return count;
    };
    EXPECT_EQ(strokes_crossed("一"), 1);
    EXPECT_EQ(strokes_crossed("三"), 3);
    EXPECT_EQ(strokes_crossed("目"), 4);
    const Canvas canvas = sketch.begin();
    EXPECT_FLOAT_EQ(canvas.measure("弾幕", style).x, canvas.measure("tama", style).x);
}

TEST(Fonts, KernHaveWeightsAndFallBackToTheArcadeFont) {
    Sketch sketch{{1, 1}};
    const Font font = sketch.font(latin_font);
    const auto width = [&](std::string_view text) {
        return sketch.begin().measure(text, {.font = font}).x;
    };
    EXPECT_LT(width("AV"), width("A") + width("V") - 0.3F);
    const auto weight = [&](Weight which) {
        return ink(written("Score", {.weight = which, .font = font}));
    };
    EXPECT_GT(weight(Weight::regular), weight(Weight::light) * 1.1);
    EXPECT_GT(weight(Weight::bold), weight(Weight::regular) * 1.1);
    EXPECT_EQ(written("日", {.font = font}), written("日", {}));
}

TEST(Fonts, DecomposedTextIsDrawnAsComposedText) {
    const std::string_view composed = "\u30b2\u30d1 \u00c9\u00ef\u1ec7 \ud55c";
    const std::string_view apart =
        "\u30b1\u3099\u30cf\u309a E\u0301i\u0308e\u0302\u0323 \u1112\u1161\u11ab";
    Sketch cells{{80, 48}, {0, 0, 80, 48}, {800, 480}, {1, 2}};
    for (const Font font : {Font{}, cells.font(latin_font), cells.font(japanese_font)})
        EXPECT_EQ(written(apart, {.font = font}), written(composed, {.font = font}));
    Canvas canvas = cells.begin();
    canvas.text(apart, {});
    canvas.cells({}, apart);
    ASSERT_EQ(cells.list.labels().size(), 2U);
    for (const Label& label : cells.list.labels()) EXPECT_EQ(cells.list.text(label), composed);
    EXPECT_EQ(canvas.measure(apart), canvas.measure(composed));

    std::string heaped = "a";
    for (int count = 0; count < 100; ++count) heaped += "\u0344";
    EXPECT_EQ(canvas.measure(heaped), canvas.measure("a"));
}

TEST(Fonts, GlyphCacheIsBounded) {
    Sketch sketch{{100, 100}};
    std::size_t most = 0;
    for (int size = 500; size < 700; ++size) {
        sketch.begin().text("/", {0, 50}, {.size = static_cast<float>(size)});
        most = max(most, sketch.list.glyphs().bytes());
    }
    EXPECT_GT(most, GlyphCache::budget);
    EXPECT_LT(most, GlyphCache::budget + (1 << 20));
}

} // namespace
} // namespace tama::test

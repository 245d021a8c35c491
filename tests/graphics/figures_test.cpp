#include "graphics/raster/rasteriser.hpp"
#include "graphics/sketch.hpp"
#include "support/allocations.hpp"

#include <tama/error.hpp>

#include <gmock/gmock.h>

#include <array>

namespace tama::test {
namespace {

constexpr Color half_white{255, 255, 255, 128};

/// Expects nothing brighter than one coat of `half_white`, and all of `inside` to have that.
void expect_one_coat(const Picture& picture, const std::function<bool(Vec2)>& inside) {
    int uneven = 0;
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            const int shown = picture.at(x, y).r;
            if (shown > 128 || (inside(Vec2i{x, y}.as<float>() + Vec2{0.5F, 0.5F}) && shown != 128))
                ++uneven;
        }
    }
    EXPECT_EQ(uneven, 0);
}

TEST(Figures, APolygonCoversItsArea) {
    Sketch sketch{{1300, 100}};
    sketch.begin().fill({{10.3F, 5.7F}, {1290.3F, 45.1F}, {10.3F, 85.7F}}, white);
    EXPECT_NEAR(ink(sketch.picture()), 1280 * 40, 3);
    sketch.begin().fill(Outline::rect({3, 4, 50, 60}), white);
    EXPECT_EQ(inked_box(sketch.picture()), (PixelBox{3, 4, 53, 64}));
    EXPECT_EQ(ink(sketch.picture()), 3000);
    sketch.begin().placed({50, 50}, 10, 4000).fill(Outline::ellipse({}, {0.01F, 0.005F}), white);
    EXPECT_NEAR(ink(sketch.picture()), pi * 40 * 20, 7);
}

TEST(Figures, AStrokeShowsThoughItsLineIsOutOfView) {
    Sketch sketch{{100, 100}};
    // Only the tip of the miter comes in.
    sketch.begin().stroke({{-90, 30}, {-25, 50}, {-90, 70}}, white, {20, Join::miter});
    EXPECT_GT(ink(sketch.picture()), 10);
    sketch.begin().placed({50, -8}, 45).stroke({{0, 0}}, white, {20, Join::round, Cap::round});
    EXPECT_GT(ink(sketch.picture()), 10);
    sketch.begin().fill({{-500, -500}, {900, -500}, {-500, 900}}, white);
    EXPECT_NEAR(ink(sketch.picture()), 100 * 100, 1);
}

TEST(Figures, AGlowAddsLightThatFadesToItsRimAndStaysOutOfATerminal) {
    Sketch sketch{{100, 100}};
    Canvas canvas = sketch.begin();
    EXPECT_FALSE(canvas.in_terminal());
    canvas.clear(pure_blue);
    canvas.glow({50.5F, 50.5F}, 40, pure_red);
    const Picture picture = sketch.picture();
    EXPECT_NEAR(picture.at(50, 50).r, 255, 4);
    EXPECT_NEAR(picture.at(66, 50).r, 77, 4);
    EXPECT_EQ(picture.at(66, 50).b, 255);
    EXPECT_EQ(picture.at(91, 50), pure_blue);

    Sketch terminal{{100, 100}, {0, 0, 100, 100}, {100, 100}, {2, 4}};
    Canvas cells = terminal.begin();
    EXPECT_TRUE(cells.in_terminal());
    cells.glow({50, 50}, 40, white);
    EXPECT_EQ(ink(terminal.picture()), 0);
}

TEST(Figures, ATranslucentLineIsEvenWhereItOverlapsItself) {
    Sketch sketch{{100, 100}};
    const std::array<Vec2, 7> corners{
        {{10, 10}, {90, 80}, {90, 20}, {88, 21}, {10, 90}, {50, 50}, {10, 90}}};
    sketch.begin().stroke(corners, half_white, {14, Join::round, Cap::round});
    expect_one_coat(sketch.picture(), [&](Vec2 at) {
        for (std::size_t index = 1; index < corners.size(); ++index) {
            const Vec2 way = corners[index] - corners[index - 1];
            const float along = clamp(dot(at - corners[index - 1], way) / dot(way, way), 0, 1);
            if (distance(at, corners[index - 1] + way * along) < 6.2F) return true;
        }
        return false;
    });
    sketch.begin().stroke(Outline::ellipse({50, 50}, {5, 5}), half_white, {.thickness = 60});
    expect_one_coat(sketch.picture(), [](Vec2 at) { return distance(at, {50, 50}) < 34; });
}

TEST(Figures, ALineOfNoLengthIsItsCaps) {
    Sketch sketch{{40, 40}};
    for (const auto& [cap, area] :
         {std::pair{Cap::butt, 0.0}, {Cap::round, pi * 100}, {Cap::square, 400}}) {
        sketch.begin().stroke({{20, 20}, {20, 20}}, white, {.thickness = 20, .cap = cap});
        EXPECT_NEAR(ink(sketch.picture()), area, 3);
    }
}

TEST(Figures, AGradientFadesWithNoDarkFringe) {
    Sketch sketch{{100, 10}};
    Canvas canvas = sketch.begin();
    canvas.clear(white);
    canvas.fill(Outline::rect(canvas.bounds()), Paint::linear({}, {100, 0}, {white, transparent}));
    EXPECT_EQ(count_where(sketch.picture(), [](Color color) { return color.r < 254; }), 0);
    sketch.begin().fill(Outline::rect(canvas.bounds()), Paint::radial({}, 0, {red, blue}));
    EXPECT_EQ(sketch.picture().at(5, 5), blue);
}

TEST(Figures, AMeshHasSmoothEdgesAndNoSeams) {
    Sketch sketch{{100, 100}};
    for (const Vec2 center : {Vec2{50.5F, 50.5F}, {50, 50}, {49.37F, 51.81F}}) {
        std::vector<Vertex> vertices;
        for (int slice = 0; slice < 24; ++slice) {
            const auto rim = [&](int at) {
                return center + toward(15.0F * static_cast<float>(at % 24), 40);
            };
            for (const Vec2 at : {center, rim(slice + slice % 2), rim(slice + 1 - slice % 2)})
                vertices.push_back({at, half_white});
        }
        sketch.begin().mesh(vertices);
        const Picture picture = sketch.picture();
        expect_one_coat(picture, [&](Vec2 at) { return distance(at, center) < 38.5F; });
        EXPECT_NEAR(ink(picture) * 255 / 128, 12 * 1600 * sin_degrees(15.0), 5);
        EXPECT_GT(count_where(picture, [](Color color) { return color.r > 10 && color.r < 118; }),
                  150);
    }
}

TEST(Figures, AMeshBlendsItsColoursAndShowsATextureAsASpriteDoes) {
    Sketch sketch{{64, 48}};
    sketch.begin().mesh(std::array<Vertex, 3>{
        {{{0.5F, 0.5F}, pure_red}, {{51.5F, 0.5F}, pure_green}, {{0.5F, 51.5F}, pure_blue}}});
    EXPECT_EQ(sketch.picture().at(10, 20), (Color{105, 50, 100}));

    for (const TextureOptions options : {TextureOptions{.mag_filter = Filter::nearest},
                                         {},
                                         {Wrap::mirror, Wrap::clamp},
                                         {Wrap::clamp, Wrap::mirror}}) {
        const Texture texture = sketch.noise({8, 8}, options);
        sketch.begin().tile(texture, {0, 0, 64, 48}, {.size = {32, 32}});
        const Picture expected = sketch.picture();
        const std::array<Vertex, 4> corners{{{{0, 0}},
                                             {{64, 0}, white, {16, 0}},
                                             {{64, 48}, white, {16, 12}},
                                             {{0, 48}, white, {0, 12}}}};
        sketch.begin().mesh(corners, {texture, std::array{0, 1, 2, 0, 2, 3}});
        const Picture picture = sketch.picture();
        for (int y = 0; y < 48; ++y) {
            for (int x = 0; x < 64; ++x) ASSERT_NEAR(picture.at(x, y).g, expected.at(x, y).g, 2);
        }
    }
}

TEST(Figures, ANineSliceKeepsItsCornersAndHasNoSeams) {
    Sketch sketch{{100, 100}};
    const Texture frame = sketch.texture({6, 6}, [](int x, int y) {
        const int edges = (x / 2 != 1 ? 1 : 0) + (y / 2 != 1 ? 1 : 0);
        return std::array{pure_blue, pure_green, pure_red}[edges];
    });
    const auto count = [&](Color wanted) {
        return count_where(sketch.picture(), [&](Color color) { return color == wanted; });
    };
    sketch.begin().nine_slice(frame, {10.3F, 20.6F, 70, 40}, {.scale = 3});
    EXPECT_EQ(count(pure_red), 4 * 36);
    EXPECT_EQ(count(pure_blue), 58 * 28);
    EXPECT_EQ(count(pure_green), 70 * 40 - 4 * 36 - 58 * 28);
    sketch.begin().nine_slice(frame, {10, 10, 8, 40}, {.scale = 3});
    EXPECT_EQ(count(pure_red), 4 * 24);
    sketch.begin().nine_slice(frame, {10, 10, 30, 30},
                              {.middle = {2, 0, 2, 2}, .part = {0, 2, 4, 2}});
    EXPECT_EQ(count(pure_blue), 28 * 30);

    const Texture plain = sketch.texture({6, 6}, [](int, int) { return half_white; });
    sketch.begin().placed({50, 50}, 20).nine_slice(plain, {-30, -30, 60, 60}, {.scale = 8});
    expect_one_coat(sketch.picture(), [](Vec2 at) { return distance(at, {50, 50}) < 29; });
    EXPECT_NEAR(ink(sketch.picture()) * 255 / 128, 3600, 3);
}

TEST(Figures, MaskOnlyInsideThemselves) {
    Sketch sketch{{60, 20}};
    Canvas whole = sketch.begin();
    whole.clear(white);
    Canvas canvas = whole.blended(Blend::mask);
    const Color fifth = black.faded(0.2F);
    canvas.fill({{0, 0}, {20, 0}, {0, 20}}, Paint::linear({}, {9, 9}, {fifth, fifth}));
    canvas.mesh(std::array<Vertex, 3>{{{{30, 0}, fifth}, {{50, 0}, fifth}, {{30, 20}, fifth}}});
    for (const int left : {0, 30}) {
        EXPECT_EQ(sketch.picture().at(left + 4, 4), (Color{51, 51, 51}));
        EXPECT_EQ(sketch.picture().at(left + 15, 15), white);
    }
}

TEST(Figures, ShowInATerminalHoweverSlight) {
    Sketch sketch{{80, 80}, {0, 0, 80, 80}, {800, 800}, {4, 8}};
    sketch.begin().stroke({{0, 400}, {800, 400}}, white);
    EXPECT_NEAR(ink(sketch.picture()), 80 * 4, 1);
    sketch.begin().fill({{400, 400}, {410, 400}, {400, 410}}, white);
    ASSERT_EQ(sketch.list.shapes().size(), 1U);
    EXPECT_EQ(sketch.list.brush(sketch.list.shapes()[0]).kind, ShapeKind::ellipse);
}

TEST(Figures, LimitsAreNamed) {
    Sketch sketch{{40, 40}};
    Canvas canvas = sketch.begin();
    const auto expect_refusal = [](const std::function<void()>& work, const char* words) {
        EXPECT_THAT(work, testing::ThrowsMessage<Error>(testing::HasSubstr(words)));
    };
    Outline outline;
    for (int point = 0; point < Outline::capacity; ++point) outline.line_to({});
    expect_refusal([&] { outline.line_to({}); }, "at most 256 points");
    expect_refusal(
        [] { (void)Paint::radial({}, 1, {red, red, red, red, red, red, red, red, red}); },
        "at most 8 colours");
    expect_refusal([&] { canvas.mesh(std::vector<Vertex>(4)); }, "not 4");
    expect_refusal([&] { canvas.mesh(std::vector<Vertex>(3 * 65'537)); }, "up to 65536 triangles");
    expect_refusal([&] { canvas.mesh(std::vector<Vertex>(3), {.indices = std::array{0, 1, 3}}); },
                   "a mesh of 3 vertices has no index 3");

    // As many edges as there can be, which cancel out.
    std::vector<Vec2> corners;
    for (int turn = 0; turn < 65'536; ++turn) corners.insert(corners.end(), {{1, 0}, {30, 2}});
    canvas.fill(corners, white);
    EXPECT_LT(ink(sketch.picture()), 5);
    corners.emplace_back();
    expect_refusal([&] { canvas.fill(corners, white); }, "at most 131,072 edges");
    expect_refusal([&] { canvas.stroke(corners, white); }, "at most 131,072 edges");
}

TEST(Figures, SteadyFramesAllocateNothing) {
    Sketch sketch{{200, 150}};
    const Texture texture = sketch.noise({9, 9});
    Rasteriser rasteriser{1};
    std::vector<Pixel> pixels(std::size_t{200} * 150);
    std::size_t before = 0;
    for (int frame = 0; frame < 3; ++frame) {
        if (frame == 1) before = allocations();
        Canvas canvas = sketch.begin().placed({100, 75}, 10).flashed(red.faded(0.5F));
        canvas.fill(Outline::rect({-50, -50, 100, 100}, 9), Paint::radial({}, 50, {red, blue}));
        canvas.stroke({{0, 0}, {20, 30}, {50, 0}}, white, {.join = Join::round});
        canvas.nine_slice(texture, {0, 0, 40, 40});
        rasteriser.draw(sketch.list, {pixels.data(), 200, 150, 200});
    }
    EXPECT_EQ(allocations(), before);
}

} // namespace
} // namespace tama::test

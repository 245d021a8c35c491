#include "graphics/canvas_access.hpp"
#include "graphics/sampling_checks.hpp"

#include <tama/animation.hpp>

#include <cmath>
#include <random>
#include <tuple>

namespace tama::test {
namespace {

std::vector<Pixel> rasterised(const DrawList& list) {
    const Picture picture{list};
    return {picture.pixels().begin(), picture.pixels().end()};
}

/// A texture whose pixels tell where they are.
Texture coordinates(Sketch& sketch, Vec2i size, TextureOptions options = {}) {
    return sketch.texture(
        size,
        [](int x, int y) {
            return Color{static_cast<std::uint8_t>(10 * x), static_cast<std::uint8_t>(10 * y), 1};
        },
        options);
}

Vec2i source_of(const Sketch& sketch, int x, int y) {
    const Color color = sketch.picture().at(x, y);
    return {color.r / 10, color.g / 10};
}

TEST(Sprites, NeighboursInASheetNeverBleedIn) { expect_no_bleed(rasterised); }
TEST(Sprites, SoftWhiteOnWhiteStaysWhite) { expect_soft_white_on_white_to_stay_white(rasterised); }
TEST(Sprites, TilesHaveNoSeamsFarOut) { expect_no_seams_far_out(rasterised); }
TEST(Sprites, AGlidingCameraShiftsNothing) { expect_still_things_to_keep_their_places(rasterised); }

TEST(Sprites, LikeSpritesDrawAsEachWouldAlone) {
    Sketch sketch{{200, 150}};
    const std::array textures{sketch.noise({9, 7}), sketch.noise({9, 7}, {}, 1)};
    const auto drawn = [&](bool apart) {
        const Canvas whole = sketch.begin();
        std::array canvases{whole,
                            whole.blended(Blend::additive),
                            whole.through({{90, 70}, 1.3F, 20}),
                            whole.through({{60, 70}}).blended(Blend::additive),
                            whole.clipped({20, 20, 90, 90}),
                            whole.fitted({200, 150}, {5, 5, 200, 150})};
        const std::array<SpriteStyle, 10> styles{{{},
                                                  {.size = {2, 2}},
                                                  {.angle = 30, .pivot = {0, 1}},
                                                  {.size = {9, 12}},
                                                  {.size = {5, 12}},
                                                  {.angle = 30},
                                                  {.flip_x = true},
                                                  {.flip_y = true},
                                                  {.part = {0, 0, 4, 4}},
                                                  {.part = {3, 0, 4, 4}}}};
        std::mt19937 generator{1};
        std::array<std::size_t, 3> choice{};
        for (int run = 0; run < 300; ++run) {
            choice[generator() % 3] = generator();
            Canvas& canvas = canvases[choice[0] % canvases.size()];
            SpriteStyle style = styles[choice[1] % styles.size()];
            for (auto left = generator() % (run % 10 == 0 ? 400 : 7); left > 0; --left) {
                const Vec2 at{static_cast<float>(generator() % 900) / 3 - 50,
                              static_cast<float>(generator() % 700) / 3 - 40};
                style.tint = std::bit_cast<Color>(static_cast<std::uint32_t>(generator()));
                if (apart) sketch.list.shape_list().settle();
                if (apart) whole.placed({}, 1).sprite(textures[0], {-1000, 0}, {.size = {1, 1}});
                canvas.sprite(textures[choice[2] % 2], at, style);
                if (generator() % 50 == 0) canvas.disc(at, 4, red);
            }
        }
        std::vector<std::tuple<Vec2, Vec2, Vec2, Pixel>> shapes;
        for (const Shape& shape : sketch.list.shapes())
            shapes.emplace_back(shape.center, shape.x_axis, shape.y_axis, shape.color);
        return std::pair{shapes, sketch.picture()};
    };
    const auto together = drawn(false);
    EXPECT_GT(together.first.size(), 2000U);
    EXPECT_TRUE(together == drawn(true));
}

TEST(Sprites, SwarmsUnpackToTheShapesTheyStandFor) {
    Sketch sketch{{400, 300}, {200, 150}};
    const auto shapes = [&] {
        std::vector<std::tuple<Vec2, Vec2, Vec2, Pixel, std::uint32_t>> all;
        for (const auto& [center, x_axis, y_axis, color, brush] : sketch.list.shapes())
            all.emplace_back(center, x_axis, y_axis, color, brush);
        return all;
    };
    draw_swarms(sketch);
    const auto expected = shapes();
    sketch.for_gpu();
    sketch.begin();
    draw_swarms(sketch);
    EXPECT_LT(sketch.list.packed_shapes().shapes.size(), expected.size() * 3 / 4);
    EXPECT_TRUE(shapes() == expected);
}

TEST(Sprites, SwarmsComeBackOnceNothingAsksForAllShapes) {
    Sketch sketch{{400, 300}, {200, 150}};
    sketch.for_gpu();
    const auto has_swarms = [&](bool asks) {
        draw_swarms(sketch);
        const bool any = !sketch.list.packed_shapes().swarms.empty();
        if (asks) sketch.list.shapes();
        return any;
    };
    EXPECT_TRUE(has_swarms(true));
    EXPECT_FALSE(has_swarms(true));
    EXPECT_FALSE(has_swarms(false));
    EXPECT_TRUE(has_swarms(false));
}

TEST(Sprites, ACopyOfAListHasTheSpritesThatWereWaiting) {
    Sketch sketch{{20, 20}};
    const Texture texture = sketch.noise({9, 7});
    sketch.begin().sprite(texture, {10, 10});
    const DrawList copy = sketch.list;
    const Picture picture{copy};
    EXPECT_GT(ink(picture), 1);
    EXPECT_TRUE(picture == sketch.picture());
}

TEST(Sprites, NoNumberOfFramesBringsACanvasToTheEmptyQueuesView) {
    Sketch sketch{{20, 20}};
    const std::uint32_t first = CanvasAccess{sketch.begin()}.view();
    EXPECT_EQ(CanvasAccess{sketch.begin()}.view(), first);
    EXPECT_NE(sketch.list.shape_list().queue().view, first);
}

TEST(Sprites, FlipTurnAndPartPickTheRightPixels) {
    Sketch sketch{{20, 20}};
    const Texture texture = coordinates(sketch, {20, 20});
    const auto shown_at_3_5 = [&](const SpriteStyle& style) {
        // A plain one first, whose remembered work must not be used.
        Canvas canvas = sketch.begin();
        canvas.sprite(texture, {10, 10});
        canvas.sprite(texture, {10, 10}, style);
        return source_of(sketch, 3, 5);
    };
    EXPECT_EQ(shown_at_3_5({}), (Vec2i{3, 5}));
    EXPECT_EQ(shown_at_3_5({.flip_x = true}), (Vec2i{16, 5}));
    EXPECT_EQ(shown_at_3_5({.flip_y = true}), (Vec2i{3, 14}));
    EXPECT_EQ(shown_at_3_5({.angle = 90}), (Vec2i{5, 16}));
    EXPECT_EQ(shown_at_3_5({.angle = 180}), (Vec2i{16, 14}));
    EXPECT_EQ(shown_at_3_5({.part = {6, 2, 14, 14}}), (Vec2i{6, 4}));
    EXPECT_EQ(shown_at_3_5({.size = {60, 60}}), (Vec2i{7, 8}));
}

TEST(Sprites, TheSameSpriteFollowsEachCanvas) {
    Sketch sketch{{40, 20}};
    const Texture texture = sketch.texture({4, 4}, [](int, int) { return white; });
    Canvas canvas = sketch.begin();
    canvas.sprite(texture, {4, 4});
    canvas.clipped({0, 0, 12, 20}).sprite(texture, {12, 4});
    canvas.sprite(texture, {4, 14});
    canvas.through({.center = {20, 10}, .zoom = 2}).sprite(texture, {24, 10});
    canvas.sprite({}, {20, 10});
    EXPECT_EQ(ink(sketch.picture()), 16 + 8 + 16 + 64);
}

TEST(Sprites, TintMultipliesAndFades) {
    Sketch sketch{{1, 1}};
    const Texture texture = sketch.texture({1, 1}, [](int, int) { return Color{200, 100, 255}; });
    const auto tinted = [&](Color tint) {
        Canvas canvas = sketch.begin();
        canvas.clear({0, 0, 100});
        canvas.sprite(texture, {0.5F, 0.5F}, {.tint = tint});
        return sketch.picture().at(0, 0);
    };
    EXPECT_EQ(tinted({255, 51, 0}), (Color{200, 20, 0}));
    EXPECT_EQ(tinted({255, 255, 255, 51}), (Color{40, 20, 131}));
    EXPECT_EQ(tinted({255, 255, 255, 0}), (Color{0, 0, 100}));
}

TEST(Sprites, EachAxisWrapsAsItsOptionSays) {
    Sketch sketch{{12, 12}};
    const auto shown = [&](Wrap x, Wrap y) {
        sketch.begin().tile(coordinates(sketch, {4, 4}, {x, y}), {0, 0, 12, 12},
                            {.scroll = {-2, -2}});
        std::pair<std::string, std::string> orders;
        for (int at = 0; at < 12; ++at) {
            orders.first += std::to_string(source_of(sketch, at, 0).x);
            orders.second += std::to_string(source_of(sketch, 0, at).y);
        }
        return orders.first + ' ' + orders.second;
    };
    EXPECT_EQ(shown(Wrap::repeat, Wrap::mirror), "230123012301 100123321001");
    EXPECT_EQ(shown(Wrap::mirror, Wrap::clamp), "100123321001 000123333333");
    EXPECT_EQ(shown(Wrap::clamp, Wrap::repeat), "000123333333 230123012301");
}

/// The pixel that shows at a whole coordinate.
int wrapped(Wrap how, double whole, int size) {
    const auto at = static_cast<int>(whole);
    if (how == Wrap::clamp) return clamp(at, 0, size - 1);
    const int twice = wrap(at, 2 * size);
    return how == Wrap::mirror ? min(twice, 2 * size - 1 - twice) : twice % size;
}

TEST(Sprites, TilesAreFilteredAndWrappedAtAnyAngleAndSize) {
    constexpr std::array wraps{Wrap::repeat, Wrap::mirror, Wrap::clamp};
    constexpr Vec2i screen{150, 70};
    Sketch sketch{screen};
    for (int index = 0; index < 72; ++index) {
        const Wrap wrap_x = wraps[index % 3];
        const Wrap wrap_y = wraps[index / 3 % 3];
        const Vec2i size = std::array<Vec2i, 4>{{{7, 5}, {1, 6}, {24, 1}, {25, 23}}}[index / 9 % 4];
        const float angle = index < 36 ? 0 : static_cast<float>(index) * 37;
        const float zoom = std::array{0.6F, 1.0F, 1.7F, 7.0F, 1.0F}[index % 5];
        const Vec2 center{3.3F, index % 7 == 0 ? -170.6F : 2.4F};
        sketch.begin()
            .through({{}, zoom, angle})
            .tile(coordinates(sketch, size, {wrap_x, wrap_y}), {-500, -500, 1000, 1000},
                  {.scroll = center - Vec2{500, 500}});
        const Picture picture = sketch.picture();
        const Shape shape = sketch.list.shapes().front();
        double worst = 0;
        for (int pixel = 0; pixel < screen.x * screen.y; ++pixel) {
            const Vec2i at{pixel % screen.x, pixel / screen.x};
            const Vec2 offset = at.as<float>() + Vec2{0.5F, 0.5F} - shape.center;
            const auto along = [&](Vec2 axis) { return 500 * dot(offset, axis) / dot(axis, axis); };
            const Vec2 source = center + Vec2{along(shape.x_axis), along(shape.y_axis)};
            const auto expected = [](Wrap how, double place, int count) {
                const double whole = std::floor(place - 0.5);
                return 10 * std::lerp(wrapped(how, whole, count), wrapped(how, whole + 1, count),
                                      place - 0.5 - whole);
            };
            const Color shown = picture.at(at.x, at.y);
            worst = max(worst, abs(shown.r - expected(wrap_x, source.x, size.x)));
            worst = max(worst, abs(shown.g - expected(wrap_y, source.y, size.y)));
        }
        EXPECT_LT(worst, 0.6) << index;
    }
}

TEST(Sprites, ALongScrollStaysExact) {
    Sketch sketch{{12, 12}};
    sketch.begin().tile(coordinates(sketch, {5, 5}), {0, 0, 12, 12},
                        {.scroll = {10'000'001, -10'000'001}});
    EXPECT_EQ(sketch.picture().at(0, 0), (Color{10, 40, 1}));
}

TEST(Sprites, MinAndMagFiltersApplyApart) {
    Sketch sketch{{64, 64}};
    const auto greys = [&](Filter min_filter, Filter mag_filter, float side) {
        const Texture checks =
            sketch.texture({32, 32}, [](int x, int y) { return (x + y) % 2 == 0 ? white : black; },
                           {.min_filter = min_filter, .mag_filter = mag_filter});
        sketch.begin().sprite(checks, {side / 2, side / 2}, {.size = {side, side}});
        return count_where(sketch.picture(), [](Color c) { return c.r > 60 && c.r < 195; });
    };
    EXPECT_EQ(greys(Filter::linear, Filter::nearest, 64), 0);
    EXPECT_GT(greys(Filter::nearest, Filter::linear, 64), 3800);
    EXPECT_EQ(greys(Filter::nearest, Filter::linear, 7), 0);
    // Without the halved images, a pattern this fine would shimmer.
    EXPECT_EQ(greys(Filter::linear, Filter::nearest, 7), 49);
}

TEST(Sheets, FramesRunRowByRowPastMarginAndSpacing) {
    Sketch sketch{{1, 1}};
    const Sheet sheet{sketch.noise({35, 20}), {10, 8}, 1, 2};
    EXPECT_EQ(sheet.count(), 6);
    EXPECT_EQ(sheet.part(0), (Rect{2, 2, 10, 8}));
    EXPECT_EQ(sheet.part(5), (Rect{24, 11, 10, 8}));
    EXPECT_EQ(sheet.part(7), sheet.part(1));
    EXPECT_EQ(sheet.part(-1), sheet.part(5));
    EXPECT_EQ(Sheet{}.count(), 0);
    EXPECT_EQ(Sheet{}.part(3), Rect{});
}

TEST(Sheets, AnimationsLoopStopOrBounce) {
    const auto frames = [](const Animation& animation) {
        std::string digits;
        for (int ticks = -1; ticks < 12; ++ticks) digits += std::to_string(animation.frame(ticks));
        return digits;
    };
    const Animation once{4, 3, 2, Playback::once};
    EXPECT_EQ(frames({4, 3, 2}), "4445566445566");
    EXPECT_EQ(frames(once), "4445566666666");
    EXPECT_EQ(frames({4, 3, 2, Playback::bounce}), "4445566554455");
    EXPECT_EQ(frames({4, 1, 0, Playback::bounce}), "4444444444444");
    EXPECT_FALSE(once.finished(5));
    EXPECT_TRUE(once.finished(6));
}

} // namespace
} // namespace tama::test

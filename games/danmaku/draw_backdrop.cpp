// Scenery, seen in perspective far below the field. It is a function of time and of the eye's
// place alone, and far darker than any bullet.
#include "drawing.hpp"

namespace danmaku {
namespace {

using tama::Color;
using tama::Paint;

/// Looks down from the field. A thing at depth 2 seems half its size.
struct View {
    Canvas& canvas;
    Vec2 far; ///< where the deepest things meet
    float eye = 0;
    float time = 0;
    Color pale;
    Color deep;

    Vec2 project(Vec2 at, float depth) const { return far + (at - Vec2{eye, 0}) / depth; }
    Color lit(float light) const { return mix(palette::night, deep, light); }
};

/// One of the things that pass by, and come round again as another.
struct Passer {
    float way = 0;     ///< how far it has come, from 0 to 1
    tama::Random whim; ///< the same for the whole of one passing
};

Passer passer(int number, float laps) {
    const float travelled = static_cast<float>(number) * 0.618F + laps;
    const float lap = tama::floor(travelled);
    return {travelled - lap, tama::Random{static_cast<std::uint64_t>(number) << 32 |
                                          static_cast<std::uint64_t>(lap)}};
}

/// A square pillar that rises out of the haze to `depth`.
void draw_pillar(const View& view, Vec2 at, float half, float depth) {
    const std::array<Vec2, 4> corners{{{-half, -half}, {half, -half}, {half, half}, {-half, half}}};
    const float nearness = 1.3F / depth;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = at + corners[i];
        const Vec2 b = at + corners[(i + 1) % corners.size()];
        const Vec2 middle = (a + b) / 2;
        if (dot(middle - at, middle - Vec2{view.eye, 0}) >= 0) continue; // it faces away
        const float foot = depth * 2.4F;
        const Color shade = view.lit(i % 2 == 0 ? 0.2F : 0.02F);
        const Vec2 top = view.project(middle, depth);
        const Vec2 down = view.project(middle, foot) - top;
        view.canvas.fill({view.project(a, depth), view.project(b, depth), view.project(b, foot),
                          view.project(a, foot)},
                         Paint::linear(top, top + (i % 2 == 0 ? Vec2{0, down.y} : Vec2{down.x, 0}),
                                       {shade, shade.faded(0)}));
    }
    const Rect top = square_at(view.project(at, depth), 2 * half / depth);
    view.canvas.rect(top, view.lit(0.15F + 0.14F * nearness));
    view.canvas.rect_outline(top, view.pale.faded(0.26F * nearness), 1);
}

/// Sunken pillars, under shafts of sunlight.
void draw_tide(const View& view) {
    Canvas& canvas = view.canvas;
    canvas.fill(
        tama::Outline::rect(field.grown(16)),
        Paint::linear({0, 0}, {0, field.h}, {view.lit(0.24F), view.lit(0.12F), view.lit(0.07F)}));
    constexpr int pillars = 22;
    for (int i = 0; i < pillars; ++i) {
        const float depth = 3.4F - 2.1F * progress(i, pillars - 1);
        auto [way, whim] = passer(i, view.time * 0.0016F / depth);
        const float x = (i % 2 == 0 ? -depth : depth) * whim.between(45, 215);
        draw_pillar(view, {x, (way * 1200 - 440) * depth}, whim.between(36, 64), depth);
    }

    Canvas light = canvas.blended(tama::Blend::additive);
    constexpr Vec2 sun{330, -190};
    for (int shaft = 0; shaft < 4; ++shaft) {
        const auto number = static_cast<float>(shaft);
        const float heading =
            178 + 13 * number + 3 * tama::sin_degrees(view.time * 0.3F + number * 100);
        const float half = shaft % 2 == 0 ? 2.6F : 1.4F;
        light.fill(
            {sun, sun + tama::toward(heading - half, 680), sun + tama::toward(heading + half, 680)},
            Paint::linear({0, 0}, {0, 340}, {view.pale.faded(0.11F), view.pale.faded(0)}));
    }
}

void draw_cog(const View& view, Vec2 at, float radius, float turned, Color ink) {
    constexpr int teeth = 24;
    view.canvas.ring(at, radius * 1.16F, ink, radius * 0.16F);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const float angle = turned + 360 * progress(tooth, teeth);
        view.canvas.rect(
            Rect::around(at + tama::toward(angle, radius * 0.97F), Vec2{0.12F, 0.1F} * radius), ink,
            angle);
    }
}

/// A shaft lined with turning cogs, and a furnace at its foot.
void draw_works(const View& view) {
    Canvas& canvas = view.canvas;
    canvas.fill(
        tama::Outline::rect(field.grown(16)),
        Paint::radial(view.far, 380, {view.lit(0.3F), {view.lit(0.13F), 0.25F}, view.lit(0.025F)}));
    for (int rail = 0; rail < 12; ++rail) {
        const Vec2 wall = tama::toward(static_cast<float>(rail) * 30 + view.time * 0.03F, 330);
        canvas.line(view.project(wall, 9), view.project(wall, 0.8F), palette::night.faded(0.3F), 2);
    }
    constexpr int cogs = 7;
    const float fallen = view.time / 130;
    const float passed = tama::floor(fallen);
    for (int cog = 0; cog < cogs; ++cog) {
        const float way = (static_cast<float>(cog) + fallen - passed) / cogs;
        const float depth = 0.75F + 8 * (1 - way) * (1 - way);
        const float turn = (cog + static_cast<int>(passed)) % 2 == 0 ? 0.1F : -0.14F;
        const Vec2 at = view.project({}, depth);
        const float radius = 310 / depth;
        const Color ink = mix(view.lit(0.26F), view.lit(0.03F), tama::min(way * 1.8F, 1));
        // The furnace lights the edge that faces it.
        canvas.ring(at, radius, view.deep.faded(0.3F * way), 1.5F + 2 * way);
        draw_cog(view, at, radius, view.time * turn, ink.faded(tama::min(way * 7, 1)));
    }
}

/// A flight through the stars, past a ringed planet.
void draw_stars(const View& view) {
    Canvas& canvas = view.canvas;
    canvas.fill(
        tama::Outline::rect(field.grown(16)),
        Paint::radial(view.far, 470, {view.lit(0.3F), {view.lit(0.12F), 0.35F}, view.lit(0.02F)}));
    for (int i = 0; i < 110; ++i) {
        auto [way, whim] = passer(i, view.time / 260);
        const Vec2 direction = whim.direction();
        const Vec2 at = direction * whim.between(140, 620);
        const float depth = 0.5F + 6 * (1 - way);
        canvas.line(view.project(at, depth), view.project(at, depth + 0.16F),
                    view.pale.faded(0.6F * way), 0.6F + way);
    }

    const Vec2 planet = view.project({1300, 3000 + 200 * tama::sin_degrees(view.time / 30)}, 8);
    constexpr float radius = 150;
    const Vec2 sunward = (view.far - planet).with_length(radius);
    for (const float air : {14.0F, 7.0F, 3.0F})
        canvas.ring(planet, radius + air, view.deep.faded(0.09F), air + 1);
    canvas.fill(tama::Outline::ellipse(planet, {radius, radius}),
                Paint::radial(planet - sunward * 0.4F, radius * 1.4F,
                              {{palette::night, 0.55F},
                               {view.lit(0.1F), 0.85F},
                               mix(view.lit(0.3F), view.pale, 0.12F)}));
    Canvas tilted = canvas.placed(planet, 24);
    for (const float ring : {1.5F, 1.62F, 1.85F}) {
        // All but the piece that the planet hides.
        std::array<Vec2, 48> points;
        const float hidden = 62 / ring;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const float angle = hidden + (360 - 2 * hidden) * progress(static_cast<int>(i), 47);
            const Vec2 point = tama::toward(angle, radius * ring);
            points[i] = {point.x, point.y * 0.2F};
        }
        tilted.stroke(points, view.pale.faded(0.12F), {.thickness = ring < 1.6F ? 4.0F : 1.5F});
    }
}

} // namespace

void draw_backdrop(Canvas& canvas, const Stage& stage, float time, float eye) {
    if (canvas.in_terminal()) return canvas.clear(palette::night);
    const auto view = [&](Vec2 far) {
        const Color pale = mix(stage.color, tama::white, 0.3F);
        return View{canvas, far, (eye - field.w / 2) * 0.15F, time, pale, deepened(stage.color)};
    };
    switch (stage.backdrop) {
    case Backdrop::tide: return draw_tide(view({200, 110}));
    case Backdrop::works: return draw_works(view({200, 170}));
    case Backdrop::stars: return draw_stars(view({200, 70}));
    }
}

} // namespace danmaku

// Enemies and bosses: dark bodies with pale edges, so that bullets stand out in front of them.
#include "drawing.hpp"

namespace danmaku {
namespace {

using tama::toward;

/// Draws parts of one craft, in units of its radius and from its centre.
struct Pen {
    Canvas& canvas;
    Vec2 center;
    float scale;
    tama::Color edge;
    tama::Color body;

    float line() const { return canvas.in_terminal() ? 3.0F : 1.5F; }

    void plate(Vec2 at, Vec2 size, float angle) const {
        const Rect area = Rect::around(center + at * scale, size * scale);
        canvas.rect(area, body, angle);
        canvas.rect_outline(area, edge, line(), angle);
    }

    void bar(Vec2 at, Vec2 size, float angle, float opacity = 1) const {
        canvas.rect(Rect::around(center + at * scale, size * scale), edge.faded(opacity), angle);
    }

    void hub(float radius) const {
        canvas.disc(center, radius * scale, body);
        canvas.ring(center, radius * scale, edge, line());
    }

    /// Calls `part` with `count` headings, evenly round the circle.
    template <class Part>
    static void around(int count, float first, Part part) {
        for (int i = 0; i < count; ++i) part(first + 360 * progress(i, count));
    }
};

void draw_dart(const Pen& pen, float heading) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.bar(toward(heading + side * 125, 0.85F), {0.24F, 1.2F}, heading - side * 28, 0.8F);
    }
    pen.plate({}, {1.25F, 1.25F}, heading + 45);
    pen.bar(toward(heading, 0.2F), {0.36F, 0.36F}, heading + 45);
}

void draw_wheel(const Pen& pen, float time) {
    Pen::around(4, time * 3,
                [&](float angle) { pen.bar(toward(angle, 1.02F), {0.8F, 0.2F}, angle, 0.85F); });
    pen.plate({}, {1.2F, 1.2F}, -time * 2);
    pen.bar({}, {0.4F, 0.4F}, time * 3);
}

void draw_hulk(const Pen& pen, float time) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.plate({side * 1.15F, -0.2F}, {0.36F, 1.0F}, side * 10);
        pen.plate({side * 0.78F, 0.05F}, {0.5F, 1.5F}, side * 10);
    }
    pen.plate({}, {1.3F, 1.3F}, 45);
    pen.hub(0.45F);
    pen.bar({}, {0.34F, 0.34F}, time * 2);
}

void draw_bloom(const Pen& pen, float time) {
    const float breath = 0.08F * tama::sin_degrees(time * 3);
    Pen::around(8, -time * 0.5F, [&](float angle) {
        pen.bar(toward(angle, 1.5F + breath * 2), {0.16F, 0.16F}, angle + 45, 0.7F);
    });
    Pen::around(8, time * 0.6F, [&](float angle) {
        pen.plate(toward(angle, 0.88F + breath), {0.56F, 0.56F}, angle + 45);
    });
    pen.hub(0.66F);
    pen.plate({}, {0.66F, 0.66F}, -time);
    pen.bar({}, {0.28F, 0.28F}, time * 2);
}

void draw_gear(const Pen& pen, float time) {
    Pen::around(12, time * 0.5F,
                [&](float angle) { pen.plate(toward(angle, 1.1F), {0.3F, 0.42F}, angle); });
    pen.hub(1.02F);
    pen.hub(0.8F);
    Pen::around(4, 0, [&](float angle) { pen.bar(toward(angle, 0.66F), {0.06F, 0.2F}, angle); });
    pen.bar(toward(time * 3, 0.3F), {0.07F, 0.7F}, time * 3);
    pen.bar(toward(time / 4, 0.2F), {0.13F, 0.48F}, time / 4);
}

void draw_star(const Pen& pen, float time) {
    const float gleam = 0.15F * tama::sin_degrees(time * 4);
    Pen::around(4, time * 0.3F, [&](float angle) {
        pen.bar(toward(angle, 1.3F), {0.07F, 1.3F + gleam}, angle, 0.9F);
        pen.bar(toward(angle + 45, 1.15F), {0.05F, 0.6F - gleam}, angle + 45, 0.6F);
    });
    pen.plate({}, {1.45F, 1.45F}, time * 0.3F + 45);
    pen.plate({}, {1.3F, 1.3F}, -time * 0.7F);
    pen.plate({}, {0.8F, 0.8F}, time * 1.2F);
    pen.bar({}, {0.3F, 0.3F}, -time * 2);
}

} // namespace

tama::Color deepened(tama::Color color) {
    const int least = tama::min(color.r, tama::min(color.g, color.b));
    const int most = tama::max(color.r, tama::max(color.g, color.b));
    const auto part = [&](int value) {
        return 0.12F + 0.88F * progress(value - least, tama::max(most - least, 40));
    };
    return tama::rgb(part(color.r), part(color.g), part(color.b));
}

void draw_craft(Canvas& canvas, const Craft& craft) {
    const tama::Color edge = mix(craft.color, tama::white, 0.25F + 0.75F * craft.flash);
    const Pen pen{canvas, craft.at, craft.radius, edge,
                  mix(palette::night, edge, 0.22F + 0.5F * craft.flash)};
    const float time = craft.age;
    switch (craft.shape) {
    case Shape::dart: return draw_dart(pen, craft.heading);
    case Shape::wheel: return draw_wheel(pen, time);
    case Shape::hulk: return draw_hulk(pen, time);
    case Shape::bloom: return draw_bloom(pen, time);
    case Shape::gear: return draw_gear(pen, time);
    case Shape::star: return draw_star(pen, time);
    }
}

} // namespace danmaku

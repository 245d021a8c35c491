// Sprites have two pixels to a field unit. Bricks are grey, for the game to tint.
#include "../power.hpp"
#include "painting.hpp"

#include <initializer_list>

namespace art {
namespace {

using breakout::Power;

/// How much a box's rim faces the light, which is above and a little left: -1 to 1.
float rim_light(Vec2 at, Rect box, float rounding) {
    const Vec2 towards_light{-0.45F, -0.89F};
    return to_box(at + towards_light, box, rounding) - to_box(at, box, rounding);
}

float to_path(Vec2 point, std::initializer_list<Vec2> corners) {
    float nearest = 1000;
    for (const Vec2* corner = corners.begin(); corner + 1 != corners.end(); ++corner) {
        nearest = tama::min(nearest, to_segment(point, corner[0], corner[1]));
    }
    return nearest - 2.6F;
}

/// The distance to a power-up's sign, which is centred on the origin.
float to_sign(Power power, Vec2 at) {
    using tama::min;
    const Vec2 mirrored{tama::abs(at.x), at.y};
    const auto disc = [](Vec2 point, Vec2 center, float radius) {
        return distance(point, center) - radius;
    };
    const auto chevrons = [](Vec2 point) {
        return min(to_path(point, {{-13, -10}, {-3, 0}, {-13, 10}}),
                   to_path(point, {{3, -10}, {13, 0}, {3, 10}}));
    };
    switch (power) {
    case Power::wide:
        return min(to_path(mirrored, {{0, 0}, {24, 0}}),
                   to_path(mirrored, {{16, -9}, {25, 0}, {16, 9}}));
    case Power::narrow:
        return min(to_path(mirrored, {{7, 0}, {25, 0}}),
                   to_path(mirrored, {{15, -9}, {6, 0}, {15, 9}}));
    case Power::sticky:
        return min(disc(at, {0, -4}, 9), to_path(mirrored, {{0, 10}, {19, 10}, {19, 2}}));
    case Power::pass_through:
        return min(min(to_path(at, {{-24, 0}, {23, 0}}), to_path(at, {{15, -9}, {24, 0}, {15, 9}})),
                   to_path({at.x, tama::abs(at.y)}, {{-5, 8}, {-5, 13}}));
    case Power::multiball: return min(disc(mirrored, {18, 4}, 7), disc(at, {0, -4}, 7));
    case Power::slow: return to_path(mirrored, {{0, -12}, {10, -12}, {-10, 12}, {10, 12}, {0, 12}});
    case Power::extra_life:
        return min(to_segment(mirrored, {7, -5}, {6.5F, -4.5F}) - 8,
                   min(to_segment(mirrored, {10, -1}, {0, 10}) - 3.8F, disc(at, {0, 2}, 7)));
    case Power::fast: return chevrons(at);
    case Power::confuse:
        return min(to_path(at, {{-8, -7}, {-5, -12}, {4, -12}, {8, -8}, {7, -3}, {0, 1}, {0, 4}}),
                   disc(at, {0, 12}, 3.2F));
    }
    return 0;
}

/// Good capsules are bright pills. Bad ones are dark and pointed, to be told apart without colour.
void paint_capsule(Painting& painting, Power power, Rect cell) {
    const Color color = breakout::looks[power].color;
    const bool bad = is_bad(power);
    const Rect box = cell.grown(-2);
    painting.wash(cell, [&](Vec2 at) {
        const Vec2 offset = at - box.center();
        const float points = (tama::abs(offset.x) + 0.8F * tama::abs(offset.y) - box.w / 2) * 0.78F;
        const float edge = bad ? tama::max(to_box(at, box, 0), points) : to_box(at, box, box.h / 2);
        const Color top = tama::mix(color, tama::black, bad ? 0.6F : 0.05F);
        const Color body = tama::mix(top, tama::black, 0.45F * ramp(-18, 22, offset.y));
        const Color rim = bad ? color : tama::mix(color, tama::white, 0.6F);
        const Color face = tama::mix(body, rim, ramp(-4.5F, -3, edge));
        const Color shadowed =
            tama::mix(face, tama::black, 0.4F * ramp(2, -1, to_sign(power, offset - Vec2{0, 2})));
        return inside(edge, tama::mix(shadowed, tama::white, ramp(1, -1, to_sign(power, offset))));
    });
}

} // namespace

Painting brick() {
    Painting painting{106, 74};
    const Rect box = painting.bounds().grown(-2);
    painting.wash([&](Vec2 at) {
        const float edge = to_box(at, box, 8);
        const float gloss = 0.07F * ramp(1.5F, -1.5F, at.y - 34 + at.x * 0.12F);
        const float face = 0.9F - 0.2F * ramp(0, 74, at.y) + gloss;
        const float rim = 0.76F + 0.36F * rim_light(at, box, 8);
        return inside(edge, shade(tama::lerp(face, rim, ramp(-7, -5, edge))));
    });
    return painting;
}

Painting solid() {
    Painting painting{106, 74};
    const Rect box = painting.bounds().grown(-1);
    painting.wash([&](Vec2 at) {
        const float edge = to_box(at, box, 3);
        const float stripes = ramp(-0.2F, 0.2F, tama::sin_degrees((at.x + at.y) * 14));
        const float panel = ramp(1, -1, to_box(at, Rect::around(box.center(), {54, 40}), 3));
        const float plate = 0.56F - 0.14F * ramp(0, 74, at.y);
        const float face = tama::lerp(plate, 0.2F + 0.2F * stripes, panel);
        const float rim = 0.56F + 0.36F * rim_light(at, box, 3);
        return inside(edge, shade(tama::lerp(face, rim, ramp(-6, -4.5F, edge))));
    });
    for (const Vec2 rivet : {Vec2{16, 17}, Vec2{90, 17}, Vec2{16, 57}, Vec2{90, 57}}) {
        painting.wash([&](Vec2 at) {
            return inside(distance(at, rivet + Vec2{0.7F, 1.4F}) - 5.5F, shade(0.2F));
        });
        painting.wash([&](Vec2 at) {
            return inside(distance(at, rivet) - 4.5F, shade(0.8F - 0.05F * (at.y - rivet.y)));
        });
    }
    return painting;
}

Painting paddle() {
    Painting painting{200, 40};
    const Rect box = painting.bounds().grown(-0.5F);
    painting.wash([&](Vec2 at) {
        const float aside = tama::abs(at.x - 100);
        const Color steel = tama::hex(0xe4ecff);
        const Color paint = tama::mix(steel, tama::hex(0xff8a2a), ramp(67, 69, aside));
        const Color round = tama::mix(paint, tama::hex(0x1c2050), 0.7F * ramp(10, 48, at.y));
        const Color shiny = tama::mix(round, tama::white, 0.6F * ramp(5, 1, tama::abs(at.y - 7)));
        const float groove = ramp(2.5F, 1, tama::abs(aside - 68));
        return inside(to_box(at, box, 14), tama::mix(shiny, tama::hex(0x161a3c), groove));
    });
    const Rect lamp = Rect::around({100, 22}, {92, 8});
    painting.wash([&](Vec2 at) { return inside(to_box(at, lamp, 4) - 2.5F, tama::hex(0x1b2a58)); });
    painting.wash([&](Vec2 at) { return inside(to_box(at, lamp, 4), tama::hex(0x6ff0ff)); });
    return painting;
}

Painting ball() {
    Painting painting{50, 50};
    painting.wash([](Vec2 at) {
        const float turned_away = ramp(6, 44, distance(at, {18, 16}));
        const Color pearl = tama::mix(tama::white, tama::hex(0x8fa4dc), turned_away);
        const float edge = distance(at, {25, 25}) - 24.5F;
        return inside(edge, tama::mix(pearl, tama::hex(0xd8f8ff), 0.7F * ramp(-4, 0, edge)));
    });
    return painting;
}

Painting capsules() {
    Painting painting{96, 48 * static_cast<int>(breakout::all_powers.size())};
    for (const Power power : breakout::all_powers) {
        paint_capsule(painting, power, {0, 48 * static_cast<float>(power), 96, 48});
    }
    return painting;
}

Painting glow() {
    Painting painting{64, 64};
    painting.wash([](Vec2 at) {
        const float light = ramp(31, 0, distance(at, {32, 32}));
        return tama::white.faded(light * light);
    });
    return painting;
}

} // namespace art

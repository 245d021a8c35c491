#include "figures.hpp"

#include <array>

namespace stones {

namespace {

using tama::Canvas;
using tama::Color;
using tama::hex;
using tama::Vec2;

constexpr Color beak_color = hex(0xff9b3d);
constexpr Color stone_color = hex(0xc9ced9);
constexpr Color stone_shade = hex(0x8d94aa);
constexpr Color wood_color = hex(0xb9773f);
constexpr Color band_color = hex(0xe8574f);

tama::Texture make_leaf(tama::Setup& setup) {
    constexpr tama::Vec2i size{32, 64};
    std::array<Color, static_cast<std::size_t>(size.x) * size.y> pixels;
    for (int y = 0; y < size.y; ++y) {
        const float along = (static_cast<float>(y) + 0.5F) / size.y * 2 - 1;
        const float half_width = (1 - along * along) * (size.x / 2.0F - 1);
        for (int x = 0; x < size.x; ++x) {
            const float across = tama::abs(static_cast<float>(x) + 0.5F - size.x / 2.0F);
            pixels[y * size.x + x] = tama::white.faded((half_width - across) / 2 + 0.5F);
        }
    }
    return setup.texture(size, pixels);
}

} // namespace

Plumage plumage(Species species) {
    switch (species) {
    case Species::finch: return {hex(0xffd84d), hex(0xf2a33c), 3.6F};
    case Species::swift: return {hex(0x6fe3f5), hex(0x3fa9e0), 4.8F};
    case Species::hummingbird: return {hex(0x5ff0a0), hex(0xff7ad9), 11, 0.75F, 0.8F, 2};
    case Species::hawk: return {hex(0xf0b183), hex(0xc4683f), 1.1F, 1.15F, 1.3F, 0.7F};
    case Species::gull: return {hex(0xffffff), hex(0x8fa3bf), 1.3F, 1, 1.55F, 1.2F};
    case Species::crow: return {hex(0x9484dc), hex(0x6555b0), 2.6F, 1.1F, 1.1F, 1.3F};
    case Species::owl: return {hex(0xe9cfa0), hex(0xa97f52), 1.9F, 1.1F, 1.15F, 0.5F};
    case Species::dove: break;
    }
    return {hex(0xffffff), hex(0xd3d9f2), 2.4F};
}

void draw_dot(Canvas& canvas, Vec2 at, Color color, tama::Vec2i offset) {
    const float side = terminal_dot(canvas);
    const Vec2 corner =
        Vec2{tama::floor(at.x / side), tama::floor(at.y / side)} + offset.as<float>();
    canvas.rect({corner.x * side, corner.y * side, side, side}, color);
}

Figures::Figures(tama::Setup& setup) : leaf_(make_leaf(setup)) {}

void Figures::actor(Canvas& canvas, const View& view, Id id, const Seen& seen) const {
    const Vec2 at = view.place(canvas, seen.body);
    if (!canvas.bounds().grown(40).contains(at)) return;
    if (seen.kind == Kind::stone) {
        stone(canvas, at - Vec2{0, 3 * view.zoom()}, view.zoom(), at.x * 4);
        return;
    }

    if (seen.kind == Kind::bird && seen.species == Species::owl && seen.body.velocity.x == 0) {
        return perched_owl(canvas, at, seen.body.velocity.y > 0);
    }

    const Plumage colors = plumage(seen.species);
    const double hurry = seen.kind == Kind::bird ? 1 : 2;
    const double age = canvas.between(seen.age - 1.0 / tama::ticks_per_second, seen.age);
    // Birds of a pair would look mechanical if they beat in step.
    const double beat = age * colors.beats * hurry + static_cast<double>(id) * 0.37;
    Pose pose{.at = at,
              .zoom = view.zoom() * colors.size,
              .facing = seen.body.velocity.x < 0 ? -1.0F : 1.0F,
              .wings = static_cast<float>(tama::sin_degrees(beat * 360))};
    if (seen.kind == Kind::struck_bird) {
        pose.angle = static_cast<float>(age) * -520;
        pose.wings = 0.8F;
    } else if (seen.species == Species::hummingbird) {
        pose.angle = -25;
    } else {
        const Vec2d velocity = seen.body.velocity;
        pose.angle = static_cast<float>(-tama::atan2_degrees(velocity.y, tama::abs(velocity.x)));
    }
    bird(canvas, pose, colors);
}

void Figures::bird(Canvas& canvas, const Pose& pose, const Plumage& colors) const {
    if (is_coarse(canvas)) {
        const auto dot = [&](float ahead, float down, Color color) {
            const Vec2 turned = Vec2{ahead, down}.rotated(tama::floor(pose.angle / 90 + 0.5F) * 90);
            draw_dot(canvas, pose.at, color, Vec2{turned.x * pose.facing, turned.y}.as<int>());
        };
        const float up = pose.wings > 0 ? -1 : 1;
        for (const float ahead : {-2.0F, -1.0F, 0.0F, 1.0F}) dot(ahead, 0, colors.body);
        dot(2, 0, beak_color);
        dot(0, up, colors.wing);
        dot(-1, up, colors.wing);
        if (tama::abs(pose.wings) > 0.6F) dot(-1, 2 * up, colors.wing);
        return;
    }

    const auto point = [&](float ahead, float down) {
        const Vec2 turned = Vec2{ahead, down + pose.wings * 1.5F}.rotated(pose.angle) * pose.zoom;
        return pose.at + Vec2{turned.x * pose.facing, turned.y};
    };
    const auto part = [&](Vec2 from, Vec2 to, float width, Color color) {
        feather(canvas, from, to, width * pose.zoom, color);
    };
    const float lift = -pose.wings * 26 * colors.span;
    part(point(3, 0), point(4, lift * 0.85F - 3), 10, mix(colors.wing, hex(0x3a3470), 0.4F));
    part(point(-7, 0), point(-27, -5), 6, colors.wing);
    part(point(-7, 0), point(-26, 3), 6, colors.wing);
    part(point(12, -4), point(17 + 8 * colors.beak, -2), 5, beak_color);
    part(point(-17, 0), point(17, 0), 16, colors.body);
    canvas.disc(point(12, -4), 6 * pose.zoom, colors.body);
    canvas.disc(point(14, -5), 1.4F * pose.zoom, hex(0x1b1830));
    part(point(0, 0), point(-15, lift * 0.7F - 2), 9, colors.wing);
    part(point(4, 0), point(-8, lift - 2), 12, colors.wing);
}

void Figures::perched_owl(Canvas& canvas, Vec2 at, bool awake) const {
    const Plumage colors = plumage(Species::owl);
    if (is_coarse(canvas)) {
        for (int dot = 0; dot < 9; ++dot) {
            const bool eye = dot == 0 || dot == 2;
            draw_dot(canvas, at,
                     !eye    ? colors.body
                     : awake ? tama::yellow
                             : colors.wing,
                     {dot % 3 - 1, dot / 3 - 1});
        }
        return;
    }
    Canvas owl = canvas.placed(at);
    owl.fill(tama::Outline::ellipse({0, 3}, {14, 16}), colors.wing);
    owl.fill(tama::Outline::ellipse({0, 7}, {8, 11}), colors.body);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 eye{side * 5.5F, -8};
        owl.fill({{side * 13, -21}, {side * 13, -4}, {0, -4}, {0, -15}}, colors.wing);
        owl.disc(eye, 6, awake ? tama::yellow : colors.body);
        if (awake) owl.disc(eye, 2.6F, hex(0x1b1830));
        if (!awake) owl.stroke(tama::Outline::arc(eye, 3, 100, 160), hex(0x1b1830), {1.4F});
    }
    owl.fill({{-2.5F, -5}, {2.5F, -5}, {0, 1}}, beak_color);
    owl.text(awake ? "!" : "z", {20, -22}, {awake ? 22.0F : 13.0F, awake ? tama::yellow : dim});
}

void Figures::feather(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color) const {
    canvas.sprite(
        leaf_, (from + to) / 2,
        {.size = {width, distance(from, to)}, .tint = color, .angle = (to - from).heading()});
}

void Figures::emblem(Canvas& canvas, Vec2 at, Color color) const {
    feather(canvas, at + Vec2{-12, 1}, at + Vec2{9, 3}, 8, color);
    feather(canvas, at + Vec2{2, 4}, at + Vec2{-5, -11}, 7, color);
    feather(canvas, at + Vec2{5, 0}, at + Vec2{14, 1}, 3, color);
    canvas.disc(at + Vec2{6, 0}, 3.4F, color);
}

void Figures::stone(Canvas& canvas, Vec2 at, float zoom, float angle) const {
    if (is_coarse(canvas)) {
        const float half = terminal_dot(canvas) / 2;
        for (const tama::Vec2i offset : {tama::Vec2i{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            draw_dot(canvas, at - Vec2{half, half}, offset.y == 0 ? stone_color : stone_shade,
                     offset);
        }
        return;
    }
    // Three overlapping lumps, which turn with the stone under a light that does not.
    const auto lumps = [&](Vec2 center, float radius, Color color) {
        for (const float turn : {0.0F, 100.0F, 225.0F}) {
            canvas.disc(center + tama::toward(angle + turn, (2.8F - turn / 200) * zoom),
                        radius * zoom, color);
        }
    };
    lumps(at, 5.8F, stone_shade);
    lumps(at - Vec2{0.8F, 1.2F} * zoom, 4.5F, stone_color);
}

void Figures::sling(Canvas& canvas, Aim aim, bool loaded, float twang) const {
    const Vec2 rest = View{}.place(sling_position);
    const Vec2 fork = rest + Vec2{0, 28};
    const Vec2 back = rest + Vec2{13, -2};
    const Vec2 front = rest + Vec2{-13, -2};
    const Vec2 behind = tama::toward(static_cast<float>(270 - aim.angle));
    const float drawn = loaded ? 14 + 36 * static_cast<float>(aim.power()) : 4;
    const float swing = 22 * tama::cos_degrees((1 - twang) * 1000);
    const Vec2 pouch = rest + behind * tama::lerp(drawn, -swing, twang);

    const bool shows_stone = loaded && twang < 0.5F;
    if (is_coarse(canvas)) {
        canvas.line(rest, pouch, band_color, 4);
        for (int down = 2; down < 7; ++down) draw_dot(canvas, rest, wood_color, {0, down});
        for (const int side : {-1, 1}) {
            for (const int down : {-1, 0, 1}) draw_dot(canvas, rest, wood_color, {side, down});
        }
        if (shows_stone) stone(canvas, pouch);
        return;
    }

    const auto limb = [&](Vec2 from, Vec2 to, float width, Color color) {
        canvas.line(from, to, color, width);
        canvas.disc(to, width / 2, color);
    };
    limb(fork, back, 6, mix(wood_color, tama::black, 0.25F));
    limb(back, pouch, 2.5F, mix(band_color, tama::black, 0.25F));
    limb({rest.x, ground_line + 4}, fork, 8, wood_color);
    limb(fork, front, 6, wood_color);
    limb(front, pouch, 2.5F, band_color);
    if (shows_stone) stone(canvas, pouch);
}

} // namespace stones

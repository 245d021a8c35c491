#include "scenery.hpp"

#include "figures.hpp"

namespace stones {

namespace {

using tama::Canvas;
using tama::Color;
using tama::hex;
using tama::Vec2;

enum LandIndex : std::uint8_t { meadow, downs, ruins, peaks };

/// A range of hills, made of waves.
struct Ridge {
    float level = 0; ///< of its valleys
    float height = 0;
    float phase = 0;
    bool jagged = false;

    Vec2 at(float x) const {
        const auto wave = [&](float degrees) {
            return jagged ? tama::abs(tama::wrap(degrees / 180, 2.0F) - 1)
                          : tama::sin_degrees(degrees) / 2 + 0.5F;
        };
        const float steep = jagged ? 2.25F : 1;
        return {x, level - height * (0.8F * wave(x * 0.5F * steep + phase) +
                                     0.2F * wave(x * 1.25F * steep + 2 * phase))};
    }
};

struct Land {
    std::string_view name;
    std::array<Color, 9> sky; ///< dark where the birds fly, so that they stand out
    Vec2 sun;
    float sun_radius = 0;
    Color sun_color;
    Ridge far;
    Color far_color, near_color, grass;
    std::array<Color, 5> in_terminal; ///< sky from the top and far hills, of the 256 colours
};

constexpr Ridge near_ridge{416, 30, 20};

constexpr std::array<Land, 4> all_lands{{
    {"Meadow",
     {hex(0x141633), hex(0x191c41), hex(0x232352), hex(0x322a62), hex(0x48326f), hex(0x73407a),
      hex(0xc46670), hex(0xffb36b), hex(0xffd08a)},
     {590, 366},
     36,
     hex(0xffe3a3),
     {394, 52, 60},
     hex(0x69406f),
     hex(0x372d57),
     hex(0x2f6b55),
     {hex(0x00005f), hex(0x5f0087), hex(0xaf5f87), hex(0xff875f), hex(0x5f005f)}},
    {"Downs",
     {hex(0x123564), hex(0x174478), hex(0x1d558b), hex(0x26689c), hex(0x377fab), hex(0x5a9cba),
      hex(0x93c1c4), hex(0xdfe0b8), hex(0xfff0c0)},
     {250, 330},
     26,
     hex(0xfffbe0),
     {392, 66, 200},
     hex(0x4f8f8c),
     hex(0x2c6a62),
     hex(0x3f9160),
     {hex(0x005f87), hex(0x0087af), hex(0x5fafaf), hex(0xafd7af), hex(0x5f8787)}},
    {"Ruins",
     {hex(0x090b20), hex(0x0c1029), hex(0x101635), hex(0x151d42), hex(0x1b2750), hex(0x24345f),
      hex(0x324872), hex(0x496587), hex(0x62809a)},
     {690, 270},
     30,
     hex(0xc3cfec),
     {390, 44, 310},
     hex(0x28365c),
     hex(0x171f3c),
     hex(0x27504f),
     {hex(0x121212), hex(0x00005f), hex(0x005f87), hex(0x5f87af), hex(0x303030)}},
    {"Peaks",
     {hex(0x071420), hex(0x081b2a), hex(0x0a2434), hex(0x0d2f3f), hex(0x133b4c), hex(0x21485e),
      hex(0x45557a), hex(0x86648e), hex(0xc4839a)},
     {},
     0,
     tama::transparent,
     {420, 150, 45, true},
     hex(0x34456e),
     hex(0x1c2847),
     hex(0xb4c8e4),
     {hex(0x121212), hex(0x005f5f), hex(0x5f5f87), hex(0x875f87), hex(0x444444)}},
}};

void draw_ridge(Canvas& canvas, const Ridge& ridge, float width, const tama::Paint& paint) {
    constexpr int steps = 100;
    std::array<Vec2, steps + 3> corners{{{width, ground_line}, {0, ground_line}}};
    for (int step = 0; step <= steps; ++step) {
        corners[step + 2] = ridge.at(width * static_cast<float>(step) / steps);
    }
    canvas.fill(corners, paint);
}

void draw_far_tree(Canvas& canvas, Vec2 foot, float size, Color color) {
    canvas.line(foot + Vec2{0, 2}, foot - Vec2{0, size}, color, size / 5);
    canvas.disc(foot + Vec2{0, -1.35F} * size, size * 0.55F, color);
    canvas.disc(foot + Vec2{-0.42F, -0.95F} * size, size * 0.42F, color);
    canvas.disc(foot + Vec2{0.42F, -0.98F} * size, size * 0.45F, color);
}

void draw_fir(Canvas& canvas, Vec2 foot, float size, Color color) {
    Canvas fir = canvas.placed(foot, 0, size / 10);
    fir.fill({{0, -22}, {5, -10}, {2, -10}, {7, 2}, {-7, 2}, {-2, -10}, {-5, -10}}, color);
}

void draw_mill(Canvas& canvas, Vec2 foot, float size, Color color, float turned) {
    Canvas mill = canvas.placed(foot, 0, size / 10);
    mill.fill({{-5, 2}, {-3, -15}, {0, -18}, {3, -15}, {5, 2}}, color);
    for (const float sail : {0.0F, 90.0F, 180.0F, 270.0F}) {
        mill.placed({0, -14}, turned + sail).fill({{0, 0}, {0, -13}, {3, -13}, {2.4F, -3}}, color);
    }
}

void draw_arch(Canvas& canvas, Vec2 foot, float size, Color color) {
    Canvas arch = canvas.placed(foot, 0, size / 10);
    tama::Outline stones;
    stones.move_to({-7, 3}).line_to({-7, -19}).line_to({1, -19}).line_to({2, -16}).line_to(
        {7, -14});
    stones.line_to({7, 3})
        .line_to({4, 3})
        .line_to({4, -9})
        .arc_around({0, -9}, -180)
        .line_to({-4, 3});
    arch.fill(stones, color);
}

/// Flat bands in colours that a 256-colour terminal has exactly; it would stripe a gradient.
/// Stars and clouds are left out, as they would pass for dots of the guide.
void draw_terminal_sky(Canvas& canvas, const Land& land) {
    constexpr std::array<float, 4> tops{0, 290, 330, 360};
    for (std::size_t band = 0; band < tops.size(); ++band) {
        canvas.rect({0, tops[band], field.x, ground_line - tops[band]}, land.in_terminal[band]);
    }
    if (land.sun.y > tops.back()) canvas.disc(land.sun, land.sun_radius * 1.25F, hex(0xffd787));
}

/// A column of whole dots at a time, since a blended rim would fall between the palette's colours.
void draw_terminal_ridge(Canvas& canvas, const Ridge& ridge, Color color) {
    const float dot = terminal_dot(canvas);
    const auto columns = static_cast<int>(field.x / dot + 1);
    for (int column = 0; column < columns; ++column) {
        const float left = static_cast<float>(column) * dot;
        const float top = tama::floor(ridge.at(left + dot / 2).y / dot + 0.5F) * dot;
        canvas.rect({left, top, dot, ground_line - top + dot}, color);
    }
}

} // namespace

std::string_view land_name(int land) { return all_lands[land].name; }

Scenery::Scenery(tama::Setup& setup) {
    for (std::size_t land = 0; land < skies_.size(); ++land) {
        const auto& colors = all_lands[land].sky;
        skies_[land] = setup.texture({1, static_cast<int>(colors.size())}, colors,
                                     {.wrap_x = tama::Wrap::clamp, .wrap_y = tama::Wrap::clamp});
    }
}

void Scenery::draw_behind(Canvas& canvas, int land) const {
    const Land& look = all_lands[land];
    if (canvas.in_terminal()) {
        draw_terminal_sky(canvas, look);
        draw_terminal_ridge(canvas, look.far, look.in_terminal.back());
        draw_terminal_ridge(canvas, near_ridge, hex(0x262626));
        return;
    }

    const tama::Rect sky{0, 0, field.x, ground_line};
    canvas.sprite(skies_[land], sky.center(), {.size = sky.size()});
    if (land != downs) draw_stars(canvas);
    if (land == peaks) {
        draw_aurora(canvas);
    } else {
        const float halo = look.sun_radius * 3;
        canvas.fill(tama::Outline::ellipse(look.sun, {halo, halo}),
                    tama::Paint::radial(look.sun, halo,
                                        {look.sun_color.faded(0.6F), look.sun_color.faded(0.16F),
                                         look.sun_color.faded(0)}));
        canvas.disc(look.sun, look.sun_radius, look.sun_color);
        draw_clouds(canvas, land);
    }
    draw_hills(canvas, land, field.x);
    draw_gusts(canvas);
}

void Scenery::draw_hills(Canvas& canvas, int land, float width) const {
    const Land& look = all_lands[land];
    if (land == peaks) {
        draw_ridge(canvas, look.far, width,
                   tama::Paint::linear({0, 275}, {0, 370},
                                       {hex(0xb9cdea), hex(0x566a98), look.far_color}));
    } else {
        draw_ridge(canvas, look.far, width, look.far_color);
    }
    draw_ridge(canvas, near_ridge, width, look.near_color);
    for (const auto [x, size] :
         {Vec2{214, 17}, {246, 12}, {716, 24}, {762, 15}, {1300, 22}, {1900, 25}}) {
        if (x > width) break;
        const Vec2 foot = near_ridge.at(x);
        if (land == peaks) {
            draw_fir(canvas, foot, size, look.near_color);
        } else if (land == meadow || size < 16) {
            draw_far_tree(canvas, foot, size, look.near_color);
        } else if (land == downs) {
            draw_mill(canvas, foot, size * 1.4F, look.near_color, blown_ / 3 + seconds() * 10 + x);
        } else {
            draw_arch(canvas, foot, size * 1.4F, look.near_color);
        }
    }
}

void Scenery::draw_strip(Canvas& canvas, tama::Rect area, int land) const {
    canvas.sprite(skies_[land], area.center(), {.size = area.size(), .part = {0, 2, 1, 7}});
    constexpr float scale = 0.4F;
    Canvas horizon =
        canvas.clipped(area).placed({0, area.bottom() - ground_line * scale}, 0, scale);
    draw_hills(horizon, land, area.w / scale);
    canvas.rect(area, hex(0x0d0a1a).faded(0.2F));
}

void Scenery::draw_stars(Canvas& canvas) const {
    tama::Random layout{7};
    for (int star = 0; star < 60; ++star) {
        const Vec2 at = layout.point_in({0, 0, field.x, 220});
        const float twinkle = tama::sin_degrees(seconds() * layout.between(40, 120) + at.x);
        const float brightness = (1 - at.y / 240) * (0.4F + 0.2F * twinkle);
        canvas.disc(at, layout.between(0.6F, 1.2F), tama::white.faded(brightness));
    }
}

void Scenery::draw_clouds(Canvas& canvas, int land) const {
    const auto& sky = all_lands[land].sky;
    tama::Random layout{12};
    for (int cloud = 0; cloud < 5; ++cloud) {
        const float height = 200 + 28 * static_cast<float>(cloud);
        const float drift =
            (seconds() + blown_ / 40) * layout.between(2, 6) + 370 * static_cast<float>(cloud);
        const Vec2 at{tama::wrap(drift, field.x + 300) - 150, height};
        const Color color = mix(sky[4 + cloud / 2], sky.back(), 0.18F);
        for (const float row : {0.0F, 7.0F}) {
            const Vec2 middle = at + Vec2{layout.between(-30, 30), row};
            const Vec2 half{layout.between(30, 70), 0};
            canvas.line(middle - half, middle + half, color, 8);
            canvas.disc(middle - half, 4, color);
            canvas.disc(middle + half, 4, color);
        }
    }
}

/// A curtain of light, brightest just above its hem.
void Scenery::draw_aurora(Canvas& canvas) const {
    constexpr int folds = 32;
    const auto pleat = [&](int fold) {
        const float x = field.x * static_cast<float>(fold) / folds;
        const float hem = 215 - x / 9 + 26 * tama::sin_degrees(x * 0.7F + seconds() * 9);
        const float glow = 0.24F + 0.1F * tama::sin_degrees(x * 3.1F - seconds() * 25);
        return std::array<tama::Vertex, 3>{{{{x, hem - 85}, hex(0x6a7dff).faded(0)},
                                            {{x, hem - 10}, hex(0x4dffb8).faded(glow)},
                                            {{x, hem}, hex(0x4dffb8).faded(0)}}};
    };
    for (int fold = 0; fold < folds; ++fold) {
        const auto [a, b, c] = pleat(fold);
        const auto [d, e, f] = pleat(fold + 1);
        canvas.mesh(std::array{a, b, d, d, b, e, b, c, e, e, c, f});
    }
}

/// Streaks as long as the wind is strong.
void Scenery::draw_gusts(Canvas& canvas) const {
    if (wind_ == 0) return;
    tama::Random layout{21};
    for (int streak = 0; streak < 22; ++streak) {
        const Vec2 start = layout.point_in({0, 60, field.x + 200, 340});
        const float x =
            tama::wrap(start.x + blown_ * layout.between(0.8F, 1.6F), field.x + 200) - 100;
        const Vec2 at{x, start.y + 6 * tama::sin_degrees(x + start.x)};
        canvas.line(at, at - Vec2{wind_ * 9, 0}, tama::white.faded(0.17F), 1.3F);
    }
}

void Scenery::draw_ground(Canvas& canvas, int land) const {
    const Color grass = all_lands[land].grass;
    canvas.rect({0, ground_line, field.x, field.y - ground_line}, hex(0x14232b));
    canvas.rect({0, ground_line, field.x, 10},
                hex(land == peaks ? 0xafd7ff : 0x00875f)); // in a terminal's palette

    Canvas turf = canvas.ornament();
    turf.rect({0, ground_line, field.x, 10}, grass);
    tama::Random layout{3};
    for (int blade = 0; blade < (land == peaks ? 30 : 130); ++blade) {
        const Vec2 root{layout.between(0, field.x), ground_line + 2};
        const float lean = layout.between(-20, 20) + sway(root.x);
        turf.line(root, root + tama::toward(lean, layout.between(5, 11)), grass, 1.5F);
    }
}

} // namespace stones

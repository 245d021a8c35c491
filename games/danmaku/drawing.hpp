#pragma once

#include "palette.hpp"
#include "world.hpp"

#include <tama/canvas.hpp>
#include <tama/easing.hpp>
#include <tama/figures.hpp>
#include <tama/text.hpp>

namespace danmaku {

/// How an enemy or a boss is drawn.
struct Craft {
    Shape shape = Shape::dart;
    Vec2 at{};
    float radius = 10;
    float heading = 180; ///< degrees
    float age = 0;       ///< ticks, which turn its parts
    tama::Color color{};
    float flash = 0; ///< 0 to 1
};

/// In a world that has `stopped`, only the effects still move.
void draw_world(Canvas& canvas, const World& world, bool stopped);
void draw_ships_and_fire(Canvas& canvas, const World& world, bool stopped);
void draw_panel(Canvas& canvas, const World& world);

/// Near things shift more than far ones as the `eye` moves across the field.
void draw_backdrop(Canvas& canvas, const Stage& stage, float time, float eye);

void draw_boss(Canvas& canvas, const Boss& boss, tama::Color color);
void draw_boss_status(Canvas& canvas, const Boss& boss, tama::Color color);
void draw_plate(Canvas& canvas, const Plate& plate, tama::Color color, float opacity);
void draw_lasers(Canvas& canvas, const Lasers& lasers);
void draw_bullets(Canvas& canvas, const tama::Bullets& bullets, const Rules& rules);
void draw_blast(Canvas& canvas, const Blast& blast, const Rules& rules);
void draw_effects(Canvas& canvas, const Effects& effects);
void draw_craft(Canvas& canvas, const Craft& craft);

/// A stage's greyish colour, as deep water or a fire would have it.
tama::Color deepened(tama::Color color);

/// The difficulty's name, in its colour.
void draw_difficulty(Canvas& canvas, Difficulty difficulty, Vec2 at, tama::TextStyle style);

inline tama::Text frame_rate_text(const tama::Host& host) {
    return tama::Text{"fps:", tama::Fixed{host.frame_rate, 1}};
}

/// A canvas that adds light, which a terminal does without.
inline Canvas light_on(const Canvas& canvas) {
    return canvas.ornament().blended(tama::Blend::additive);
}

/// A count of ticks as this frame sees it, which may be between two of them.
inline float shown_age(const Canvas& canvas, int age) { return canvas.between(age - 1, age); }

inline Rect square_at(Vec2 center, float side) { return Rect::around(center, {side, side}); }

/// An opacity that rises over the first `fade` ticks of `length`, and falls over the last.
inline float fade_in_out(int age, int length, int fade) {
    return progress(tama::min(age, length - age), fade);
}

/// `style`, made smaller if `text` would be wider than `width`.
inline tama::TextStyle fitted(const Canvas& canvas, std::string_view text, float width,
                              tama::TextStyle style) {
    style.size *= tama::min(width / tama::max(canvas.measure(text, style).x, 1), 1);
    return style;
}

} // namespace danmaku

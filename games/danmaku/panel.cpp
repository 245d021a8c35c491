#include "drawing.hpp"

namespace danmaku {
namespace {

using tama::Text;

constexpr float left_edge = panel.x + 20;
constexpr float right_edge = panel.right() - 20;
constexpr float marks_x = panel.x + 100;

void draw_label(Canvas& canvas, std::string_view label, float y) {
    canvas.text(label, {left_edge, y}, {.size = 15, .color = palette::label});
}

void draw_value(Canvas& canvas, std::string_view label, const Text& value, float y,
                tama::Color color = tama::white, float size = 17) {
    draw_label(canvas, label, y);
    canvas.text(value, {right_edge, y},
                {.size = size, .color = color, .align = tama::Align::right});
}

void draw_rule(Canvas& canvas, float y) {
    canvas.ornament().rect({left_edge, y, right_edge - left_edge, 1}, palette::rule);
}

void draw_stock(Canvas& canvas, const World& world) {
    const std::string_view lives = world.drill() ? "Tries" : "Lives";
    if (canvas.in_terminal()) {
        draw_value(canvas, lives, Text{world.lives}, 170);
        draw_value(canvas, "Bombs", Text{world.bombs}, 194, palette::blast);
    } else {
        draw_label(canvas, lives, 170);
        draw_label(canvas, "Bombs", 194);
        const int places = world.rules->ship.most_in_stock;
        for (int i = 0; i < places; ++i) {
            const float x = marks_x + 6 + (right_edge - marks_x + 4) * progress(i, places);
            const bool life = i < world.lives;
            const bool bomb = i < world.bombs;
            canvas.rect(square_at({x, 170}, life ? 9 : 3), life ? palette::hull : palette::rule,
                        45);
            canvas.disc({x, 194}, bomb ? 5.5F : 2, bomb ? palette::blast : palette::rule);
        }
    }

    // One segment for each level of the gun, filling as the next is earned.
    draw_label(canvas, "Power", 218);
    const std::vector<GunLevel>& levels = world.rules->gun.levels;
    const float width = (right_edge - marks_x + 4) / static_cast<float>(levels.size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const int from = i == 0 ? -1 : levels[i - 1].power;
        const float share = progress(world.power - from, tama::max(levels[i].power - from, 1));
        const Rect segment{marks_x + width * static_cast<float>(i), 214, width - 4, 8};
        canvas.rect(segment, palette::rule);
        canvas.rect({segment.x, segment.y, segment.w * share, segment.h},
                    palette::item.faded(share < 1 ? 0.5F : 1));
    }
}

void draw_boss_lines(Canvas& canvas, const Boss& boss, const PhaseRecord* kept) {
    const BossPlan& plan = *boss.plan;
    if (!plan.name.empty()) {
        draw_value(canvas, plan.name.size() <= 14 ? std::string_view{plan.name} : "Phase",
                   Text{boss.phase_index + 1, "/", plan.phases.size()}, 330);
    }
    if (boss.state > Boss::State::fighting) return;
    draw_value(canvas, "Bonus", boss.clean ? Text{boss.bonus()} : Text{"lost"}, 350,
               boss.clean ? palette::gold : palette::label);
    if (kept && kept->clean > 0)
        draw_value(canvas, "Record", Text{kept->best}, 370, palette::label);
}

/// Where keys are toggles, nothing but this tells the player how they stand.
void draw_keys(Canvas& canvas, const World& world) {
    const tama::Host& host = canvas.host();
    if (host.touch) {
        draw_label(canvas, "Drag anywhere to fly", 410);
        return draw_label(canvas, "and to fire", 432);
    }
    const auto key = [&](tama::Action action, std::string_view name, bool Ship::* on, float y) {
        Text keys;
        Text states;
        for (const Ship& ship : world.ships) {
            const std::string_view parting = ship.player > 0 ? "/" : "";
            keys.add(parting).add(host.key_label(action, ship.player));
            if (on && !host.key_releases) states.add(parting).add(ship.*on ? "ON" : "off");
        }
        draw_value(canvas, Text{keys, " ", name}, states, y);
    };
    key(tama::Action::fire, "fire", &Ship::firing, 410);
    key(tama::Action::slow, "slow", &Ship::slow, 432);
    if (!world.drill()) key(tama::Action::bomb, "bomb", nullptr, 454);
}

} // namespace

void draw_difficulty(Canvas& canvas, Difficulty difficulty, Vec2 at, tama::TextStyle style) {
    constexpr std::array<std::string_view, 4> names{"EASY", "NORMAL", "HARD", "LUNATIC"};
    constexpr std::array colors{palette::item, tama::cyan, tama::orange, palette::accent};
    style.color = colors[static_cast<std::size_t>(difficulty)];
    style.weight = tama::Weight::bold;
    canvas.text(names[static_cast<std::size_t>(difficulty)], at, style);
}

void draw_panel(Canvas& canvas, const World& world) {
    const tama::Host& host = canvas.host();
    canvas.rect(panel, palette::panel);
    canvas.rect({panel.x, panel.y, 2, panel.h}, mix(palette::panel, world.stage().color, 0.45F));

    canvas.text(Text{world.endless() ? "Wave " : "Stage ", world.stage_number}, {left_edge, 34},
                {.size = 22, .weight = tama::Weight::light});
    draw_difficulty(canvas, world.campaign->difficulty, {right_edge, 34},
                    {.size = 15, .align = tama::Align::right});
    draw_rule(canvas, 60);

    const bool leading = host.best_score > 0 && world.score > host.best_score;
    draw_value(canvas, "Best", Text{tama::Padded{tama::max(host.best_score, world.score), 8}}, 86,
               leading ? palette::gold : palette::label);
    draw_value(canvas, "Score", Text{tama::Padded{world.score, 8}}, 114, tama::white, 26);
    draw_rule(canvas, 144);

    draw_stock(canvas, world);
    draw_value(canvas, "Graze", Text{world.record.graze}, 258);
    draw_value(canvas, "Gem value", Text{world.gem_value()}, 282);
    draw_rule(canvas, 308);
    if (world.boss) draw_boss_lines(canvas, *world.boss, world.record_of(world.boss->phase()));
    draw_rule(canvas, 390);

    if (host.overlay != tama::Overlay::title) draw_keys(canvas, world);
    canvas.text(frame_rate_text(host), {right_edge, 454},
                {.size = 15, .color = palette::label, .align = tama::Align::right});
}

} // namespace danmaku

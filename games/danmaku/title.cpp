#include "title.hpp"

#include "drawing.hpp"

#include <tama/setup.hpp>
#include <tama/tick.hpp>

namespace danmaku {
namespace {

using tama::Action;

constexpr Vec2 emblem_at{490, 240};
constexpr Rect menu_area{0, 0, 320, 480};

/// Moves a choice on by the keys just pressed, round from its last to its first.
bool turn(std::size_t& choice, std::size_t count, const tama::Input& input, Action back,
          Action forward) {
    if (input.pressed(back) == input.pressed(forward)) return false;
    choice = (choice + (input.pressed(forward) ? 1 : count - 1)) % count;
    return true;
}

} // namespace

Title::Title(tama::Setup& setup, const Options& given)
    : rules_(load_rules(setup)), music_(setup.tune("music/title.toml")),
      click_(setup.sound({tama::Wave::triangle, 880, 1320, 0.06F, 0.3F})),
      bullets_({.styles = rules_->styles, .bounds = {280, -20, 380, 520}, .reserve = 1500}),
      difficulty_(static_cast<std::size_t>(given.difficulty)) {
    if (given.stage.given()) {
        modes_ = {{"Your stage", given}};
    } else if (given.patterns.given()) {
        modes_ = {{"Your patterns", given}};
    } else if (given.phase > 0) {
        modes_ = {{"Practice boss phase " + std::to_string(given.phase), given}};
    } else {
        modes_ = {{"Full game", {}}};
        for (int stage = 1; stage <= stage_count; ++stage) {
            modes_.push_back({"Practice stage " + std::to_string(stage), {.practice = stage}});
        }
        modes_.push_back({"Endless", {.endless = true}});
        mode_ = given.endless ? modes_.size() - 1 : static_cast<std::size_t>(given.practice);
    }

    bullets_.rank = rules_->ranks[difficulty_];
    bullets_.start(load_pattern(setup, "title.xml", rules_->style_choice()),
                   {.at = emblem_at, .loop = true});
    for (int tick = 0; tick < ticks_in(5); ++tick) bullets_.update(setup.random);
}

std::optional<Options> Title::update(Tick& tick) {
    const tama::Input& input = tick.input;
    if (turn(mode_, modes_.size(), input, Action::up, Action::down)) tick.play(click_);
    if (turn(difficulty_, difficulty_names.size(), input, Action::left, Action::right)) {
        tick.play(click_);
    }
    bullets_.rank = rules_->ranks[difficulty_];
    bullets_.update(tick.random);

    // The first second is deaf, so that a key still held from the last screen starts nothing.
    if (++age_ <= tama::ticks_per_second) return std::nullopt;
    if (!input.pressed(start_action) && !input.pressed(Action::fire)) return std::nullopt;
    Options chosen = modes_[mode_].options;
    chosen.difficulty = static_cast<Difficulty>(difficulty_);
    return chosen;
}

void Title::draw(Canvas& canvas) const {
    canvas.clear(palette::night);
    bullets_.draw(canvas);
    canvas.disc(emblem_at, 36, palette::night);
    canvas.ring(emblem_at, 36, palette::rule, 1.5F);
    draw_ship_body(canvas, emblem_at, age_, 1);

    canvas.rect(menu_area, palette::panel);
    canvas.rect({menu_area.right() - 2, 0, 2, menu_area.h}, palette::rule);
    canvas.text("DANMAKU", {28, 62}, {.size = 54, .weight = tama::Weight::light});
    canvas.rect({30, 96, 226, 2}, palette::accent);
    draw_menu(canvas);

    const tama::Host& host = canvas.host();
    const tama::TextStyle small{.size = 14, .color = palette::label};
    const std::string_view verb = host.key_releases ? " " : " toggles ";
    canvas.text(tama::Text{host.key_label(Action::fire), verb, "fire   ",
                           host.key_label(Action::bomb), " bomb"},
                {30, 410}, small);
    canvas.text(tama::Text{host.key_label(Action::slow), verb, "slow   Esc pause"}, {30, 430},
                small);
    canvas.text(frame_rate_text(host), {30, 460}, small);
    if (host.best_score == 0) return;
    canvas.text(tama::Text{"Best ", host.best_score}, {298, 460},
                {.size = 14, .color = palette::gold, .align = tama::Align::right});
}

void Title::draw_menu(Canvas& canvas) const {
    constexpr std::array<std::string_view, 4> promises{"Room to breathe", "A fair fight",
                                                       "Narrow gaps", "No mercy"};
    for (std::size_t i = 0; i < modes_.size(); ++i) {
        const float y = 140 + 26 * static_cast<float>(i);
        const bool chosen = i == mode_;
        if (chosen) {
            canvas.rect({22, y - 12, 276, 24}, palette::rule);
            canvas.rect(Rect::around({37, y}, {8, 8}), palette::accent, static_cast<float>(age_));
        }
        canvas.text(modes_[i].name, {54, y},
                    {.size = 18, .color = chosen ? tama::white : palette::label});
    }

    const auto difficulty = static_cast<Difficulty>(difficulty_);
    const tama::TextStyle middle{.size = 20, .color = palette::label, .align = tama::Align::center};
    canvas.text("<", {40, 290}, middle);
    canvas.text(">", {280, 290}, middle);
    draw_difficulty(canvas, difficulty, {160, 290}, {.size = 22, .align = tama::Align::center});
    canvas.text(promises[difficulty_], {160, 314},
                {.size = 14, .color = palette::label, .align = tama::Align::center});

    if (age_ < tama::ticks_per_second) return;
    const float glow = 0.8F + 0.2F * tama::sin_degrees(static_cast<float>(age_) * 4);
    canvas.text(tama::Text{"Press ", canvas.host().key_label(start_action), " to start"},
                {160, 362},
                {.size = 18, .color = tama::white.faded(glow), .align = tama::Align::center});
}

} // namespace danmaku

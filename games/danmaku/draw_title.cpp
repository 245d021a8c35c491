#include "drawing.hpp"
#include "title.hpp"

namespace danmaku {
namespace {

using tama::Align;
using tama::Text;

void draw_arrows(Canvas& canvas, Vec2 middle, float reach, tama::Color color) {
    const tama::TextStyle style{.size = 18, .color = color, .align = Align::center};
    canvas.text(canvas.in_terminal() ? "<" : "◀", middle - Vec2{reach, 0}, style);
    canvas.text(canvas.in_terminal() ? ">" : "▶", middle + Vec2{reach, 0}, style);
}

/// From a name down to its note. In a terminal that is the very next line.
Vec2 to_note(const Canvas& canvas) {
    return {0, canvas.in_terminal() ? canvas.terminal_cell().y : 22};
}

void draw_logo(Canvas& canvas, float age) {
    canvas.text("DANMAKU", {22, 46}, {.size = 47, .weight = tama::Weight::light});
    // A row of bullets underlines it, and a wave runs through them.
    for (int dot = 0; dot < 17; ++dot) {
        const auto place = static_cast<float>(dot);
        const float swell = 0.5F + 0.5F * tama::sin_degrees(place * 24 - age * 3);
        const Vec2 at{27 + place * 11.7F, 80};
        canvas.ornament().disc(at, 1.5F + 2.3F * swell, palette::accent);
        canvas.ornament().disc(at, 2 * swell, tama::white);
    }
}

Text how_the_second_moves(const tama::Host& host) {
    using enum tama::Action;
    if (host.touch) return Text{"The second needs a pad"};
    Text keys{"2P: pad, or"};
    for (const tama::Action action : {up, left, down, right})
        keys.add(" ").add(host.key_label(action, 1));
    return keys;
}

Text keys_of(const tama::Host& host, int player) {
    using enum tama::Action;
    return Text{host.key_label(fire, player), " fire   ", host.key_label(bomb, player), " bomb   ",
                host.key_label(slow, player), " slow"};
}

struct RowWords {
    Text name;
    Text note;
};

} // namespace

void Title::draw(Canvas& canvas) const {
    canvas.clear(palette::night);
    Canvas stage_view = canvas.placed({menu_area.w, 0}).clipped(field);
    showcase_.draw(stage_view);
    draw_foot(canvas);

    canvas.rect(menu_area, palette::panel);
    canvas.rect({menu_area.right() - 2, 0, 2, menu_area.h}, palette::rule);
    draw_logo(canvas, shown_age(canvas, age_));
    for (int item = 0; item < menu_.count; ++item) draw_row(canvas, item);
    if (choice_.practising) draw_record(canvas);

    const tama::TextStyle small{.size = 12, .color = palette::label};
    canvas.text(frame_rate_text(canvas.host()), {12, 470}, small);
    if (canvas.terminal_cell().x > 5) {
        canvas.rect({menu_area.w, 0, field.w, 20}, palette::night);
        canvas.text("Clearer in a terminal of 200x50", {menu_area.w + 45, 10}, small);
    }
}

void Title::draw_row(Canvas& canvas, int item) const {
    const Row row = rows()[item];
    const RowWords words = [&]() -> RowWords {
        const std::optional<Boss>& boss = showcase_.boss();
        switch (row) {
        case Row::given:
            if (given_.phase > 0) return {Text{"From phase ", given_.phase}, {}};
            return {Text{given_.stage.given() ? "Your stage" : "Your patterns"}, {}};
        case Row::story: return {Text{"Full game"}, Text{"Three stages"}};
        case Row::practice: return {Text{"Practice"}, Text{"Any stage or phase"}};
        case Row::endless: return {Text{"Endless"}, Text{"Wave after wave"}};
        case Row::players:
            if (choice_.two_players)
                return {Text{"Two players"}, how_the_second_moves(canvas.host())};
            return {Text{"One player"}, Text{"Or two together"}};
        case Row::scores: return {Text{"High scores"}, {}};
        case Row::settings: return {Text{"Settings"}, {}};
        case Row::leave: return {Text{"Leave"}, {}};
        case Row::stage: return {Text{stage().name}, Text{"Stage ", choice_.stage}};
        case Row::phase:
            if (choice_.phase == 0 || !boss)
                return {Text{"Whole stage"}, Text{"Or one boss phase"}};
            return {Text{boss->phase().name}, Text{boss->plan->name, " ", boss->phase_index + 1,
                                                   "/", boss->plan->phases.size()}};
        case Row::start:
            if (choice_.phase > 0) return {Text{"Start"}, Text{"Again after each hit"}};
            return {Text{"Start"}, Text{choice_.two_players ? "Two players" : "One player"}};
        case Row::back: break;
        }
        return {Text{"Back"}, {}};
    }();

    const Rect area = menu_.area(item);
    const bool chosen = item == menu_.chosen;
    const bool coarse = canvas.in_terminal();
    const bool is_value = row == Row::stage || row == Row::phase;
    canvas.ornament().rect({0, area.y, area.w - 2, 1}, palette::rule.faded(0.6F));
    if (chosen) {
        canvas.ornament().fill(
            tama::Outline::rect({0, area.y, area.w - 2, area.h}),
            tama::Paint::linear({}, {area.w, 0},
                                {palette::accent.faded(0.42F), palette::accent.faded(0.03F)}));
        canvas.rect({0, area.y, coarse ? 10.0F : 4.0F, area.h}, palette::accent);
    }

    const Align align = is_value ? Align::center : Align::left;
    const bool noted = !words.note.view().empty();
    const Vec2 at{is_value ? area.center().x : 24, area.center().y - (noted ? 8.0F : 0)};
    const tama::Color ink = chosen ? tama::white : mix(palette::label, tama::white, 0.45F);
    canvas.text(words.name, at,
                fitted(canvas, words.name, 170,
                       {.size = 21,
                        .color = ink,
                        .align = align,
                        .weight = chosen ? tama::Weight::bold : tama::Weight::regular}));
    canvas.text(
        words.note, at + to_note(canvas),
        fitted(canvas, words.note, 205,
               {.size = 13, .color = chosen ? palette::hull : palette::label, .align = align}));
    if (is_value) draw_arrows(canvas, coarse ? at : area.center(), 100, ink);
}

void Title::draw_record(Canvas& canvas) const {
    // A mark for each of the stage's phases, filled once it has been won cleanly.
    const int count = tama::min(stage().phase_count, Progress::most_phases);
    int mastered = 0;
    for (int phase = 1; phase <= count; ++phase) {
        const bool clean = saved->record(choice_.difficulty, choice_.stage, phase).clean > 0;
        const Vec2 at{120 + static_cast<float>(2 * phase - count - 1) * 12.5F, 368};
        canvas.text(
            clean ? "◆" : "◇", at,
            {.size = 22, .color = clean ? palette::gold : palette::label, .align = Align::center});
        if (phase == choice_.phase)
            canvas.rect(Rect::around(at + Vec2{0, 17}, {16, 3}), palette::accent);
        mastered += clean ? 1 : 0;
    }

    const auto line = [&](std::string_view label, const Text& value, float y, tama::Color color) {
        canvas.text(label, {24, y}, {.size = 15, .color = palette::label});
        canvas.text(value, {216, y}, {.size = 17, .color = color, .align = Align::right});
    };
    if (choice_.phase == 0 || choice_.phase > count) {
        return line("Clean phases", Text{mastered, " of ", count}, 410, tama::white);
    }
    const PhaseRecord& kept = saved->record(choice_.difficulty, choice_.stage, choice_.phase);
    line("Clean", Text{kept.clean, " of ", kept.tries}, 410, tama::white);
    line("Record", kept.clean > 0 ? Text{kept.best} : Text{"none"}, 434,
         kept.clean > 0 ? palette::gold : palette::label);
}

void Title::draw_foot(Canvas& canvas) const {
    constexpr std::array<std::string_view, 4> promises{"Room to breathe", "A fair fight",
                                                       "Narrow gaps", "No mercy"};
    const Rect area = difficulty_area;
    const Vec2 middle = area.center() - Vec2{0, 8};
    canvas.ornament().fill(tama::Outline::rect({area.x, area.y - 50, area.w, 60}),
                           tama::Paint::linear({0, area.y - 50}, {0, area.y + 10},
                                               {palette::night.faded(0), palette::night}));
    canvas.rect({area.x, area.y + 10, area.w, field.h}, palette::night);
    draw_arrows(canvas, middle, 110, palette::hull);
    draw_difficulty(canvas, choice_.difficulty, middle, {.size = 24, .align = Align::center});
    const tama::TextStyle small{.size = 13, .color = palette::label, .align = Align::center};
    canvas.text(promises[static_cast<std::size_t>(choice_.difficulty)], middle + to_note(canvas),
                small);

    const tama::Host& host = canvas.host();
    const bool two = choice_.two_players;
    canvas.text(host.touch ? Text{"Drag anywhere to fly and fire"}
                : two      ? Text{"2P: ", keys_of(host, 1)}
                           : keys_of(host, 0),
                {middle.x, 468}, small);
    if (age_ < tama::ticks_per_second) return;
    const tama::Action start = two ? tama::Action::fire : start_action; // S is the second's Down
    const float glow = 0.8F + 0.2F * tama::sin_degrees(static_cast<float>(age_) * 4);
    canvas.text(host.touch ? Text{"Tap a row to start"}
                           : Text{"Press ", host.key_label(start), " to start"},
                {middle.x, 448},
                {.size = 16, .color = tama::white.faded(glow), .align = Align::center});
}

} // namespace danmaku

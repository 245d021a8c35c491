#include "title.hpp"

#include "campaign.hpp"

#include <tama/setup.hpp>
#include <tama/tick.hpp>

namespace danmaku {
namespace {

using tama::Action;

std::vector<Stage> built_in_stages(tama::Setup& setup, const Rules& rules) {
    std::vector<Stage> stages;
    for (int number = 1; number <= stage_count; ++number) {
        stages.push_back(built_in_stage(setup, rules, number));
    }
    return stages;
}

/// Whether the command line asks for something that the menus do not have.
bool is_special(const Options& given) {
    return given.stage.given() || given.patterns.given() || (given.phase > 0 && !given.drill);
}

/// What the command line names, and for the rest what was chosen last.
Choice first_choice(Choice choice, const Options& given, const tama::Setup& setup) {
    if (choice.difficulty > Difficulty::lunatic) choice.difficulty = Difficulty::normal;
    if (setup.given("difficulty")) choice.difficulty = given.difficulty;
    if (setup.given("players")) choice.two_players = given.players > 1;
    if (given.practice > 0) {
        choice.practising = true;
        choice.stage = given.practice;
        choice.phase = given.phase;
    }
    if (given.endless || is_special(given)) choice.practising = false;
    choice.stage = tama::clamp(choice.stage, 1, stage_count);
    return choice;
}

/// The next of `count` numbers from `first`, round and round.
int cycled(int number, int way, int first, int count) {
    return first + (number - first + way + count) % count;
}

} // namespace

Title::Title(tama::Setup& setup, const Options& given)
    : saved(setup), rules_(load_rules(setup)), stages_(setup.keep(built_in_stages(setup, *rules_))),
      music_(setup.tune("music/title.toml", {.fade_out = 1})),
      click_(setup.sound({tama::Wave::triangle, 880, 1320, 0.06F, 0.3F})), given_(given),
      choice_(first_choice(saved->choice, given, setup)), showcase_(rules_) {
    choice_.phase = tama::clamp(choice_.phase, 0, stage().phase_count);
    open_page(choice_.practising);
    if (given.endless && !is_special(given)) menu_.chosen = 2;
}

std::span<const Title::Row> Title::rows() const {
    using enum Row;
    static constexpr std::array first_page{story,  practice, endless, players,
                                           scores, settings, leave};
    static constexpr std::array special_page{given, scores, settings, leave};
    static constexpr std::array practice_page{Row::stage, phase, start, back};
    if (choice_.practising) return practice_page;
    return is_special(given_) ? std::span<const Row>{special_page} : first_page;
}

void Title::open_page(bool practising) {
    choice_.practising = practising;
    menu_.count = static_cast<int>(rows().size());
    menu_.chosen = practising ? 1 : 0;
}

bool Title::go_back() {
    if (!choice_.practising) return false;
    open_page(false);
    return true;
}

void Title::turn(Row row, int way) {
    if (row == Row::stage) {
        choice_.stage = cycled(choice_.stage, way, 1, stage_count);
        choice_.phase = tama::min(choice_.phase, stage().phase_count);
    } else if (row == Row::phase) {
        choice_.phase = cycled(choice_.phase, way, 0, stage().phase_count + 1);
    } else {
        constexpr int count = difficulty_names.size();
        choice_.difficulty =
            static_cast<Difficulty>(cycled(static_cast<int>(choice_.difficulty), way, 0, count));
    }
}

tama::GoOr<Options> Title::pick(Row row) {
    Options options{.players = choice_.two_players ? 2 : 1};
    switch (row) {
    case Row::practice:
    case Row::back: open_page(row == Row::practice); return {};
    case Row::players: choice_.two_players = !choice_.two_players; return {};
    case Row::scores: return tama::Go::scores;
    case Row::settings: return tama::Go::settings;
    case Row::leave: return tama::Go::leave;
    case Row::given: options = given_; break;
    case Row::story: break;
    case Row::endless: options.endless = true; break;
    case Row::stage:
    case Row::phase:
    case Row::start:
        options.practice = choice_.stage;
        options.phase = choice_.phase;
        options.drill = choice_.phase > 0;
        if (options.drill) options.players = 1;
    }
    // A key that was meant for the last screen must not start a run.
    if (age_ <= tama::ticks_per_second) return {};
    options.difficulty = choice_.difficulty;
    saved->choice = choice_;
    return options;
}

tama::GoOr<Options> Title::update(Tick& tick) {
    const tama::Input& input = tick.input;
    const Choice before = choice_;
    auto [picked, way, moved] = menu_.update(input);
    const Row row = rows()[menu_.chosen];

    // A click on a value turns it, by the half that it lands on.
    const bool clicked = input.pressed(Action::click);
    const auto half = [&](Rect area) { return input.pointer.x < area.center().x ? -1 : 1; };
    if (clicked && difficulty_area.contains(input.pointer)) {
        turn(Row::start, half(difficulty_area));
    } else if (clicked && picked && (row == Row::stage || row == Row::phase)) {
        turn(row, half(menu_area));
        picked.reset();
    } else if (way != 0) {
        turn(row, way);
    }

    ++age_;
    tama::GoOr<Options> next;
    if (picked || input.pressed(start_action)) {
        next = pick(row);
    } else if (input.pressed(Action::bomb)) {
        go_back();
    }
    if (moved || choice_ != before) tick.play(click_, 1, 0, moved ? 1 : 1.25F);
    update_showcase(tick, choice_ != before);
    return next;
}

void Title::update_showcase(Tick& tick, bool changed) {
    struct Act {
        int stage, phase;
    };
    constexpr std::array<Act, 6> tour{{{1, 4}, {3, 4}, {2, 3}, {1, 6}, {2, 7}, {3, 8}}};
    constexpr int act_ticks = ticks_in(10);
    if (choice_.practising && (changed || !showcase_.boss())) {
        const int phase = choice_.phase > 0 ? choice_.phase : stage().phase_count;
        showcase_.show(stage(), phase, choice_.difficulty, tick);
    } else if (!choice_.practising && (changed || age_ % act_ticks == 1)) {
        const Act act = tour[age_ / act_ticks % tour.size()];
        const Stage& shown = (*stages_)[act.stage - 1];
        showcase_.show(shown, tama::min(act.phase, shown.phase_count), choice_.difficulty, tick);
    }
    showcase_.update(tick);
}

} // namespace danmaku

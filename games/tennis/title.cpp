#include "title.hpp"

#include "light.hpp"
#include "solo.hpp"

namespace tennis {
namespace {

using tama::Text;

enum GameRow : std::uint8_t {
    match_row,
    versus_row,
    solo_row,
    scores_row,
    settings_row,
    leave_row,
    game_rows
};

constexpr int rival_count = static_cast<int>(rivals.size());
constexpr std::array<std::string_view, 3> lengths{"One set", "Best of 3", "Best of 5"};
constexpr float row_height = 500.0F / 12; // two lines of a terminal

void draw_logo(tama::Canvas& canvas) {
    tama::Canvas fine = canvas.ornament();
    constexpr tama::Vec2 ball{372, 58};
    fine.stroke(tama::Outline{}.move_to({18, 128}).curve_to({290, 132}, ball),
                tama::Paint::linear({18, 0}, {ball.x, 0}, {felt.faded(0), felt}), {.thickness = 6});
    fine.glow(ball, 60, felt.faded(0.6F));
    fine.disc(ball, 18, felt);
    for (const float turn : {30.0F, 210.0F}) {
        fine.placed(ball, turn)
            .stroke(tama::Outline{}.move_to({-13, -12}).curve_to({0, 2}, {13, -12}), tama::white,
                    {.thickness = 2});
    }
    canvas.text(
        canvas.in_terminal() ? "T E N N I S" : "TENNIS", {24, 70},
        {.size = 80, .weight = tama::Weight::bold, .shadow = night, .shadow_offset = {3, 4}});
}

/// The solo game's ball is in play from its first tick, so the wait for the player is here.
bool is_ready(const tama::Input& input) {
    using enum tama::Action;
    return input.pressed(left) || input.pressed(right) || input.pressed(fire) ||
           input.pressed(click);
}

} // namespace

Title::Title(tama::Setup& setup, const Options& given)
    : saved(setup), options_(given), menu_{.first = {14, 4.25F * row_height, 196, row_height}},
      theme_(setup.tune("theme.toml", {.fade_out = 1})),
      click_(setup.sound({tama::Wave::sine, 620, 310, 0.07F, 0.6F})) {
    open(given.is_match() ? Page::length : Page::game);
}

void Title::open(Page page) {
    page_ = page;
    menu_.chosen = 0;
    if (page == Page::game) {
        menu_.count = game_rows;
    } else if (page == Page::rival) {
        menu_.count = rival_count + 1;
        while (menu_.chosen < rival_count - 1 && saved->wins[menu_.chosen] > 0) ++menu_.chosen;
    } else {
        menu_.count = static_cast<int>(lengths.size()) + 1;
        menu_.chosen = options_.sets - 1;
    }
}

tama::GoOr<Options> Title::update(tama::Tick& tick) {
    if (page_ == Page::solo) {
        if (!is_ready(tick.input)) return {};
        go_back(); // for when the player comes back
        return Options{};
    }
    play_on(tick);
    const tama::Choices::Event event = menu_.update(tick.input);
    if (event.moved || event.picked) tick.play(click_, 1, 0, event.picked ? 1.5F : 1);
    return event.picked ? pick(*event.picked) : tama::Go::nowhere;
}

/// To the row that led here.
bool Title::go_back() {
    if (page_ == Page::game) return false;
    if (page_ == Page::length && !options_.versus) {
        open(Page::rival);
        menu_.chosen = options_.rival - 1;
    } else {
        const GameRow from = page_ == Page::solo ? solo_row
                             : options_.versus   ? versus_row
                                                 : match_row;
        open(Page::game);
        menu_.chosen = from;
    }
    return true;
}

/// The rival who is being looked at takes the far end.
void Title::play_on(tama::Tick& tick) {
    const int shown = page_ == Page::rival ? tama::min(menu_.chosen, rival_count - 1) : 3;
    match_.step({stand_in.intent(match_, home), rivals[shown].intent(match_, away)}, tick.random);
    match_.tally.games = {}; // so that it never ends
    stadium_.follow(match_, tick);
}

tama::GoOr<Options> Title::pick(int item) {
    if (page_ == Page::game) {
        if (item == scores_row) return tama::Go::scores;
        if (item == settings_row) return tama::Go::settings;
        if (item == leave_row) return tama::Go::leave;
        options_ = {.versus = item == versus_row, .sets = options_.sets};
        open(item == solo_row ? Page::solo : options_.versus ? Page::length : Page::rival);
    } else if (item == menu_.count - 1) {
        go_back();
    } else if (page_ == Page::rival) {
        options_.rival = item + 1;
        open(Page::length);
    } else {
        options_.sets = item + 1;
        open(Page::game); // for when the player comes back
        return options_;
    }
    return {};
}

Title::Row Title::row(int item, const tama::Host& host) const {
    if (page_ == Page::game) {
        int beaten = 0;
        for (const int wins : saved->wins) beaten += wins > 0 ? 1 : 0;
        switch (item) {
        case match_row:
            return {Text{"Match"},
                    beaten == 0
                        ? Text{"Five rivals are waiting"}
                        : Text{beaten, " of 5 beaten. Longest rally: ", saved->longest_rally}};
        case versus_row:
            return {Text{"Two players"},
                    Text{host.touch ? "The second needs a pad" : "On one keyboard, or with pads"}};
        case solo_row: return {Text{"Solo"}, Text{"One bar, and a ball that changes its mind"}};
        case scores_row: return {Text{"High scores"}, {}};
        case settings_row: return {Text{"Settings"}, {}};
        default: return {Text{"Leave"}, {}};
        }
    }
    if (item == menu_.count - 1) return {Text{"Back"}, {}};
    if (page_ == Page::length) {
        const std::string_view against =
            options_.versus ? "a friend" : rivals[tama::max(options_.rival - 1, 0)].name;
        return {Text{lengths[item]}, Text{"Against ", against, ". Three games win a set"}};
    }
    const Rival& rival = rivals[item];
    Row line{Text{rival.name}, Text{rival.style}};
    while (line.label.view().size() < 5) line.label.add(" ");
    for (int star = 0; star <= item; ++star) line.label.add("★");
    if (saved->wins[item] > 0) line.label.add(" ✓");
    return line;
}

void Title::draw(tama::Canvas& canvas) const {
    if (page_ == Page::solo) return Solo::draw_waiting(canvas);
    const bool in_cells = canvas.in_terminal();
    canvas.ornament().clear(night);
    stadium_.draw(
        in_cells ? canvas.placed({215, 110}, 0, 0.6F) : canvas.placed({130, 42}, 0, 0.84F), match_);
    tama::Canvas fine = canvas.ornament();
    fine.fill(tama::Outline::rect({0, 0, 260, 500}),
              tama::Paint::linear({110, 0}, {260, 0}, {night, night.faded(0.7F), night.faded(0)}));
    fine.fill(tama::Outline::rect({0, 0, 500, 150}),
              tama::Paint::linear({0, 60}, {0, 150}, {night, night.faded(0)}));
    fine.fill(tama::Outline::rect({0, 436, 500, 64}),
              tama::Paint::linear({0, 436}, {0, 462}, {night.faded(0), night}));
    draw_logo(canvas);

    for (int item = 0; item < menu_.count; ++item) {
        menu_.draw(
            canvas, item, row(item, canvas.host()).label,
            {.size = 22, .accent = felt, .ink = night, .text = chalk, .align = tama::Align::left});
    }
    canvas.text(row(menu_.chosen, canvas.host()).note, {30, 470}, {.size = 17, .color = haze});
}

} // namespace tennis

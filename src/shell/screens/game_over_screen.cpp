#include "shell/screens/game_over_screen.hpp"

#include "shell/score_mode.hpp"
#include "shell/screens/initials_screen.hpp"
#include "shell/screens/leaving.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/replay_screen.hpp"
#include "shell/screens/scores_screen.hpp"
#include "sim/replay/play_time.hpp"

namespace tama {
namespace {

Replay last_run(const Shell& shell) {
    return Replay{File{"the last run", shell.sessions.recording()}};
}

} // namespace

GameOverScreen::GameOverScreen(const Shell& shell, std::optional<std::string> mode)
    : mode_(std::move(mode)), entry_(shell.sessions.entry()),
      heading_(shell.sessions.current().run().outcome()),
      mode_title_(mode_ ? mode_title(shell.game(), *mode_) : "") {
    if (heading_.empty()) {
        heading_ = shell.sessions.current().practice() ? "Practice over"
                                                       : shell.game().info.look.game_over;
    }
    const auto table = mode_ ? shell.scores().table(*mode_) : std::span<const ScoreEntry>{};
    for (int place = 0; place < std::ssize(table); ++place) {
        if (table[place].id == entry_) {
            rank_ = place + 1;
        } else {
            record_ = max(record_, table[place].score);
        }
    }
    only_entry_ = entry_ && table.size() == 1;

    const bool recorded = !shell.sessions.recording().empty();
    buttons_.add("Play again", play_again);
    if (recorded) {
        buttons_.add("Watch the replay",
                     [](Shell& in) { watch_replay(in, [&in] { return last_run(in); }); });
    }
    if (mode_) {
        buttons_.add("High scores", [this](Shell& in) {
            in.screens.open<ScoresScreen>(in, mode_, max(rank_ - 1, 0));
        });
    }
    if (entry_) {
        buttons_.add("Change initials",
                     [this](Shell& in) { in.screens.open<InitialsScreen>(in, *entry_); });
    }
    buttons_.add(shell.screens.has_title() ? "Title" : "Leave", back_to_title);
}

Choices GameOverScreen::places(Medium medium) const {
    return button_grid(buttons_.count(), medium, by_medium<float>(medium, 420, 446, 476));
}

void GameOverScreen::update(const ScreenTick& now, Shell& shell) {
    try {
        // Not from the recording, so that a page need not fetch the code that reads one.
        const Session& played = shell.sessions.current();
        if (age_ == 0 && shell.game().has_score && !shell.sessions.recording().empty() &&
            played.log().ticks() == played.run().ticks())
            highlights_.emplace(played.run(), played.log());
        if (highlights_) highlights_->update(shell.clock);
    } catch (const Error& error) {
        highlights_.reset();
        shell.notices.add(error.what());
    }
    if (deaf()) {
        // Later entries get the same initials unasked, so that one key plays again.
        const bool nameless = shell.settings.values.initials == Preferences{}.initials;
        if (++age_ == deaf_ticks && only_entry_ && nameless)
            shell.screens.open<InitialsScreen>(shell, *entry_);
        return;
    }
    if (now.input.pressed(menu_action::escape)) return back_to_title(shell);
    // A letter that plays the game, or answers a menu, is not the start of a name.
    const auto letter = initial_typed_by(now.key, shell.display);
    if (entry_ && letter && !shell.inputs.controls().binds(now.key) &&
        !now.input.pressed(menu_action::confirm)) {
        return shell.screens.open<InitialsScreen>(shell, *entry_, letter);
    }
    buttons_.update(places(shell.medium()), now.input, shell,
                    now.input.pressed(menu_action::start));
}

Text GameOverScreen::verdict(const Shell& shell) const {
    const Session& session = shell.sessions.current();
    const std::int64_t score = session.run().score();
    if (session.practice()) return Text{"Rewound, so it enters no table"};
    if (only_entry_) return Text{"The first record"};
    if (record_ <= 0) return Text{rank_ == 1 ? "A new record" : ""};
    if (score > record_) return Text{"A new record, by ", score - record_};
    if (score == record_) return Text{"Level with the record"};
    if (score <= 0) return Text{"The record is ", record_};
    const double share = static_cast<double>(score) / static_cast<double>(record_);
    return Text{min(static_cast<int>(share * 100), 99), "% of the record, ", record_ - score,
                " short"};
}

void GameOverScreen::draw(Canvas& canvas, const Shell& shell) const {
    if (deaf()) return;
    const Info& info = shell.game().info;
    const Session& session = shell.sessions.current();
    Page page{canvas, info};
    const bool in_cells = page.medium == Medium::terminal;
    page.veil();
    page.heading(1, heading_, 26);
    const Text time = play_time(session.run().ticks());
    const Text result = shell.game().has_score ? Text{session.run().score()} : time;
    page.canvas.text(result, {0, Page::middle_of(in_cells ? 2 : 3)},
                     {48, info.look.text, Align::center, Weight::bold});
    page.centred(in_cells ? 3 : 5, verdict(shell), page.accent);

    Text facts;
    const auto add_fact = [&facts](const Text& fact) {
        facts.add(facts.view().empty() ? "" : " · ").add(fact.view());
    };
    if (rank_ > 0) add_fact(Text{"No. ", rank_, " for ", shell.settings.values.initials});
    if (!mode_title_.empty()) add_fact(Text{mode_title_});
    if (shell.game().has_score) add_fact(time);
    page.centred(in_cells ? 4 : 6.1, facts, page.quiet);

    const Choices grid = places(page.medium);
    if (highlights_) {
        const float top = in_cells ? 120 : 156;
        highlights_->draw(page, {-220, top, 440, grid.first.y - top - (in_cells ? 40 : 36)},
                          record_);
    }
    if (in_cells && shell.game().has_score && session.run().score() == 0)
        page.paragraph(9, shell.help(), page.quiet);
    buttons_.draw(grid, page);
    page.centred(in_cells ? 22 : 22.7, shell.hint("Enter chooses   Esc goes back", "", ""),
                 page.quiet);
}

} // namespace tama

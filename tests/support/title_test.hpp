#pragma once

#include "sim/resources.hpp"

#include <tama/tama.hpp>

namespace tama::test {

/// A game's own title, by itself.
template <class Game>
class TitleTest {
public:
    using Options = typename Game::Options;
    using Title = typename Game::Title;

    explicit TitleTest(const OptionValues& given = {}, const std::string& saved = {})
        : resources_{title_type(), {.options = given, .saved = saved}}, title_(make(given)) {}

    /// One tick with the action held, and one without.
    GoOr<Options> tap(Action action, Vec2 pointer = {}) {
        InputFrame rest;
        rest.point_at(pointer);
        InputFrame held = rest;
        held.players[0].held = InputFrame::bit(action);
        auto chosen = step(rest, held);
        step(held, rest);
        return chosen;
    }

    void wait(int ticks) {
        for (int i = 0; i < ticks; ++i) step({}, {});
    }

    Title& shown() { return title_; }

private:
    static GameType title_type() {
        GameType type = game_type<Game>;
        type.create = type.create_title;
        return type;
    }

    Title make(const OptionValues& given) {
        if constexpr (std::is_constructible_v<Title, Setup&>) {
            return Title{setup_};
        } else {
            OptionList list{given};
            return Title{setup_, detail::read_options<Game>(list)};
        }
    }

    GoOr<Options> step(const InputFrame& before, const InputFrame& now) {
        Cues cues;
        Tick tick{1, before, now, random_, cues};
        return title_.update(tick);
    }

    Resources resources_;
    Random random_;
    Setup setup_{resources_, random_};
    Title title_;
};

} // namespace tama::test

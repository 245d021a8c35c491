#pragma once

#include "breakout/breakout.hpp"
#include "support/files.hpp"

#include <tama/run.hpp>

namespace breakout {

inline tama::Run start_run(const std::string& level_path = {}, std::uint64_t seed = 1) {
    tama::Start start{.seed = seed};
    if (!level_path.empty()) start.options = {{"level", level_path}};
    return tama::Run{tama::game_type<Game>, start};
}

/// A run that a test can arrange and step.
struct Table {
    /// Plays the built-in levels, or the one with this text.
    explicit Table(std::string_view level = {})
        : run(start_run(level.empty() ? "" : folder.write("level.txt", level))) {}

    void step(int ticks = 1) {
        for (int done = 0; done < ticks; ++done) run.step();
    }

    void hold(tama::Action action, int ticks = 1) {
        tama::InputFrame input;
        input.players[0].held = tama::InputFrame::bit(action);
        for (int done = 0; done < ticks; ++done) run.step(input);
    }

    void point_at(float x) {
        tama::InputFrame input;
        input.point_at({x, 300});
        run.step(input);
    }

    /// Puts the first ball in flight at the usual speed.
    void shoot(Vec2 from, float heading) {
        ball() = {from, tama::toward(heading, Ball::serve.length()), Ball::Mode::flying};
    }

    Ball& ball() { return game.balls[0]; }

    tama::test::TempFolder folder;
    tama::Run run;
    Game& game = run.game<Game>();
};

inline const float usual_speed = Vec2{100, 350}.length() / 60;

} // namespace breakout

#pragma once

#include "sim/replay/recorded.hpp"

#include <tama/replay.hpp>

#include <vector>

namespace tama::test {

/// A game whose state depends on all input so far and on the generator.
struct Walker {
    static constexpr Info info{.name = "walker", .field = {64, 48}};

    /// Outside the state, so that tests can count the work that seeking does.
    static inline std::int64_t updates = 0;

    Vec2 at{32, 24};
    std::uint64_t history = 0;
    std::vector<char> ballast;

    void update(Tick& tick) {
        ++updates;
        at += tick.input.direction() + tick.players[3].stick;
        history = history * 31 + tick.random.bits() + static_cast<int>(tick.input.pointer.x);
    }

    void draw(Canvas& canvas) const { canvas.rect(Rect::around(at, {4, 4}), white); }

    void inspect(Inspector& out) const {
        out("at", at);
        out("history", history);
    }
};

/// Input in which every field changes now and then; `style` gives another such.
inline InputFrame busy_input(std::int64_t tick, std::uint64_t style = 0) {
    Random random{static_cast<std::uint64_t>(tick / 9) * 1000 + style};
    InputFrame input;
    input.players[0].held = static_cast<std::uint32_t>(random.bits()) & 0x8000'001f;
    if (random.chance(0.2)) input.players[2].held = InputFrame::bit(Action::fire);
    if (random.chance(0.3)) input.tilt(3, random.direction());
    if (random.chance(0.3)) input.point_at(random.point_in({-500, -500, 1000, 1000}));
    if (random.chance(0.2)) {
        InputFrame::Player& player = input.players[random.integer(0, 3)];
        for (std::int8_t* axis : {&player.right_stick_x, &player.right_stick_y})
            *axis = static_cast<std::int8_t>(random.integer(-127, 127));
        for (std::int8_t* axis : {&player.left_trigger, &player.right_trigger})
            *axis = static_cast<std::int8_t>(random.integer(0, 127));
        player.present = true;
        player.has_pointer = random.chance(0.5);
        player.pointer = {random.integer(-9000, 9000), random.integer(-9000, 9000)};
    }
    if (random.chance(0.1)) input.wheel = {random.integer(-1, 1), random.integer(-360, 360)};
    if (random.chance(0.1))
        std::string_view{"ゲームゲーム"}.copy(input.typed.data(),
                                              3 * static_cast<std::size_t>(random.integer(1, 5)));
    return input;
}

inline std::string recorded_walk(std::int64_t ticks, const GameType& type = game_type<Walker>) {
    Run run{type, {.seed = 7}};
    Recorder recorder{run};
    while (run.ticks() < ticks) record_step(recorder, run, busy_input(run.ticks() + 1));
    return finished_bytes(recorder, run);
}

inline Replay replay_of(std::string_view bytes) { return Replay{File{"a.replay", bytes}}; }

} // namespace tama::test

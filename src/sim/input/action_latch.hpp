#pragma once

#include <tama/input.hpp>

namespace tama {

/// Holds each change of an action until a tick has seen it, so that a tap between two ticks is
/// one press and one held tick.
class ActionLatch {
public:
    void set(int player, Action action, bool held) {
        State& state = states_[player][static_cast<std::size_t>(action)];
        if (held == state.wanted) return;
        state.wanted = held;
        // Taps made during a stall should not play out long after it.
        state.unseen += state.unseen < most_unseen ? 1 : -1;
    }

    /// Writes the next tick's held actions into `frame`.
    void advance(InputFrame& frame) {
        for (int player = 0; player < max_players; ++player) {
            std::uint32_t held = 0;
            for (int action = 0; action < max_actions; ++action) {
                State& state = states_[player][action];
                if (state.unseen > 0) --state.unseen;
                if (state.wanted != (state.unseen % 2 == 1)) held |= 1U << action;
            }
            frame.players[player].held = held;
        }
    }

private:
    static constexpr int most_unseen = 5;

    struct State {
        bool wanted = false;
        int unseen = 0; ///< changes that no tick has seen yet
    };

    std::array<std::array<State, max_actions>, max_players> states_{};
};

} // namespace tama

// Squash: a game of character cells, whose update is a chain of pure functions.
#pragma once

#include "title.hpp"

namespace squash {

struct Game {
    using Options = squash::Options;
    using Title = squash::Title;

    static constexpr tama::Info info{
        .name = "squash",
        .title = "Squash",
        .tagline = "A ball, a growing room, and something to eat",
        .help = "{left}/{right} or pointer: run\n{down}: stop   {fire}: serve\n"
                "The paddle's ends aim",
        .grid = grid,
        .accent = tama::green,
        .look = {.ink = tama::hex(0x03120a), .text = tama::hex(0xc9f7d8)},
        .actions = {tama::Action::left, tama::Action::right, tama::Action::up, tama::Action::down,
                    tama::Action::fire},
    };

    Game(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    void bot(tama::Controller& hands) const;
    void inspect(tama::Inspector& out) const;
    std::int64_t score() const { return state.score; }
    bool over() const { return missed(state); }

    State state;
    tama::Saved<Progress> saved;

private:
    void sound(tama::Tick& tick) const;

    View view_{state};
    tama::Sound wall_sound_;
    tama::Sound return_sound_;
    tama::Sound brick_sound_;
    tama::Sound food_sound_;
    tama::Sound growth_sound_;
    tama::Sound miss_sound_;
};

} // namespace squash

#include "foxtrot.hpp"

#include <tama/testing.hpp>

#include <cstdio>

using foxtrot::Game;
using foxtrot::Level;

int main() {
    int failures = 0;
    const auto check = [&](bool holds, const char* claim) {
        if (!holds) std::printf("failed: %s\n", claim);
        failures += holds ? 0 : 1;
    };
    tama::Playtest<Game> begun;
    begun.check_determinism();
    check(begun.play_until([](const Game& game) { return game.scenes.top<Level>(); }, 100),
          "the first level follows its card");

    tama::Playtest<Game> test = begun; // each copy goes its own way
    test.play(70, "1 +right");
    check(test.run.score() == 100, "running right picks up two coins");
    test.play(75, "1 +right");
    check(test.number("lives") == 4, "running on into the beetle costs a life");

    test = begun;
    test.play(90, "1 +2:jump\n2 +2:right\n40 -2:right");
    check(test.number("scenes[0].foxes[0].body.x") == 35, "the red fox stays where it is");
    check(test.number("scenes[0].foxes[1].body.x") > 60, "the blue fox joins and runs");
    check(count_pixels(test.picture(), tama::hex(0x4aa8f0)) > 100, "the blue fox shows");

    test = begun;
    test.play_bot(6000);
    check(test.run.over() && test.number("level") == 3 && test.number("lives") > 0,
          "the bot wins every level");
    return failures;
}

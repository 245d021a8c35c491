// A test: play a game with no display, then look at its state and its picture. It needs only
// tama::core, and fits any test framework.
#include <tama/tama.hpp>
#include <tama/testing.hpp>

#include <cstdio>

struct Lander {
    float height = 400;
    float fall = 0;

    void update(tama::Tick& tick) {
        fall += tick.input.held(tama::Action::up) ? -0.1F : 0.05F;
        height -= fall;
    }
    void draw(tama::Canvas& canvas) const { canvas.disc({320, 470 - height}, 10, tama::cyan); }
    bool over() const { return height <= 0; }
    int score() const { return over() && fall < 2 ? 100 : 0; }
    void inspect(tama::Inspector& out) const { out("height", height); }

    void bot(tama::Controller& controller) const {
        if (fall > 1 + height / 100) controller.hold(tama::Action::up);
    }
};

int main() {
    int failures = 0;
    const auto check = [&](bool holds, const char* claim) {
        std::printf("%s: %s\n", holds ? "ok" : "FAILED", claim);
        failures += holds ? 0 : 1;
    };

    tama::Playtest<Lander> test;
    test.check_determinism();
    check(test.picture().at(320, 70) == tama::cyan, "it starts at the top");

    test.play(10, "1 +up"); // an input script
    check(test.game().height > 400, "the engine lifts it");

    tama::Playtest<Lander> left_alone = test; // a copy goes its own way
    left_alone.play(600);
    check(left_alone.run.over() && left_alone.run.score() == 0, "with no engine it crashes");

    test.play_bot(600);
    check(test.run.score() == 100, "the bot lands it");
    return failures;
}

// Scenes: a round, and a result that lies over it. Only the top scene is updated.
#include <tama/tama.hpp>

struct Record {
    int best = 0; // outlives each round

    void inspect(tama::Inspector& out) const { out("best", best); }
};
using Scenes = tama::Scenes<Record>;

struct Round {
    int taps = 0;
    int ticks_left = 300;

    void update(tama::Tick& tick, Scenes& scenes);

    void draw(tama::Canvas& canvas, const Record& record) const {
        canvas.rect({0, 0, 640 * static_cast<float>(ticks_left) / 300, 24}, tama::green);
        canvas.disc({320, 240}, 70 + 3 * static_cast<float>(taps), tama::blue);
        canvas.text("TAP", {320, 240}, {.size = 48, .align = tama::Align::center});
        canvas.text(tama::Text{"Best ", record.best}, {16, 456}, {.size = 20});
    }

    void inspect(tama::Inspector& out) const { out("taps", taps); }
};

struct Result {
    static constexpr bool overlay = true; // the round shows through
    int taps = 0;
    int ticks_left = 120;

    void update(tama::Tick& /*tick*/, Scenes& scenes) {
        if (--ticks_left > 0) return;
        scenes.pop();
        scenes.replace(Round{});
    }

    void draw(tama::Canvas& canvas) const {
        canvas.clear(tama::black.faded(0.7F));
        canvas.text(tama::Text{taps, " taps"}, {320, 100},
                    {.size = 56, .align = tama::Align::center});
    }
};

void Round::update(tama::Tick& tick, Scenes& scenes) {
    if (tick.input.pressed(tama::Action::fire)) ++taps;
    if (--ticks_left > 0) return;
    scenes.shared.best = tama::max(scenes.shared.best, taps);
    scenes.push(Result{.taps = taps});
}

struct Tapper {
    static constexpr tama::Info info{.help = "{fire}: as often as you can in five seconds"};
    Scenes scenes;

    Tapper() { scenes.push(Round{}); }
    void update(tama::Tick& tick) { scenes.update(tick); }
    void draw(tama::Canvas& canvas) const { scenes.draw(canvas); }
    void inspect(tama::Inspector& out) const { scenes.inspect(out); }
};

int main(int argc, char** argv) { return tama::run<Tapper>(argc, argv); }

// A user's game that starts at once, scores, and is soon over.
#include <tama/game.hpp>

struct Titleless {
    static constexpr tama::Info info{.name = "titleless", .title_screen = false};

    int score = 0;
    bool over() const { return score == 3; }
    void update(tama::Tick& /*tick*/) { ++score; }
    static void draw(tama::Canvas& /*canvas*/) {}
};

int main(int argc, char** argv) { return tama::run<Titleless>(argc, argv); }

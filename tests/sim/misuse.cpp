// Compiled once for each mistake, to see that it is refused.
#include <tama/game.hpp>

struct Mistaken {
    void update(tama::Tick& /*tick*/) {}
#ifdef DRAW_NOT_CONST
    void draw(tama::Canvas& /*canvas*/) {}
#else
    void draw(tama::Canvas& /*canvas*/) const {}
#endif
#ifdef NOT_COPYABLE
    Mistaken() = default;
    Mistaken(const Mistaken&) = delete;
#endif
#ifdef SCORE_NOT_CONST
    int score() { return 0; }
#endif
#ifdef INFO_NOT_STATIC
    tama::Info info;
#endif
#ifdef INSPECT_NOT_CONST
    void inspect(tama::Inspector& /*out*/) {}
#endif
};

int main(int argc, char** argv) { return tama::run<Mistaken>(argc, argv); }

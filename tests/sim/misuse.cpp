// Compiled once for each mistake, to see that it is refused, and that our line is the first error.
#include <tama/game.hpp>

#ifdef OWNING_POINTERS
#include <memory>
#endif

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
#ifdef OWNING_POINTERS
    struct World {
        int age = 0;
        std::vector<std::unique_ptr<int>> foes;
    };
    std::string name;
    World world;
#endif
#ifdef REFERENCE_TO_MEMBER
    std::vector<int> path;
    int xs[2]{};
    int& x = xs[0];
#endif
#ifdef REFERENCE_TO_SETUP
    explicit Mistaken(tama::Setup& setup) : random(setup.random) {}
    tama::Random& random;
#endif
#ifdef REFERENCE_TO_ELEMENT
    explicit Mistaken(tama::Setup& /*setup*/) {}
    std::vector<int> all{1, 2};
    int& hero = all[0];
#endif
#ifdef OVER_IS_A_SOUND
    tama::Sound over;
#endif
#ifdef SCORE_NOT_CONST
    int score() { return 0; }
#endif
#ifdef SCORE_PRIVATE
private:
    int score() const { return 0; }
#endif
#ifdef OVER_NOT_CONST
    bool over() { return false; }
#endif
#ifdef MUSIC_IS_A_SOUND
    tama::Sound music;
#endif
#ifdef BOT_BY_VALUE
    void bot(tama::Controller /*copy*/) const {}
#endif
#ifdef INFO_NOT_STATIC
    tama::Info info;
#endif
#ifdef INFO_NO_HEIGHT
    static constexpr tama::Info info{.field = {640}};
#endif
#ifdef INSPECT_NOT_CONST
    void inspect(tama::Inspector& /*out*/) {}
#endif
#ifdef OPTIONS_NOT_TAKEN
    struct Options {
        void declare(tama::OptionList& /*list*/) {}
    };
    explicit Mistaken(tama::Setup& /*setup*/) {}
#endif
#ifdef TITLE_RETURNS_VOID
    struct Title {
        void update(tama::Tick& /*tick*/) {}
        void draw(tama::Canvas& /*canvas*/) const {}
    };
#endif
#ifdef RGB_IN_BYTES
    void tint(tama::Canvas& canvas) const { canvas.clear(tama::rgb(255, 128, 0)); }
#endif
#ifdef CHANCE_IN_PERCENT
    bool lucky(tama::Tick& tick) { return tick.random.chance(30); }
#endif
};

int main(int argc, char** argv) { return tama::run<Mistaken>(argc, argv); }

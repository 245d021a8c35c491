// The forms that a game's members may take. Those that are refused are in misuse.cpp.
#include <tama/tama.hpp>
#include <tama/testing.hpp>

#include <gtest/gtest.h>

#include <map>
#include <memory>

namespace tama {
namespace {

struct Lives {
    int lives = 3;
    void declare(OptionList& list) { list.number("lives", lives, 1, 9, "At the start"); }
};

struct WithFields {
    using Options = Lives;
    Options options;
    int score = options.lives * 10;
    Particles particles;
    Text words;
    Random random;

    void update(Tick& /*tick*/) {}
    void draw(Canvas& canvas) const { particles.draw(canvas.blended(Blend::additive)); }
};

struct OnlyOptions {
    using Options = Lives;
    explicit OnlyOptions(const Options& options) : score(options.lives) {}
    int score;

    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

TEST(Members, OptionsReachAFieldOrAConstructorWithNoSetup) {
    const Start nine{.options = {{"lives", "9"}}};
    EXPECT_EQ(tama::Run(game_type<WithFields>, nine).score(), 90);
    EXPECT_EQ(tama::Run(game_type<OnlyOptions>, nine).score(), 9);
}

struct Overloaded final {
    int score(int player) const { return player; }
    int score() const { return 7; }
    bool over(int /*player*/) const { return false; }
    static bool over() { return true; }
    void inspect(int /*other*/) {}
    void inspect(auto& out) const { out("seen", 1); }
    void bot(Controller& hands, int player) const { hands.hold(Action::fire, player); }
    void bot(Controller& hands) const { bot(hands, 0); }

    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

TEST(Members, OverloadsAndTemplatesAreCalled) {
    const tama::Run run{game_type<Overloaded>};
    EXPECT_EQ(run.score(), 7);
    EXPECT_TRUE(run.over());
    EXPECT_EQ(run.state_json(), R"({"seen":1})");
    EXPECT_EQ(run.bot_input().players[0].held, InputFrame::bit(Action::fire));
}

struct Jukebox {
    explicit Jukebox(Setup& setup) : music(setup.music("theme.toml")) {}
    static constexpr File files[]{
        {"theme.toml",
         "tempo = 100\norder = ['a']\nvoices.v.wave = 'sine'\npatterns.a.v = 'c4:4'"}};
    static constexpr Assets assets{files};
    static constexpr Info info{.assets = &assets};
    Music music;

    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

TEST(Members, AMusicFieldPlays) {
    const tama::Run run{game_type<Jukebox>};
    EXPECT_TRUE(run.music());
    EXPECT_EQ(run.music(), run.game<Jukebox>().music);
}

template <class Other>
struct WithConst {
    const int step = 2;
    Other other{};
    int score = 0;

    void update(Tick& /*tick*/) { score += step; }
    void draw(Canvas& /*canvas*/) const {}
};

class ConstAndPrivate {
public:
    explicit ConstAndPrivate(Setup& setup) : beep_(setup.sound(Synth{})) {}
    int score() const { return score_; }
    void update(Tick& tick) {
        score_ += 2;
        tick.play(beep_);
    }
    void draw(Canvas& /*canvas*/) const {}

private:
    const Sound beep_;
    int score_ = 0;
};

TEST(Members, ConstOnesStillRewind) {
    for (const GameType& type :
         {game_type<WithConst<Sound>>, game_type<WithConst<Input>>, game_type<WithConst<Scenes<>>>,
          game_type<WithConst<std::map<int, std::shared_ptr<int>>>>, game_type<ConstAndPrivate>}) {
        tama::Run run{type};
        run.step();
        const tama::Run snapshot = run;
        run.step();
        run = snapshot;
        EXPECT_EQ(run.score(), 2);
    }
}

TEST(Pan, FollowsThePlaceUpToTheEdges) {
    EXPECT_EQ(pan_at(320, 640), 0);
    EXPECT_EQ(pan_at(480, 640), 0.25F);
    EXPECT_EQ(pan_at(-100, 640, 1), -1);
}

} // namespace
} // namespace tama

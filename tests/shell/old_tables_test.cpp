// A score table is found by its name, though its game has gained options since it was named.
#include "shell/score_mode.hpp"
#include "shell/simulated_app.hpp"

#include <breakout/breakout.hpp>
#include <danmaku/danmaku.hpp>
#include <squash/squash.hpp>
#include <stones/stones.hpp>
#include <tennis/tennis.hpp>

namespace tama::test {
namespace {

class OldTables : public SimulatedApp {
protected:
    static void expect_kept(const GameType& game, const std::string& name,
                            const OptionValues& options = {}) {
        Scores scores{PlayerFolders::from_environment(), game.info.name};
        scores.add(name, 5, "OLD");
        EXPECT_EQ(score_mode(tama::Run{game, {.options = options}}, scores), name)
            << game.info.name;
        EXPECT_NE(mode_title(game, name), name) << "it is not read back into options";
    }
};

// These are the names that tama 0.1.0 gave.
TEST_F(OldTables, KeepTheRunsOfTheirOptions) {
    expect_kept(game_type<breakout::Game>, "");
    expect_kept(game_type<squash::Game>, "");
    expect_kept(game_type<stones::Game>, "");
    expect_kept(game_type<tennis::Game>, "");
    const GameType& shooter = game_type<danmaku::Game>;
    expect_kept(shooter, "normal");
    expect_kept(shooter, "lunatic endless", {{"difficulty", "lunatic"}, {"endless", "true"}});
    expect_kept(shooter, "normal practice 2", {{"practice", "2"}});
    expect_kept(shooter, "hard practice 2 phase 3",
                {{"difficulty", "hard"}, {"practice", "2"}, {"phase", "3"}});
}

struct Switched : Counter {
    enum class Switch : std::uint8_t { off, on };

    struct Options {
        Switch wind = Switch::off;
        Switch fog = Switch::on;
        void declare(OptionList& list) {
            list.choice("wind", wind, {"off", "on"}, "");
            list.choice("fog", fog, {"off", "on"}, "");
        }
    };

    Switched(tama::Setup& /*setup*/, const Options& /*options*/) {}
};

TEST_F(OldTables, AnAddedChoiceWithTheSameWordsTakesNoTableOfAnother) {
    Scores scores{PlayerFolders::from_environment(), "counter"};
    scores.add("on", 5, "OLD");
    const auto mode_with = [&](const OptionValues& given) {
        return score_mode(tama::Run{game_type<Switched>, {.options = given}}, scores);
    };
    EXPECT_EQ(mode_with({{"wind", "on"}}), "on");
    EXPECT_EQ(mode_with({}), "off on");
    EXPECT_EQ(mode_with({{"wind", "on"}, {"fog", "off"}}), "on off");
}

TEST_F(OldTables, ATableIsFoundByItsExactTextWhateverThatHolds) {
    struct Teamed : Counter {
        struct Options {
            std::string team = "none";
            Switched::Switch fog = Switched::Switch::off;
            void declare(OptionList& list) {
                list.text("team", team, "");
                list.choice("fog", fog, {"off", "on"}, "");
            }
        };
        Teamed(tama::Setup& /*setup*/, const Options& /*options*/) {}
    };
    Scores scores{PlayerFolders::from_environment(), "counter"};
    const auto mode_of = [&](const std::string& team) {
        return score_mode(tama::Run{game_type<Teamed>, {.options = {{"team", team}}}}, scores);
    };
    const std::array<std::string, 7> teams{"", " ", "red ", " a  b", "team", "赤\n\x1b", "\xff"};
    for (const std::string& team : teams) scores.add("team " + team, 5, "OLD");
    for (const std::string& team : teams) EXPECT_EQ(mode_of(team), printable("team " + team));
    EXPECT_EQ(mode_of("red"), "team red off");
    EXPECT_EQ(mode_of("a\nb"), "team a\\x0ab off");
}

// There are 10^11 ways to deal twenty words to forty options.
TEST_F(OldTables, ATablesNameIsReadAtOnceAmongManyAlikeChoices) {
    struct Many : Counter {
        struct Options {
            std::array<Switched::Switch, 40> switches{};
            void declare(OptionList& list) {
                for (std::size_t index = 0; index < switches.size(); ++index)
                    list.choice(Text{"switch", index}, switches[index], {"off", "on"}, "");
                list.name_mode(Text{std::ranges::count(switches, Switched::Switch::on), " on"});
            }
        };
        Many(tama::Setup& /*setup*/, const Options& /*options*/) {}
    };
    std::string words;
    for (int word = 0; word < 20; ++word) words += "on ";
    EXPECT_EQ(mode_title(game_type<Many>, words + "off"), "20 on");
    EXPECT_EQ(mode_title(game_type<Many>, words + "gone"), words + "gone");
}

} // namespace
} // namespace tama::test

#include "shell/score_mode.hpp"
#include "shell/simulated_app.hpp"

#include <tama/choices.hpp>

#include <filesystem>

namespace tama::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Screen : public SimulatedApp {
protected:
    void end_with_score(int score, Key fire = Key::z, Key bomb = Key::x) {
        for (int point = 0; point < score; ++point) tap({fire});
        tap({bomb});
        frames(45);
    }

    std::span<const ScoreEntry> table() const { return app->shell.scores().table(""); }
};

/// Has a title that chooses a mode, and an option for the player's own content.
struct Moded : Counter {
    enum class Level : std::uint8_t { easy, hard };

    struct Options {
        Level level = Level::easy;
        int stage = 0;
        Path file;
        void declare(OptionList& list) {
            list.choice("level", level, {"easy", "hard"}, "");
            list.number("stage", stage, 1, 3, "");
            list.path("file", file, "");
        }
    };

    struct Title {
        Title(tama::Setup& /*setup*/, Options given) : options(std::move(given)) {}
        std::optional<Options> update(Tick& tick) {
            if (tick.input.pressed(Action::down)) options.level = Level::hard;
            return tick.input.pressed(Action::fire) ? std::optional{options} : std::nullopt;
        }
        static void draw(Canvas& canvas) { canvas.text("own title", {0, 10}); }
        Options options;
    };

    Moded(tama::Setup& setup, const Options& options) {
        if (options.file.given())
            score = static_cast<int>(setup.content.file(options.file.name).bytes.size());
    }
};

TEST_F(Screen, TheTitleShowsHelpWithThePlayersKeysAndEscLeaves) {
    open();
    EXPECT_THAT(display.text, ContainsRegex("Counter.*Play.*Z scores"));
    tap({Key::pad_down});
    EXPECT_THAT(display.text, HasSubstr("Pad A scores"));
    tap({Key::escape});
    EXPECT_FALSE(running);
}

TEST_F(Screen, EscTwiceKeepsTheRunAndTheButtonsLeaveIt) {
    play();
    tap({Key::z, Key::escape, Key::escape, Key::z});
    EXPECT_EQ(display.text, "counted 2|");
    tap({Key::escape, Key::up, Key::up, Key::enter});
    EXPECT_EQ(app->shell.host(60).overlay, Overlay::title);
    tap({Key::enter, Key::escape, Key::up, Key::enter});
    EXPECT_FALSE(running);
}

TEST_F(Screen, GameOverMeasuresTheRunAndOneKeyPlaysAgain) {
    play();
    end_with_score(8);
    tap({Key::enter, Key::enter});
    frames(200);
    end_with_score(6);
    frames(5);
    EXPECT_THAT(display.text, HasSubstr("|6|75% of the record, 2 short|No. 2 for AAA"));
    EXPECT_THAT(display.text, HasSubstr("Best moment: +6 at 0:03"));
    tap({Key::z});
    end_with_score(9);
    EXPECT_THAT(display.text, HasSubstr("A new record, by 1"));
    tap({Key::b, Key::o, Key::b, Key::enter, Key::escape});
    EXPECT_EQ(table()[0].initials, "BOB");
    EXPECT_EQ(app->shell.host(60).overlay, Overlay::title);
}

TEST_F(Screen, AGameHasItsOwnWordsAndNoRewind) {
    GameType strict = game_type<Counter>;
    strict.info.look = {.paused = "Tea break", .game_over = "Closed"};
    strict.info.rewind = false;
    play(strict);
    frames(30);
    tap({Key::backspace, Key::escape});
    EXPECT_FALSE(app->shell.sessions.current().practice());
    EXPECT_THAT(display.text, testing::AllOf(HasSubstr("Tea break"), Not(HasSubstr("rewinds"))));
    tap({Key::escape});
    end_with_score(0);
    EXPECT_THAT(display.text, HasSubstr("Closed"));
}

TEST_F(Screen, AGamesOwnTitleOpensScoresAndSettings) {
    struct Signposted : Counter {
        struct Title {
            static Go update(Tick& tick) {
                if (tick.input.pressed(Action::up)) return Go::scores;
                return tick.input.pressed(Action::down) ? Go::settings : Go::nowhere;
            }
            static void draw(Canvas& canvas) { canvas.text("own title", {0, 10}); }
        };
    };
    open(game_type<Signposted>);
    tap({Key::up});
    EXPECT_THAT(display.text, HasSubstr("No scores yet"));
    tap({Key::escape, Key::down});
    EXPECT_THAT(display.text, HasSubstr("Settings"));
    tap({Key::escape});
    EXPECT_EQ(display.text, "own title|");
}

struct Latching : Counter {
    static constexpr std::array controls{
        Binding{.action = Action::right, .fallback = Fallback::latch}};
    static constexpr Info info{.name = "latching", .controls = controls};

    struct Title {
        Go update(Tick& tick) {
            if (tick.input.pressed(Action::right)) ++presses;
            return Go::nowhere;
        }
        void draw(Canvas& canvas) const { canvas.text(Text{presses, " presses"}, {0, 10}); }
        int presses = 0;
    };
};

TEST_F(Screen, OnAGamesOwnTitleEachTapOfALatchingKeyIsAPress) {
    display.key_releases = false;
    open(game_type<Latching>);
    for (int press = 0; press < 3; ++press) {
        send(KeyTap{Key::right});
        frames(40);
    }
    EXPECT_THAT(display.text, HasSubstr("3 presses"));
}

TEST_F(Screen, AFingerGetsAllOfThePhoneAndPlayGetsTheField) {
    display.phone = {{390, 600}};
    open();
    const auto touch = [&](Vec2 pixel) {
        send(PointerMove{pixel});
        tap({Key::mouse_left});
    };
    touch({100, 588});                                              // Settings, far under the field
    for (const float y : {321.0F, 359.0F, 359.0F}) touch({100, y}); // both edges of a row
    EXPECT_FALSE(app->shell.host(60).flashes);
    EXPECT_TRUE(app->shell.host(60).screen_shake);
    tap({Key::escape});
    touch({100, 520});
    send(PointerMove{{195, 154}});
    frames(2);
    EXPECT_EQ(run().last_input().pointer, (Vec2i{320 * InputFrame::pointer_steps, 26}));
}

TEST_F(Screen, AnUprightWindowGivesAllOfItselfToScreensOverAWideGame) {
    display.window = {{480, 960}};
    play();
    EXPECT_EQ(app->shell.field(), (Vec2{640, 480}));
    tap({Key::escape});
    EXPECT_EQ(app->shell.field(), (Vec2{480, 960}));
}

TEST_F(Screen, ALongRunIsNotEndedUnasked) {
    play();
    frames(15 * ticks_per_second);
    tap({Key::z, Key::escape, Key::down, Key::z});
    EXPECT_THAT(display.text, HasSubstr("End this run?"));
    tap({Key::z});
    EXPECT_EQ(display.text, "counted 1|");
    tap({Key::escape, Key::up, Key::enter, Key::escape});
    EXPECT_THAT(display.text, HasSubstr("Paused"));
    tap({Key::enter, Key::down, Key::enter});
    EXPECT_FALSE(running);
}

TEST_F(Screen, ADoubleClickDoesNotEndALongRun) {
    play();
    frames(15 * ticks_per_second);
    tap({Key::z, Key::escape});
    const auto click_second_button = [&] { click(11, -200); };
    click_second_button();
    click_second_button();
    EXPECT_THAT(display.text, HasSubstr("End this run?|Its score will not count|"));
    clock.time += std::chrono::seconds{1};
    click_second_button();
    EXPECT_EQ(display.text, "counted 0|");
}

TEST_F(Screen, ARewoundRunStaysMarked) {
    play();
    frames(30);
    tap({Key::backspace});
    frames(5);
    EXPECT_THAT(display.text, HasSubstr("<< practice"));
    tap({Key::escape});
    EXPECT_THAT(display.text, HasSubstr("enters no table"));
}

TEST_F(Screen, ATitleHearsAKeyThatWasHeldAsTheRunEnded) {
    play(game_type<Moded>);
    send(KeyChange{Key::z, true});
    end_with_score(0);
    send(KeyChange{Key::z, false});
    tap({Key::enter, Key::escape});
    EXPECT_EQ(display.text, "own title|");
    tap({Key::z});
    EXPECT_EQ(display.text, "counted 0|");
}

TEST_F(Screen, AGameNamesItsModes) {
    struct Named : Counter {
        struct Options {
            std::string team = "none";
            bool fog = true;
            int laps = 1;
            void declare(OptionList& list) {
                list.text("team", team, "");
                list.flag("fog", fog, "");
                list.number("laps", laps, 1, 9, "");
                list.name_mode(Text{laps, fog ? " in fog for " : " for ", team});
            }
        };
        Named(tama::Setup& /*setup*/, const Options& /*options*/) {}
    };
    const GameType& type = game_type<Named>;
    EXPECT_EQ(mode_title(type, ""), "1 in fog for none");
    EXPECT_EQ(mode_title(type, "team red foxes no fog laps 3"), "3 for red foxes");
    for (const char* gone : {"laps 12", "wind 2"}) EXPECT_EQ(mode_title(type, gone), gone);
    options.game = {{"laps", "2"}};
    play(type);
    end_with_score(0);
    EXPECT_THAT(display.text, HasSubstr("2 in fog for none · 0:00"));
}

TEST_F(Screen, RestartBeginsAfresh) {
    play();
    tap({Key::z, Key::escape, Key::down, Key::enter});
    EXPECT_EQ(counter().score, 0);
    EXPECT_THAT(display.text, Not(HasSubstr("Paused")));
}

TEST_F(Screen, AScoreIsSavedAtGameOverAndItsInitialsAreTyped) {
    play();
    end_with_score(3);
    EXPECT_EQ(Scores(app->shell.folders, "counter").best(""), 3);
    tap({Key::z, Key::q, Key::backspace, Key::x, Key::digit_7, Key::enter});
    EXPECT_EQ(Scores(app->shell.folders, "counter").table("")[0].initials, "ZX7");
    tap({Key::enter});
    EXPECT_EQ(counter().score, 0);
    EXPECT_EQ(app->shell.host(60).best_score, 3);
}

TEST_F(Screen, APadAloneGetsFromTitleToInitialsAndOut) {
    open();
    tap({Key::pad_start});
    end_with_score(1, Key::pad_a, Key::pad_b);
    tap({Key::pad_up, Key::pad_a, Key::pad_a, Key::pad_down, Key::pad_a});
    EXPECT_EQ(table()[0].initials, "BA9");
    tap({Key::pad_up, Key::pad_a, Key::pad_b});
    EXPECT_FALSE(running);
}

TEST_F(Screen, AMouseAloneChangesSettings) {
    open();
    click(12, -200);
    click(8, 70);
    click(11);
    EXPECT_EQ(Settings{app->shell.folders}.values.sound_volume, 50);
    EXPECT_FALSE(app->shell.host(60).screen_shake);
    tap({Key::mouse_right});
    click(10, -200);
    EXPECT_EQ(display.text, "counted 0|");
}

TEST_F(Screen, ASliderFollowsADragThatLeavesItsRow) {
    open();
    click(12, -200);
    send(PointerMove{{390, 170}});
    send(KeyChange{Key::mouse_left, true});
    frames(2);
    send(PointerMove{{348, 190}});
    frames(2);
    send(KeyChange{Key::mouse_left, false});
    frames(2);
    send(PointerMove{{440, 170}});
    frames(2);
    EXPECT_EQ(Settings{app->shell.folders}.values.sound_volume, 20);
    EXPECT_EQ(app->shell.settings.values.music_volume, Preferences{}.music_volume);
}

TEST_F(Screen, ATitlesScoresOpenOnTheModeLastPlayedAndTurnEitherWay) {
    struct Listed : Moded {
        using Moded::Moded;
        struct Title {
            static GoOr<Options> update(Tick& tick) {
                if (tick.input.pressed(Action::fire)) return Options{.level = Level::hard};
                return tick.input.pressed(Action::up) ? Go::scores : Go::nowhere;
            }
            static void draw(Canvas& /*canvas*/) {}
        };
    };
    Scores before{PlayerFolders::from_environment(), "counter"};
    for (const char* mode : {"easy", "hard", "hard stage 2"}) before.add(mode, 5, "OLD");
    play(game_type<Listed>);
    end_with_score(1);
    tap({Key::escape, Key::up});
    EXPECT_THAT(display.text, HasSubstr("< Counter · hard >"));
    click(6, -90);
    EXPECT_THAT(display.text, HasSubstr("< Counter · easy >"));
    click(17);
    EXPECT_EQ(display.text, "");
}

TEST_F(Screen, RebindingSwapsAClashAndLastsToTheNextStart) {
    open();
    tap({Key::down, Key::down, Key::enter, Key::up, Key::up, Key::enter});
    tap({Key::down, Key::down, Key::down, Key::down, Key::enter, Key::x});
    EXPECT_THAT(display.text, HasSubstr("X was taken from bomb"));
    tap({Key::enter, Key::pad_y, Key::down, Key::down, Key::down, Key::enter}); // Reset, once
    open();
    EXPECT_THAT(display.text, HasSubstr("X scores"));
    tap({Key::enter, Key::space, Key::pad_a, Key::x, Key::pad_y, Key::z});
    EXPECT_EQ(counter().score, 2);
    EXPECT_TRUE(run().over());
}

TEST_F(Screen, ABadSettingIsShownWithItsLineAndTheRestApplies) {
    home.write("tama/settings.toml",
               "version = 1\nmute = 7\nfull_screen = true\ndead_zone = 200\n");
    open();
    frames(1);
    EXPECT_THAT(app->shell.notices.text(), ContainsRegex("settings.toml:2:.*\n.*settings.toml:4:"));
    EXPECT_TRUE(display.full_screen);
    tap({Key::f11});
    EXPECT_FALSE(display.full_screen);
}

TEST_F(Screen, F12SavesAScreenshot) {
    play();
    tap({Key::f12});
    ASSERT_THAT(app->shell.notices.text(), testing::StartsWith("saved "));
    EXPECT_GT(std::filesystem::file_size(app->shell.notices.text().substr(6)), 100);
}

TEST_F(Screen, AGamesOwnTitleChoosesTheModeThatTheScoreGoesTo) {
    options.game = {{"stage", "2"}};
    open(game_type<Moded>);
    EXPECT_EQ(display.text, "own title|");
    tap({Key::down, Key::enter});
    end_with_score(2);
    EXPECT_EQ(app->shell.scores().best("hard stage 2"), 2);
}

TEST_F(Screen, ATableFromBeforeAChoiceWasAddedKeepsItsRuns) {
    Scores before{PlayerFolders::from_environment(), "counter"};
    before.add("", 5, "OLD");
    before.add("stage 2", 7, "OLD");
    play(game_type<Moded>);
    EXPECT_EQ(app->shell.host(60).best_score, 5);
    end_with_score(2);
    EXPECT_EQ(table().size(), 2);
    const auto mode_with = [&](const OptionValues& given) {
        return score_mode(tama::Run{game_type<Moded>, {.options = given}}, app->shell.scores());
    };
    EXPECT_EQ(mode_with({{"stage", "2"}}), "stage 2");
    EXPECT_EQ(mode_with({{"stage", "3"}}), "easy stage 3");
    EXPECT_EQ(mode_with({{"level", "hard"}}), "hard");
    app->shell.scores().add("easy", 1, "NEW");
    EXPECT_EQ(mode_with({}), "easy");
}

TEST_F(Screen, OnlyATitleMayAskWhichOptionsWereGiven) {
    struct Asking : Counter {
        explicit Asking(tama::Setup& setup) { over = setup.given("level"); }
    };
    EXPECT_THAT([] { tama::Run{game_type<Asking>}.step(); },
                testing::ThrowsMessage<Error>(HasSubstr("only a Title")));
}

TEST_F(Screen, AGameSaysHowItsRunEnded) {
    struct Judged : Counter {
        Text outcome() const { return score > 0 ? Text{"Won by ", score} : Text{}; }
    };
    play(game_type<Judged>);
    end_with_score(0);
    EXPECT_THAT(display.text, HasSubstr("Game over"));
    tap({Key::enter});
    end_with_score(2);
    tap({Key::enter});
    EXPECT_THAT(display.text, HasSubstr("Won by 2"));
}

TEST_F(Screen, EscClosesATitlesSubMenuBeforeItLeaves) {
    struct Nested : Counter {
        struct Title {
            Go update(Tick& tick) {
                depth +=
                    int{tick.input.pressed(Action::fire)} - int{tick.input.pressed(Action::bomb)};
                return Go::nowhere;
            }
            bool go_back() { return depth-- > 0; }
            void draw(Canvas& canvas) const { canvas.text(Text{"depth ", depth}, {0, 10}); }
            int depth = 0;
        };
    };
    open(game_type<Nested>);
    tap({Key::enter, Key::enter, Key::escape, Key::pad_b});
    EXPECT_EQ(display.text, "depth 0|");
    EXPECT_TRUE(running);
    tap({Key::escape});
    EXPECT_FALSE(running);
}

TEST_F(Screen, EnterChoosesInARunButNotAsItClosesAScreen) {
    struct Choosing : Counter {
        Choices menu{.count = 2};
        void update(Tick& tick) { score += menu.update(tick.input).picked ? 1 : 0; }
    };
    play(game_type<Choosing>);
    tap({Key::escape, Key::enter});
    EXPECT_EQ(run().score(), 0);
    tap({Key::enter, Key::keypad_enter});
    EXPECT_EQ(run().score(), 2);
}

struct ForTwo : Counter {
    static constexpr std::array controls{
        Binding{.action = Action::bomb, .keys = {Key::x, Key::enter}},
        Binding{.action = Action::fire, .keys = {Key::f}, .player = 1}};
    static constexpr Info info{.name = "two", .controls = controls};
};

TEST_F(Screen, EachPlayersKeysHaveLabels) {
    open(game_type<ForTwo>);
    const Host host = app->shell.host(60);
    EXPECT_EQ(host.key_label(Action::fire), "Z");
    EXPECT_EQ(host.key_label(Action::fire, 1), "F");
    EXPECT_EQ(host.key_label(Action::fire, 4), "?");
}

TEST_F(Screen, RebindingSavesNoKeyOfTheMenus) {
    open(game_type<ForTwo>);
    tap({Key::down, Key::down, Key::enter, Key::up, Key::up, Key::enter, Key::enter, Key::x});
    open(game_type<ForTwo>);
    EXPECT_EQ(app->shell.notices.text(), "");
    EXPECT_EQ(app->shell.host(60).key_label(Action::left), "X");
    EXPECT_THAT(app->shell.inputs.controls().keys(0, Action::bomb), testing::Contains(Key::left));
}

TEST_F(Screen, TheLeftButtonCanBeBoundThoughNotByADoubleClick) {
    open();
    tap({Key::down, Key::down, Key::enter, Key::up, Key::up, Key::enter});
    tap({Key::down, Key::down, Key::down, Key::down, Key::enter, Key::mouse_left});
    EXPECT_THAT(display.text, HasSubstr("Press a key"));
    frames(30);
    tap({Key::mouse_left});
    play();
    tap({Key::mouse_left, Key::z});
    EXPECT_EQ(counter().score, 1);
    EXPECT_THAT(app->shell.inputs.controls().keys(0, Action::click),
                testing::ElementsAre(Key::mouse_left));
}

TEST_F(Screen, CustomContentPassesTheTitleAndNeverEntersATable) {
    options.game = {{"file", home.write("five.txt", "12345")}};
    play(game_type<Moded>);
    end_with_score(0);
    EXPECT_THAT(display.text, HasSubstr("Game over|5|"));
    EXPECT_THAT(app->shell.scores().modes(), testing::IsEmpty());
}

TEST_F(Screen, AnUnattendedRunSavesNothing) {
    options.ticks = 1000;
    play();
    tap({Key::f11});
    end_with_score(2);
    EXPECT_FALSE(running);
    EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

} // namespace
} // namespace tama::test

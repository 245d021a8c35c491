// Sticks, triggers, the wheel, text and rumble, from a display's events or a script to `update`.
#include "shell/screens/controls_screen.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/settings_screen.hpp"
#include "shell/simulated_app.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <tama/testing.hpp>

namespace tama::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

constexpr Action dodge = own_action(0);
constexpr auto twin_controls = std::to_array<Binding>({
    {.action = dodge, .name = "dodge", .keys = {Key::q, Key::pad_y}, .every_pad = true},
    {.action = Action::fire, .keys = {Key::e}, .player = 3},
});

/// `slow` starts a line of text.
struct Twin {
    static constexpr Info info{
        .name = "twin", .controls = twin_controls, .actions = {Action::fire, Action::slow}};

    std::array<Input, max_players> seen;
    Vec2 wheel;
    std::string line;
    bool typing = false;
    int score = 0;

    void update(Tick& tick) {
        seen = tick.players;
        wheel += tick.input.wheel;
        if (typing) typing = !tick.type_into(line, 40);
        if (tick.input.pressed(Action::slow)) typing = true;
        for (int player = 0; player < max_players; ++player) {
            if (!tick.players[player].pressed(Action::fire)) continue;
            ++score;
            tick.rumble(0.5F, 1, player);
        }
    }

    void bot(Controller& hands) const {
        hands.tap(Action::fire);
        hands.aim({30, -40}, 1);
        hands.tilt({-1, 0}, 1);
        hands.pull(0, 1);
        hands.tap(Action::slow);
        hands.type(std::string_view{"a name of more than one tick"}.substr(line.size()));
    }

    void inspect(Inspector& out) const {
        out("line", line);
        out("wheel", wheel);
        for (const Input& input : seen) {
            out("aim", input.aim({}));
            out("trigger", input.right_trigger);
            out("present", input.present);
        }
    }

    void draw(Canvas& /*canvas*/) const {}
};

struct TwinApp : SimulatedApp {
    const Twin& twin() const { return run().game<Twin>(); }

    void happen(std::initializer_list<Event> events) {
        for (const Event& event : events) send(event);
        frames(2);
    }
};

TEST_F(TwinApp, AimFollowsWhicheverWasUsedLast) {
    play(game_type<Twin>);
    const auto aim = [&](int player = 0) { return twin().seen[player].aim({100, 100}); };
    EXPECT_EQ(aim(), Vec2{});
    happen({PointerMove{{100, 300}}});
    EXPECT_EQ(aim(), (Vec2{0, 1}));
    EXPECT_EQ(aim(1), Vec2{}) << "the mouse is the first player's";
    happen({StickMove{0, {0.1F, 0}, true}});
    EXPECT_EQ(aim(), (Vec2{0, 1})) << "a stick's drift takes nothing over";
    happen({StickMove{0, {-0.6F, 0}, true}});
    EXPECT_EQ(aim(), (Vec2{-1, 0}));
    EXPECT_EQ(twin().seen[0].direction(), Vec2{});
    happen({StickMove{0, {}, true}});
    EXPECT_EQ(aim(), Vec2{}) << "it does not jump to the resting mouse";
    happen({PointerMove{{400, 100}}});
    EXPECT_EQ(aim(), (Vec2{1, 0}));
}

TEST_F(TwinApp, TheFingerThatStartsARunDoesNotSteerIt) {
    struct Steered {
        int moves = 0;
        Vec2 pointer;
        void update(Tick& tick) {
            moves += tick.input.pointer_moved ? 1 : 0;
            pointer = tick.input.pointer;
        }
        void draw(Canvas& /*canvas*/) const {}
        struct Title {
            bool update(Tick& tick) { return tick.input.pressed(Action::click); }
            void draw(Canvas& /*canvas*/) const {}
        };
    };
    open(game_type<Steered>);
    happen({PointerMove{{100, 300}}, KeyChange{Key::mouse_left, true}});
    happen({PointerMove{{102, 300}}});
    happen({PointerMove{{103, 300}}, KeyChange{Key::mouse_left, false}});
    EXPECT_EQ(run().game<Steered>().moves, 0);
    EXPECT_EQ(run().game<Steered>().pointer, (Vec2{103, 300}));
    happen({PointerMove{{103, 300}}, KeyChange{Key::mouse_left, true}});
    EXPECT_EQ(run().game<Steered>().moves, 1) << "a new touch counts, also in the same place";
}

TEST_F(TwinApp, HelpNamesATouchScreensButtons) {
    display.phone = {{390, 600}};
    open();
    EXPECT_EQ(app->shell.help(), "fire scores");
}

TEST(Pointer, ThroughACameraItIsOverWhatIsDrawnThere) {
    struct Dot {
        Camera camera;
        void update(Tick& /*tick*/) {}
        void draw(Canvas& canvas) const { canvas.through(camera).disc(at, 3 / camera.zoom, red); }
        Vec2 at;
    };
    InputFrame frame;
    frame.point_at({500, 100});
    frame.players[0].has_pointer = true;
    InputFrame by_stick = frame;
    by_stick.tilt_right(0, Vec2{180, -140}.with_length(1));
    for (const Camera camera :
         {Camera{{1000, -50}}, Camera{{30, 70}, 4, 30}, Camera{{5, 5}, 0.5F, 200, true},
          Camera{{0, 9}, 2, -75, false, true}}) {
        Playtest<Dot> test;
        test.game() = {camera, Input{frame, frame}.pointer_through(camera)};
        EXPECT_EQ(test.picture().at(500, 100), red);
        EXPECT_LT(distance(Input{frame, frame}.aim(camera.center, camera),
                           Input{frame, by_stick}.aim(camera.center, camera)),
                  0.01F);
    }
}

TEST_F(TwinApp, PlayersComeAndGo) {
    send(PadAdded{1});
    play(game_type<Twin>);
    const auto present = [&] {
        std::string marks;
        for (const Input& input : twin().seen) marks += input.present ? '+' : '-';
        return marks;
    };
    EXPECT_EQ(present(), "++--");
    happen({PadAdded{2}, TriggerMove{2, 0.03F, 1}, KeyChange{Key::pad_y, true, 2}});
    EXPECT_EQ(present(), "+++-");
    EXPECT_EQ(twin().seen[2].left_trigger, 0);
    EXPECT_EQ(twin().seen[2].right_trigger, 1);
    EXPECT_TRUE(twin().seen[2].held(dodge));
    tap({Key::e});
    happen({PadRemoved{2}});
    EXPECT_EQ(present(), "++-+");
    EXPECT_EQ(twin().seen[2].right_trigger, 0);

    happen({FocusLost{}});
    app->shell.settings.values.keys[{"twin", 0, "fire"}] = {Key::f};
    app->shell.settings_changed();
    tap({Key::enter});
    EXPECT_EQ(present(), "++-+") << "neither a pause nor new keys send anyone away";
    start_play(app->shell, {}, 1);
    frames(2);
    EXPECT_EQ(present(), "++--");
}

TEST_F(TwinApp, TypedTextIsNeitherActionsNorTheShells) {
    play(game_type<Twin>);
    happen({Typed{'x'}});
    EXPECT_FALSE(display.typing);
    tap({Key::v});
    EXPECT_TRUE(display.typing);
    happen({KeyChange{Key::z, true}, Typed{'z'}, KeyTap{Key::space}, Typed{U'é'}, Typed{U'ム'},
            KeyChange{Key::backspace, true}, Typed{'\b'}});
    for (const char32_t character : std::u32string_view{U"ゲームゲームゲームゲーム\nlost"})
        send(Typed{character});
    frames(8);
    EXPECT_EQ(twin().line, "zéゲームゲームゲームゲーム");
    EXPECT_EQ(twin().score, 0);
    EXPECT_FALSE(app->shell.sessions.current().practice());
    EXPECT_FALSE(display.typing);

    tap({Key::v, Key::escape});
    EXPECT_THAT(display.text, HasSubstr("Paused"));
    EXPECT_FALSE(display.typing);
    tap({Key::enter});
    EXPECT_TRUE(display.typing);
    for (int i = 0; i < 60; ++i) send(Typed{'a'});
    frames(8);
    EXPECT_EQ(twin().line, "zéゲームゲームゲームゲーム" + std::string(26, 'a'));
}

TEST_F(TwinApp, AllOfItReplaysAndNoneOfItAllocates) {
    play(game_type<Twin>);
    tap({Key::v});
    const auto busy = [&] {
        happen({WheelTurn{{0, 1}}, WheelTurn{{-0.25F, 1}}, Typed{'a'}, PadAdded{1},
                StickMove{1, {0, 1}, true}, TriggerMove{1, 0, 0.5F}});
    };
    busy();
    const std::size_t before = allocations();
    for (int round = 0; round < 9; ++round) busy();
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(twin().wheel, (Vec2{-2.5F, 20}));
    app->shell.sessions.close();
    const Replay replay = Replay::open(home.path("tama/twin/last.replay"));
    EXPECT_EQ(replay.ticks(), run().ticks());
    EXPECT_EQ(replay.verify(game_type<Twin>), std::nullopt);
}

TEST_F(TwinApp, OnlyAPadInUseRumblesAndOnlyInLivePlay) {
    play(game_type<Twin>);
    tap({Key::z});
    EXPECT_THAT(display.rumbles, IsEmpty());
    happen({KeyChange{Key::pad_a, true, 1}});
    EXPECT_THAT(display.rumbles, ElementsAre(Pair(1, 0.5F)));
    happen({KeyChange{Key::backspace, true}});
    frames(10);
    EXPECT_THAT(display.rumbles, ElementsAre(Pair(1, 0.5F), Pair(1, 0)));

    display.rumbles.clear();
    options.bot = true;
    open(game_type<Twin>); // with the demo behind the title
    tap({Key::pad_y, Key::pad_a});
    frames(20);
    EXPECT_GT(twin().score, 5);
    EXPECT_THAT(display.rumbles, IsEmpty());
}

TEST_F(TwinApp, ASettingKeepsPadsStill) {
    home.write("tama/settings.toml", "rumble = false\n");
    play(game_type<Twin>);
    tap({Key::pad_a});
    EXPECT_EQ(twin().score, 1);
    EXPECT_THAT(display.rumbles, IsEmpty());

    display.window = {{640, 480}}; // a terminal has no such row
    app->shell.screens.open<SettingsScreen>();
    frames(1);
    tap({Key::up, Key::up, Key::up, Key::enter, Key::escape, Key::pad_a});
    EXPECT_THAT(display.rumbles, ElementsAre(Pair(0, 0.5F)));
    EXPECT_EQ(home.read("tama/settings.toml"), "rumble = true\n");
}

TEST_F(TwinApp, OneOnTheKeyboardAndOneOnAPadPlayTogether) {
    home.write("tama/settings.toml", "[keys.twin.player1]\nslow = ['V']\n");
    send(PadAdded{0});
    play(game_type<Twin>);
    happen({StickMove{0, {1, 0}}});
    EXPECT_FALSE(twin().seen[1].present);
    app->shell.screens.open<ControlsScreen>(app->shell);
    frames(1);
    tap({Key::up, Key::up, Key::up, Key::enter});
    EXPECT_THAT(display.text, HasSubstr("First pad|is player 2"));
    tap({Key::escape});
    EXPECT_TRUE(twin().seen[1].present);
    EXPECT_EQ(twin().seen[0].stick, Vec2{}) << "the pad has let go of the first player";

    play(game_type<Twin>); // as after a restart
    happen({StickMove{0, {0, 1}}});
    EXPECT_EQ(twin().seen[0].stick, (Vec2{0, 1})) << "with no pad, this is a touch screen's stick";
    happen({StickMove{0, {}}, PadAdded{0}, PadAdded{3}});
    happen({KeyChange{Key::left, true}, StickMove{0, {1, 0}}, TriggerMove{0, 0, 1},
            KeyChange{Key::pad_a, true}, KeyChange{Key::pad_y, true, 3}});
    const auto& seen = twin().seen;
    EXPECT_EQ(seen[0].direction(), (Vec2{-1, 0}));
    EXPECT_EQ(seen[1].direction(), (Vec2{1, 0}));
    EXPECT_EQ(seen[1].right_trigger, 1);
    EXPECT_TRUE(seen[1].held(Action::fire) && !seen[0].held(Action::fire));
    EXPECT_TRUE(seen[0].held(dodge)) << "a fourth pad is the first player's";
    EXPECT_THAT(display.rumbles, ElementsAre(Pair(0, 0.5F)));
    EXPECT_THAT(Settings{app->shell.folders}.take_problems(), IsEmpty());
    EXPECT_NO_THROW(parse_data({"", home.read("tama/settings.toml")}));

    play();
    tap({Key::pad_a});
    EXPECT_EQ(counter().score, 1) << "other games keep the pad for their first player";
}

TEST_F(TwinApp, AGameThatShootsWithTheMouseCanClickItsMenu) {
    static constexpr std::array shooting{
        Binding{.action = Action::fire, .keys = {Key::mouse_left}}};
    struct Shop {
        Choices menu{.count = 2, .first = {0, 0, 100, 50}};
        std::vector<int> picks;
        int shots = 0;
        void update(Tick& tick) {
            shots += int{tick.input.pressed(Action::fire)};
            if (const auto picked = menu.update(tick.input).picked) picks.push_back(*picked);
        }
        void draw(Canvas& /*canvas*/) const {}
    };
    GameType type = game_type<Shop>;
    type.info.controls = shooting;
    play(type);
    for (const Vec2 at : {Vec2{400, 400}, Vec2{50, 75}, Vec2{400, 400}}) {
        send(PointerMove{at});
        tap({Key::mouse_left});
    }
    EXPECT_EQ(run().game<Shop>().shots, 3);
    EXPECT_THAT(run().game<Shop>().picks, ElementsAre(1));
}

struct CountsCopies {
    static inline int made = 0;
    CountsCopies() = default;
    CountsCopies(const CountsCopies& /*other*/) { ++made; }
    CountsCopies& operator=(const CountsCopies& other) {
        made += int{this != &other};
        return *this;
    }
};

template <bool rewinds>
struct Copied : Counter {
    static constexpr Info info{.name = "copied", .rewind = rewinds};
    CountsCopies copies;
};

TEST_F(TwinApp, AGameWithNoRewindIsNotCopiedDuringPlay) {
    const auto copies_of = [&](const GameType& type) {
        play(type);
        CountsCopies::made = 0;
        frames(200);
        EXPECT_EQ(app->shell.sessions.current().log().ticks(), run().ticks());
        return CountsCopies::made;
    };
    EXPECT_GT(copies_of(game_type<Copied<true>>), 0);
    EXPECT_EQ(copies_of(game_type<Copied<false>>), 0);
}

TEST_F(TwinApp, TheControlsScreenListsWhatTheGameUses) {
    const auto listed = [&](const GameType& type) {
        open(type);
        app->shell.screens.open<ControlsScreen>(app->shell);
        frames(1);
        return display.text;
    };
    EXPECT_THAT(listed(game_type<Twin>),
                testing::AllOf(HasSubstr("|slow|"), HasSubstr("|dodge|"), HasSubstr("|P3 dodge|"),
                               Not(HasSubstr("bomb")), Not(HasSubstr("|left|"))));
    EXPECT_THAT(listed(game_type<Counter>),
                testing::AllOf(HasSubstr("|left|"), HasSubstr("|bomb|")));
}

TEST(TwinBot, HasAllTheControls) {
    Playtest<Twin> test;
    test.check_determinism();
    test.play_bot(5);
    const auto& seen = test.game().seen;
    EXPECT_EQ(test.game().line, "a name of more than one tick");
    EXPECT_LT(distance(seen[1].aim({}), Vec2{0.6F, -0.8F}), 0.01F);
    EXPECT_TRUE(seen[1].present && seen[1].held(Action::left) && !seen[2].present);
    EXPECT_EQ(seen[0].right_trigger, 1);
}

TEST(TwinBot, AFifthPlayerIsRefusedByName) {
    struct Fifth {
        void update(Tick& tick) { tick.rumble(1, 1, 4); }
        void bot(Controller& hands) const { hands.tap(Action::fire, -1); }
        void draw(Canvas& /*canvas*/) const {}
    };
    EXPECT_THAT(error_of([] { Playtest<Fifth>{}.play(1); }),
                HasSubstr("there is no player 4; they count from 0 to 3"));
    EXPECT_THAT(error_of([] { Playtest<Fifth>{}.play_bot(1); }), HasSubstr("no player -1"));
}

TEST(TwinScript, HasAllTheControls) {
    Playtest<Twin> test;
    const auto& seen = test.game().seen;
    test.play(6, R"(1 +slow
        2 type "é, #1; \"quoted\" and longer\b\n" # a comment
        2 wheel 0 -1
        2 wheel 0.5 -1
        3 2:aim 0 9
        3 2:stick 1 0
        3 triggers 0 1
        4 pointer 7 0
        4 3:join
        4 +4:fire
        5 4:leave)");
    EXPECT_EQ(test.game().line, "é, #1; \"quoted\" and longe");
    EXPECT_FALSE(test.game().typing);
    EXPECT_EQ(test.game().wheel, (Vec2{0.5F, -2}));
    EXPECT_EQ(seen[0].aim({}), (Vec2{1, 0}));
    EXPECT_EQ(seen[0].right_trigger, 1);
    EXPECT_EQ(seen[1].aim({}), (Vec2{0, 1}));
    EXPECT_TRUE(seen[1].held(Action::right));
    EXPECT_FALSE(seen[3].held(Action::fire));
    test.play(1);
    EXPECT_TRUE(seen[1].present && seen[2].present && !seen[3].present);
    EXPECT_EQ(seen[1].stick, Vec2{});

    const auto refusal = [&](const char* script) {
        return error_of([&] { test.play(1, script); });
    };
    EXPECT_EQ(refusal("1 stick 50 0"),
              "script:1: 'stick' needs two numbers from -1 to 1, as in '20 stick 0.5 -1'");
    EXPECT_THAT(refusal("1 type Ada"), HasSubstr("one text in quotes"));
    EXPECT_THAT(refusal("1 type \"Ada"), HasSubstr("one text in quotes"));
    EXPECT_THAT(refusal("1 type \"\\"), HasSubstr("for Enter"));
    EXPECT_THAT(refusal("1 type \"caf\xe9\""), HasSubstr("not UTF-8"));
    EXPECT_THAT(refusal("1 2:wheel 0 1"), HasSubstr("all players share 'wheel'"));
    EXPECT_THAT(refusal("1 leave"), HasSubstr("always there"));
    EXPECT_THAT(refusal("1"), HasSubstr("expected one event"));
}

} // namespace
} // namespace tama::test

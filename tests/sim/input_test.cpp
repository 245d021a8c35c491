#include "display/live_input.hpp"
#include "graphics/surface.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace tama {
namespace {

/// One letter a tick: P pressed, h held, R released, a dot for nothing.
class Keyboard : public testing::Test {
protected:
    std::string watch(Action action, int ticks, int player = 0) {
        std::string seen;
        for (int tick = 0; tick < ticks; ++tick) {
            const Input input = next(player);
            seen += input.pressed(action)    ? 'P'
                    : input.held(action)     ? 'h'
                    : input.released(action) ? 'R'
                                             : '.';
        }
        return seen;
    }

    Input next(int player = 0) {
        const InputFrame before = std::exchange(frame, live.next());
        return {before, frame, player};
    }

    void use(std::initializer_list<Binding> bindings) { live = LiveInput{Controls{bindings}}; }

    LiveInput live;
    InputFrame frame;
};

TEST_F(Keyboard, ATapBetweenTwoTicksIsOnePressAndOneHeldTick) {
    live.key(Key::z, true);
    live.key(Key::z, false);
    EXPECT_EQ(watch(Action::fire, 4), "PR..");
}

TEST_F(Keyboard, AQuickLetGoIsSeenToo) {
    live.key(Key::z, true);
    EXPECT_EQ(watch(Action::fire, 2), "Ph");
    live.key(Key::z, false);
    live.key(Key::z, true);
    EXPECT_EQ(watch(Action::fire, 3), "RPh");
}

TEST_F(Keyboard, TapsDuringAStallDoNotPlayOutForLong) {
    for (int tap = 0; tap < 100; ++tap) live.key(Key::z, tap % 2 == 0);
    EXPECT_EQ(watch(Action::fire, 7), "PRPR...");
}

TEST_F(Keyboard, RepeatsDoNotInterruptAHold) {
    std::string seen;
    for (int repeat = 0; repeat < 3; ++repeat) {
        live.key(Key::left, true);
        seen += watch(Action::left, 2);
    }
    EXPECT_EQ(seen, "Phhhhh");
}

TEST_F(Keyboard, AnActionIsHeldWhileAnyOfItsKeysIs) {
    live.key(Key::z, true);
    live.key(Key::space, true);
    live.key(Key::z, false);
    EXPECT_EQ(watch(Action::fire, 2), "Ph");
    live.release_all();
    EXPECT_EQ(watch(Action::fire, 2), "R.");
}

TEST_F(Keyboard, DiagonalsAreNoFasterAndOppositesCancel) {
    live.key(Key::left, true);
    live.key(Key::up, true);
    EXPECT_FLOAT_EQ(next().direction().length(), 1);
    live.key(Key::right, true);
    EXPECT_EQ(next().direction(), (Vec2{0, -1}));
}

TEST_F(Keyboard, AGamesKeyIsTakenFromTheStandardActionAndItsPadButtonsStay) {
    use({{.action = Action::left, .keys = {Key::z}}});
    EXPECT_THAT(live.controls().keys(0, Action::left), testing::SizeIs(2));
    EXPECT_EQ(live.controls().keys(0, Action::left)[1], Key::pad_left);
    live.key(Key::z, true);
    const Input input = next();
    EXPECT_TRUE(input.held(Action::left));
    EXPECT_FALSE(input.held(Action::fire));
}

TEST_F(Keyboard, PlayersShareAKeyboardButNotPads) {
    constexpr Action jump = own_action(0);
    use({{.action = jump, .name = "jump", .keys = {Key::w}, .player = 1}});
    live.key(Key::w, true);
    live.key(Key::pad_a, true, 3);
    EXPECT_TRUE(next(1).held(jump));
    EXPECT_FALSE(next(0).held(jump));
    EXPECT_TRUE(next(3).held(Action::fire));
    EXPECT_FALSE(next(0).held(Action::fire));
}

TEST_F(Keyboard, AnOwnActionNeedsAName) {
    EXPECT_EQ(test::error_of([&] { use({{.action = own_action(0), .keys = {Key::w}}}); }),
              "a game's own action needs a name in a Binding");
}

TEST_F(Keyboard, TheDeadZoneIsRoundAndAdjustable) {
    live.stick(0, {0.14F, 0.14F}, 0.2F);
    EXPECT_EQ(next().stick, Vec2{});
    live.stick(0, {0.18F, 0.18F}, 0.2F); // a square zone would swallow this
    EXPECT_GT(next().stick.x, 0);
    live.stick(0, {0.18F, 0.18F}, 0.3F);
    EXPECT_EQ(next().stick, Vec2{});
    live.stick(0, {-1, 0}, 0.3F);
    EXPECT_EQ(next().stick, (Vec2{-1, 0}));
    EXPECT_TRUE(next().held(Action::left));
}

TEST_F(Keyboard, ALatchedDirectionRunsUntilAnotherIsTapped) {
    use({{.action = Action::left, .fallback = Fallback::latch}});
    live.tap(Key::left);
    EXPECT_EQ(watch(Action::left, 100), "P" + std::string(99, 'h'));
    live.tap(Key::down);
    EXPECT_EQ(watch(Action::left, 2), "R.");
}

TEST_F(Keyboard, AToggleOutlastsOtherKeysButNotItsOwnRelease) {
    use({{.action = Action::fire, .fallback = Fallback::toggle}});
    live.tap(Key::z);
    live.key(Key::left, true);
    live.key(Key::left, false);
    EXPECT_EQ(watch(Action::fire, 3), "Phh");
    live.key(Key::z, false);
    EXPECT_EQ(watch(Action::fire, 2), "R.");
}

TEST_F(Keyboard, ALatchedKeyThatWasHeldEndsWithItsRepeats) {
    use({{.action = Action::left, .fallback = Fallback::latch}});
    const auto hold_left = [&] {
        for (const int gap : {30, 2, 2, 2, 2}) {
            live.tap(Key::left);
            EXPECT_EQ(watch(Action::left, gap).substr(1), std::string(gap - 1, 'h'));
        }
    };
    hold_left();
    EXPECT_EQ(watch(Action::left, 6), "hhhhR.");

    // Another key stops the repeats while this one may still be down.
    hold_left();
    live.tap(Key::space);
    EXPECT_EQ(watch(Action::left, 20), std::string(20, 'h'));
    live.point_at({10, 10});
    EXPECT_EQ(watch(Action::left, 2), "R.");
}

TEST(Letterbox, KeepsTheFieldsShapeAndMapsThePointerAtAnySize) {
    constexpr Vec2 field{800, 600};
    Random random{6};
    for (int i = 0; i < 2000; ++i) {
        const int width = random.integer(400, 5000);
        const Vec2i size{width, random.integer(300, 3000)};
        const Surface surface = Surface::letterboxed(size, field);
        const float scale = min(size.as<float>().x / field.x, size.as<float>().y / field.y);
        ASSERT_NEAR(surface.viewport.w, field.x * scale, 0.51);
        ASSERT_NEAR(surface.viewport.h, field.y * scale, 0.51);
        ASSERT_LE(distance(surface.viewport.center(), size.as<float>() / 2), 0.71);
        ASSERT_LT(distance(surface.to_field(surface.viewport.center(), field), field / 2), 0.01);
    }
    EXPECT_TRUE(Surface::letterboxed({0, 0}, field).empty());
    EXPECT_EQ(Surface::letterboxed({0, 9}, field).to_field({1, 1}, field), Vec2{});
}

} // namespace
} // namespace tama

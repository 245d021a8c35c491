// The window in this process, so that SDL's own state and virtual pads can be reached.
#include "display/window/window.hpp"
#include "graphics/draw_list.hpp"
#include "support/virtual_screen.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace tama::test {
namespace {

class Devices : public testing::Test {
protected:
    void open() {
        setenv("DISPLAY", screen.name().c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        display = open_window({.title = "devices", .renderer = RendererChoice::cpu});
        window = screen.focus_window("devices");
        DrawList list;
        list.begin(display->surface({}));
        display->present(list);
        display->poll(events);
    }

    /// Polls until there is such an event, and forgets those up to it.
    template <class Kind, class Test>
    bool gets(Test wanted) {
        return eventually([&] {
            display->poll(events);
            const auto found = std::ranges::find_if(events, [&](const Event& event) {
                return std::holds_alternative<Kind>(event) && wanted(std::get<Kind>(event));
            });
            if (found == events.end()) return false;
            events.erase(events.begin(), found + 1);
            return true;
        });
    }

    bool gets_key(Key key, bool down, int pad = 0) {
        return gets<KeyChange>(
            [=](KeyChange got) { return got.key == key && got.down == down && got.pad == pad; });
    }

    SDL_Joystick* plug_in_pad() {
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        display->poll(events);
        display->poll(events);
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    }

    VirtualScreen screen;
    std::unique_ptr<Display> display;
    std::string window;
    std::vector<Event> events;
};

TEST_F(Devices, TextInputIsOffAndAHeldKeyIsReportedOnce) {
    open();
    EXPECT_FALSE(SDL_IsTextInputActive());
    screen.xdotool({"keydown", "Left", "sleep", "0.9", "keyup", "Left"});
    ASSERT_TRUE(gets_key(Key::left, true));
    const auto is_key = [](const Event& event) { return std::holds_alternative<KeyChange>(event); };
    ASSERT_TRUE(eventually([&] {
        display->poll(events);
        return std::ranges::any_of(events, is_key);
    }));
    ASSERT_EQ(std::ranges::count_if(events, is_key), 1);
    EXPECT_TRUE(gets_key(Key::left, false));
}

TEST_F(Devices, OnAzertyKeysKeepTheirPlaceAndShowTheirOwnLabel) {
    ASSERT_EQ(run_program({"setxkbmap", "fr"}, {screen.variable()}).status, 0);
    open();
    EXPECT_EQ(display->key_label(Key::z), "W");
    screen.xdotool({"key", "52"}); // the X key code of the key right of the left Shift
    EXPECT_TRUE(gets_key(Key::z, true));
}

TEST_F(Devices, OnARussianLayoutKeysKeepTheirPlace) {
    ASSERT_EQ(run_program({"setxkbmap", "ru"}, {screen.variable()}).status, 0);
    open();
    screen.xdotool({"key", "52"});
    EXPECT_TRUE(gets_key(Key::z, true));
}

TEST_F(Devices, LosingTheFocusIsReported) {
    open();
    screen.xdotool({"windowunmap", "--sync", window});
    EXPECT_TRUE(gets<FocusLost>([](FocusLost) { return true; }));
    EXPECT_TRUE(display->surface({}).empty());
}

TEST_F(Devices, PadsAreHotPluggedBothWaysAndKeepTheirPlaces) {
    open();
    SDL_Joystick* first = plug_in_pad();
    SDL_Joystick* second = plug_in_pad();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    EXPECT_TRUE(gets_key(Key::pad_a, true, 0));
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_TRUE(gets<StickMove>([](StickMove got) { return got.pad == 1 && got.tilt.x == -1; }));

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 2);
    EXPECT_TRUE(gets<PadRemoved>([](PadRemoved got) { return got.pad == 0; }));
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
    EXPECT_TRUE(gets_key(Key::pad_right, true, 1));
    SDL_JoystickSetVirtualButton(plug_in_pad(), SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    EXPECT_TRUE(gets_key(Key::pad_start, true, 0));
}

TEST(Pointer, MapsToTheFieldOnADenseScreen) {
    const Vec2i window{1000, 600};
    const Vec2i pixels{2000, 1200};
    const Surface surface = Surface::letterboxed(pixels, {800, 600});
    EXPECT_EQ(surface.to_field(to_pixels({300, 150}, window, pixels), {800, 600}),
              (Vec2{200, 150}));
}

} // namespace
} // namespace tama::test

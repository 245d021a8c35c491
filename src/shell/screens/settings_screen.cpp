#include "shell/screens/settings_screen.hpp"

#include "shell/screens/controls_screen.hpp"

#include <tama/text.hpp>

namespace tama {
namespace {

/// A row that is a per cent or a switch.
struct Setting {
    std::string_view label;
    int Preferences::* amount = nullptr;
    int most = 100;
    bool Preferences::* flag = nullptr;
};

constexpr std::array<Setting, 6> setting_rows{{
    {.label = "Sound", .amount = &Preferences::sound_volume},
    {.label = "Music", .amount = &Preferences::music_volume},
    {.label = "Mute", .flag = &Preferences::mute},
    {.label = "Full screen", .flag = &Preferences::full_screen},
    {.label = "Screen shake", .flag = &Preferences::screen_shake},
    {.label = "Stick dead zone", .amount = &Preferences::dead_zone, .most = 90},
}};

constexpr int controls_index = setting_rows.size();
constexpr int back_index = controls_index + 1;
constexpr int amount_step = 5;
constexpr Rect slider{0, -3, 140, 6}; ///< y is from the row's middle

void draw_slider(Page& page, int row, int per_cent, Color color) {
    if (page.canvas.terminal_cell() != Vec2{}) {
        // Half blocks cannot sit in the middle of a row, but characters can.
        constexpr std::string_view marks = "==============--------------";
        constexpr int length = marks.size() / 2;
        const int filled = (per_cent * length + 50) / 100;
        return page.text(row, slider.x, marks.substr(length - filled, length), Align::left, color);
    }
    Rect bar = slider.moved({0, Page::middle_of(row)});
    page.canvas.rect(bar, color.faded(0.25F));
    bar.w *= static_cast<float>(per_cent) / 100;
    page.canvas.rect(bar, color);
}

} // namespace

void SettingsScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    const Vec2 field = shell.game().info.field;
    const bool confirmed = cursor_.update(input, back_index + 1, field);
    if (wants_out(input) || (confirmed && cursor_.chosen == back_index))
        return shell.screens.close();
    if (confirmed && cursor_.chosen == controls_index)
        return shell.screens.open<ControlsScreen>(shell);

    const int step = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    if (cursor_.chosen >= controls_index || (!confirmed && step == 0)) return;
    const Setting& setting = setting_rows[cursor_.chosen];
    Preferences& values = shell.settings.values;
    if (setting.flag) {
        values.*setting.flag = !(values.*setting.flag);
    } else {
        int& amount = values.*setting.amount;
        const float along = (Page::from_field(input.pointer, field).x - slider.x) / slider.w;
        if (input.pressed(Action::click) && along > -0.1F) {
            amount = static_cast<int>(floor(along * 100 / amount_step + 0.5F)) * amount_step;
        }
        amount = clamp(amount + step * amount_step, 0, setting.most);
    }
    shell.settings_changed();
}

void SettingsScreen::draw(Canvas& canvas, const Shell& shell) const {
    const Preferences& values = shell.settings.values;
    Page page{canvas, shell.game().info.accent};
    page.panel(4, 18);
    page.heading(6, "Settings");
    for (int index = 0; index <= back_index; ++index) {
        const int row = cursor_.first_row + index;
        const Color color = page.choice(row, index == cursor_.chosen);
        const auto label = [&](std::string_view words) {
            page.text(row, -200, words, Align::left, color);
        };
        if (index == controls_index) label(Text{"Controls for ", shell.game().info.title});
        if (index == back_index) label("Back");
        if (index >= controls_index) continue;

        const Setting& setting = setting_rows[index];
        label(setting.label);
        if (setting.flag) {
            page.text(row, 200, values.*setting.flag ? "On" : "Off", Align::right, color);
            continue;
        }
        page.text(row, 200, Text{values.*setting.amount, "%"}, Align::right, color);
        draw_slider(page, row, values.*setting.amount, color);
    }
    page.centred(17, "Left and Right change   Esc goes back", style::quiet);
}

} // namespace tama

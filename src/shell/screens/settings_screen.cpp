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
    std::string_view off = "Off";
};

constexpr std::array<Setting, 8> setting_rows{{
    {.label = "Sound", .amount = &Preferences::sound_volume},
    {.label = "Music", .amount = &Preferences::music_volume},
    {.label = "Mute", .flag = &Preferences::mute},
    {.label = "Screen shake", .flag = &Preferences::screen_shake},
    {.label = "Flashes", .flag = &Preferences::flashes, .off = "Reduced"},
    {.label = "Full screen", .flag = &Preferences::full_screen},
    {.label = "Stick dead zone", .amount = &Preferences::dead_zone, .most = 90},
    {.label = "Rumble", .flag = &Preferences::rumble},
}};

constexpr int amount_step = 5;
constexpr Rect slider{0, -3, 140, 6}; ///< y is from the row's middle

/// How many of them apply: a terminal has no pad nor a screen of its own, and a finger no rumble.
int setting_count(Medium medium) { return by_medium(medium, 5, 8, 7); }

/// The settings, "Controls" but for a finger, and "Back".
Choices setting_places(Medium medium, int chosen) {
    return page_list(setting_count(medium) + (medium == Medium::touch ? 1 : 2),
                     by_medium<float>(medium, 160, 100, 52),
                     by_medium<float>(medium, Page::row_height, 33, 53), chosen);
}

void draw_slider(Page& page, double row, int per_cent, Color color) {
    if (page.medium == Medium::terminal) {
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
    page.canvas.disc({bar.right(), bar.center().y}, 7, color);
}

} // namespace

void SettingsScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    const Vec2 field = shell.field();
    Choices places = setting_places(shell.medium(), chosen_);
    const bool confirmed = places.update(Page::on_sheet(input, field)).picked.has_value();
    const int back_index = places.count - 1;
    const int controls_index = setting_count(shell.medium());
    dragging_ = dragging_ && input.held(Action::click);
    if (!dragging_) chosen_ = places.chosen;
    if (wants_out(input) || (confirmed && chosen_ == back_index)) return shell.screens.close();
    if (confirmed && chosen_ == controls_index) return shell.screens.open<ControlsScreen>(shell);

    const int step = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    if (chosen_ >= controls_index) return;
    const Setting& setting = setting_rows[chosen_];
    Preferences& values = shell.settings.values;
    if (setting.flag) {
        if (!confirmed && step == 0) return;
        values.*setting.flag = !(values.*setting.flag);
    } else {
        int& amount = values.*setting.amount;
        const float along = (Page::from_field(input.pointer, field).x - slider.x) / slider.w;
        if (confirmed && input.pressed(Action::click) && along > -0.1F) dragging_ = true;
        const int wanted =
            dragging_ ? static_cast<int>(floor(clamp(along, 0, 1) * 100 / amount_step + 0.5F)) *
                            amount_step
                      : amount + step * amount_step;
        if (clamp(wanted, 0, setting.most) == amount) return;
        amount = clamp(wanted, 0, setting.most);
    }
    shell.settings_changed();
}

void SettingsScreen::draw(Canvas& canvas, const Shell& shell) const {
    const Preferences& values = shell.settings.values;
    Page page{canvas, shell.game().info};
    page.veil();
    page.heading(by_medium<double>(page.medium, 6, 2.5, 0.9), "Settings");
    const Choices places = setting_places(page.medium, chosen_);
    const int back_index = places.count - 1;
    const int controls_index = setting_count(page.medium);
    for (int index = 0; index <= back_index; ++index) {
        const double row = Page::row_of(places.area(index));
        const Color color = page.choice(places.area(index), index == chosen_);
        const auto label = [&](std::string_view words) {
            page.text(row, -200, words, Align::left, color);
        };
        if (index == back_index) {
            label("Back");
        } else if (index == controls_index) {
            label(Text{"Controls for ", shell.game().info.title});
        }
        if (index >= controls_index) continue;

        const Setting& setting = setting_rows[index];
        label(setting.label);
        if (setting.flag) {
            page.text(row, 200, values.*setting.flag ? "On" : setting.off, Align::right, color);
            continue;
        }
        page.text(row, 200, Text{values.*setting.amount, "%"}, Align::right, color);
        draw_slider(page, row, values.*setting.amount, color);
    }
    page.centred(page.medium == Medium::terminal ? 16 : 22,
                 shell.hint("Left and Right change   Esc goes back",
                            "Left and Right change   B goes back", ""),
                 page.quiet);
}

} // namespace tama

#include "shell/screens/controls_screen.hpp"

#include "shell/chosen_game.hpp"

#include <tama/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tama {
namespace {

constexpr int actions_a_page = 11;
constexpr std::string_view reset_question = "Choose it again to reset every key";

/// As many of an action's keys, or of its buttons, as fit in `room` bytes.
std::string listed_keys(const Controls::Entry& entry, bool buttons, const Display& display,
                        std::size_t room) {
    std::string list;
    for (const Key key : entry.keys) {
        if (is_pad_button(key) != buttons) continue;
        const std::string name = local_key_name(display, key);
        if (list.empty()) {
            list = name;
        } else if (list.size() + name.size() + 2 <= room) {
            list.append(", ").append(name);
        }
    }
    return list.empty() ? "-" : list;
}

std::string action_title(const Controls& controls, const Controls::Entry& entry) {
    std::string name{controls.name(entry.action)};
    std::ranges::replace(name, '_', ' ');
    return entry.player > 0 ? fmt::format("P{} {:.10}", entry.player + 1, name)
                            : fmt::format("{:.13}", name);
}

/// Gives an action `key` in place of its other keys, or buttons. An action that had it gets what
/// this one gave up, so that no key does two things and no action is left with none. Says which
/// other action has changed, if any has.
std::string rebind(Shell& shell, int player, Action action, Key key) {
    const Controls& controls = shell.inputs.controls();
    const auto same_kind = [key](Key other) {
        return is_pad_button(other) == is_pad_button(key) && !is_shell_key(other);
    };
    const auto old_keys = controls.keys(player, action);
    const auto given_up = std::ranges::find_if(old_keys, same_kind);

    std::string side_effect;
    for (const Controls::Entry& entry : controls.entries()) {
        std::vector<Key> keys = entry.keys;
        if (entry.player == player && entry.action == action) {
            std::erase_if(keys, same_kind);
            keys.insert(keys.begin(), key);
        } else if (entry.action == Action::click && key == Key::mouse_left) {
            continue; // the game's menus still need it
        } else if ((entry.player == player || !is_pad_button(key)) && std::erase(keys, key) > 0) {
            if (given_up != old_keys.end() && *given_up != key &&
                std::ranges::none_of(keys, same_kind)) {
                keys.push_back(*given_up);
            }
            side_effect = fmt::format("{} was taken from {}", local_key_name(shell.display, key),
                                      action_title(controls, entry));
        }
        if (keys == entry.keys) continue;
        std::erase_if(keys, is_shell_key); // a game may bind these, but the settings may not
        const BoundAction bound{std::string{shell.game().info.name}, entry.player,
                                std::string{controls.name(entry.action)}};
        shell.settings.values.keys[bound] = std::move(keys);
    }
    shell.settings_changed();
    return side_effect;
}

} // namespace

void ControlsScreen::list_rows(const Shell& shell) {
    const Controls& controls = shell.inputs.controls();
    std::vector<Row> all;
    for (const Controls::Entry& entry : controls.entries()) {
        if (!entry.used(shell.game().info.actions)) continue;
        all.push_back({Row::Kind::action, action_title(controls, entry), entry.player, entry.action,
                       listed_keys(entry, false, shell.display, 15),
                       listed_keys(entry, true, shell.display, 10)});
    }
    const int count = static_cast<int>(all.size());
    if (page_ * actions_a_page >= count) page_ = 0;
    const int first = page_ * actions_a_page;
    rows_.assign(all.begin() + first, all.begin() + min(first + actions_a_page, count));
    if (count > actions_a_page) rows_.push_back({Row::Kind::more, "More"});
    const int first_pad = shell.settings.values.first_pad(shell.game().info.name);
    if (controls.for_several() || first_pad != 0) {
        rows_.push_back({.kind = Row::Kind::first_pad,
                         .label = "First pad",
                         .keys = fmt::format("is player {}", first_pad + 1)});
    }
    rows_.push_back({Row::Kind::reset, "Reset"});
    rows_.push_back({Row::Kind::back, "Back"});
    chosen_ = min(chosen_, static_cast<int>(rows_.size()) - 1);
}

Choices ControlsScreen::places(Medium medium) const {
    const int count = static_cast<int>(rows_.size());
    if (medium == Medium::terminal) return page_list(count, 120, Page::row_height, chosen_);
    return page_list(count, 88, min(345 / static_cast<float>(count), 33), chosen_);
}

void ControlsScreen::update(const ScreenTick& now, Shell& shell) {
    if (listening_) {
        const Key key = now.key;
        const bool double_click = now.tick.number - chosen_at_ < ticks_per_second / 2;
        if (key == Key::none || (key == Key::mouse_left && double_click)) return;
        listening_ = false;
        if (is_shell_key(key)) return;
        note_ = rebind(shell, rows_[chosen_].player, rows_[chosen_].action, key);
        return list_rows(shell);
    }
    if (wants_out(now.input)) return shell.screens.close();
    Choices list = places(shell.medium());
    const bool picked = list.update(Page::on_sheet(now.input, shell.field())).picked.has_value();
    if (std::exchange(chosen_, list.chosen) != list.chosen) note_.clear();
    if (!picked) return;

    chosen_at_ = now.tick.number;
    const bool asked_again = std::exchange(note_, {}) == reset_question;
    switch (rows_[chosen_].kind) {
    case Row::Kind::action: listening_ = true; break;
    case Row::Kind::first_pad: {
        int& player = shell.settings.values.first_pads[{std::string{shell.game().info.name}}];
        player = (player + 1) % max_players;
        shell.settings_changed();
        break;
    }
    case Row::Kind::more:
        ++page_;
        list_rows(shell);
        chosen_ =
            static_cast<int>(std::ranges::find(rows_, Row::Kind::more, &Row::kind) - rows_.begin());
        break;
    case Row::Kind::reset:
        if (!asked_again) {
            note_ = reset_question;
            break;
        }
        shell.settings.reset_keys(shell.game().info.name);
        shell.settings_changed();
        break;
    case Row::Kind::back: shell.screens.close(); break;
    }
    list_rows(shell);
}

void ControlsScreen::draw(Canvas& canvas, const Shell& shell) const {
    Page page{canvas, shell.game().info};
    const bool in_cells = page.medium == Medium::terminal;
    const Choices list = places(page.medium);
    page.veil();
    page.heading(in_cells ? 4 : 2.2, "Controls");
    for (int index = 0; index < list.count; ++index) {
        const double row = Page::row_of(list.area(index));
        const bool chosen = index == chosen_;
        const Color color = page.choice(list.area(index), chosen);
        page.text(row, -200, rows_[index].label, Align::left, color);
        if (chosen && listening_) {
            page.text(row, -60, "Press a key or button", Align::left, color);
        } else {
            page.text(row, -60, rows_[index].keys, Align::left, color);
            page.text(row, 200, rows_[index].buttons, Align::right, chosen ? color : page.quiet);
        }
    }
    const double hint_row = in_cells ? list.count + 7 : 22.4;
    if (!note_.empty()) return page.centred(hint_row, note_, page.accent);
    page.centred(hint_row,
                 listening_
                     ? shell.hint("Esc cancels", "Start cancels", "")
                     : shell.hint("Enter changes   Esc goes back", "A changes   B goes back", ""),
                 page.quiet);
}

} // namespace tama

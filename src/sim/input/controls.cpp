#include "sim/input/controls.hpp"

#include "base/strings.hpp"
#include "sim/input/key_names.hpp"

#include <tama/error.hpp>

#include <algorithm>

namespace tama {
namespace {

constexpr std::array<Binding, 9> standard_bindings{{
    {.action = Action::left, .keys = {Key::left, Key::pad_left}},
    {.action = Action::right, .keys = {Key::right, Key::pad_right}},
    {.action = Action::up, .keys = {Key::up, Key::pad_up}},
    {.action = Action::down, .keys = {Key::down, Key::pad_down}},
    {.action = Action::fire, .keys = {Key::z, Key::space, Key::pad_a}},
    {.action = Action::bomb, .keys = {Key::x, Key::pad_b}},
    {.action = Action::slow,
     .keys = {Key::v, Key::left_shift, Key::right_shift, Key::pad_right_shoulder, Key::pad_x}},
    {.action = Action::click, .keys = {Key::mouse_left}},
    {.action = Action::right_click, .keys = {Key::mouse_right}},
}};

/// With a binding of its own for each player whose pad one is meant for.
std::vector<Binding> for_each_pad(std::span<const Binding> given) {
    std::vector<Binding> all{given.begin(), given.end()};
    for (Binding binding : given) {
        if (!binding.every_pad) continue;
        std::ranges::replace_if(
            binding.keys, [](Key key) { return !is_pad_button(key); }, Key::none);
        const int first = binding.player;
        for (binding.player = 0; binding.player < max_players; ++binding.player) {
            if (binding.player != first) all.push_back(binding);
        }
    }
    return all;
}

} // namespace

Controls::Controls(std::span<const Binding> given) {
    const std::vector<Binding> own = for_each_pad(given);
    const auto taken = [&own](Key key, int player) {
        return std::ranges::any_of(own, [&](const Binding& binding) {
            return (binding.player == player || !is_pad_button(key)) &&
                   std::ranges::count(binding.keys, key) > 0;
        });
    };
    for (int player = 0; player < max_players; ++player) {
        for (const Binding& binding : standard_bindings) {
            for (const Key key : binding.keys) {
                if (key == Key::none || (player > 0 && !is_pad_button(key))) continue;
                auto& keys = entry(player, binding.action).keys;
                if (!taken(key, player)) keys.push_back(key);
            }
        }
    }
    for (const Binding& binding : own) add(binding);
    // A game that shoots with the mouse still has menus to click on.
    if (Entry& click = entry(pointer_player(), Action::click); click.keys.empty())
        click.keys = {Key::mouse_left};
    for (const Entry& bound : entries_) {
        if (name(bound.action).empty())
            throw Error("a game's own action needs a name in a Binding");
    }
}

void Controls::add(const Binding& binding) {
    if (binding.player < 0 || binding.player >= max_players) {
        throw Error("a Binding's player must be from 0 to 3");
    }
    if (name(binding.action).empty())
        names_[static_cast<std::size_t>(binding.action)] = binding.name;

    Entry& bound = entry(binding.player, binding.action);
    std::vector<Key> keys{binding.keys.begin(), binding.keys.end()};
    std::erase(keys, Key::none);
    const bool has_buttons = std::ranges::any_of(keys, is_pad_button);
    const bool has_keys = !std::ranges::all_of(keys, is_pad_button);
    for (const Key standard : bound.keys) {
        const bool replaced = is_pad_button(standard) ? has_buttons : has_keys;
        if (bound.declared || !replaced) keys.push_back(standard);
    }
    bound.keys = std::move(keys);
    bound.fallback = binding.fallback;
    bound.declared = true;
}

Controls::Entry& Controls::entry(int player, Action action) {
    const auto order = [](const Entry& bound) { return std::pair{bound.player, bound.action}; };
    const std::pair wanted{player, action};
    const auto place = std::ranges::lower_bound(entries_, wanted, {}, order);
    if (place != entries_.end() && order(*place) == wanted) return *place;
    return *entries_.insert(place, {.player = player, .action = action});
}

std::span<const Key> Controls::keys(int player, Action action) const {
    for (const Entry& bound : entries_) {
        if (bound.player == player && bound.action == action) return bound.keys;
    }
    return {};
}

bool Controls::binds(Key key) const {
    return std::ranges::any_of(
        entries_, [key](const Entry& bound) { return std::ranges::count(bound.keys, key) > 0; });
}

void Controls::bind(int player, Action action, std::vector<Key> keys) {
    entry(player, action).keys = std::move(keys);
}

bool Controls::for_several() const {
    return std::ranges::any_of(
        entries_, [](const Entry& bound) { return bound.declared && bound.player > 0; });
}

void Controls::remove_latches() {
    for (Entry& bound : entries_) {
        if (bound.fallback == Fallback::latch) bound.fallback = Fallback::timeout;
    }
}

int Controls::pointer_player() const {
    int player = 0;
    for (const Entry& bound : entries_) {
        if (std::ranges::count(bound.keys, Key::mouse_left) == 0) continue;
        // `click` keeps the button whoever else is given it.
        if (bound.action != Action::click) return bound.player;
        player = bound.player;
    }
    return player;
}

std::optional<Action> Controls::action_named(std::string_view name) const {
    for (std::size_t index = 0; index < names_.size(); ++index) {
        if (!name.empty() && same_word(names_[index], name)) return static_cast<Action>(index);
    }
    return std::nullopt;
}

} // namespace tama

#pragma once

#include <tama/input.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tama {

/// Which keys and buttons hold which actions in one game. A pad button is on that player's pad.
class Controls {
public:
    struct Entry {
        int player = 0;
        Action action = Action::left;
        std::vector<Key> keys;
        Fallback fallback = Fallback::timeout;
        bool declared = false; ///< the game named it, so it surely uses it

        /// Whether a player should be shown it, in a game with these `Info::actions`.
        bool used(ActionSet actions) const {
            return declared || (player == 0 &&
                                (actions.empty() ? action < Action::click : actions.has(action)));
        }

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// The standard controls, changed by a game's own. Throws `Error` for an unnamed own action.
    explicit Controls(std::span<const Binding> given = {});

    /// By player, then by action.
    std::span<const Entry> entries() const { return entries_; }

    /// The keys and buttons of an action; none if the game does not have it.
    std::span<const Key> keys(int player, Action action) const;

    /// Whether the key holds any action.
    bool binds(Key key) const;

    /// Replaces an action's keys and buttons.
    void bind(int player, Action action, std::vector<Key> keys);

    /// For a menu, where each tap of a direction must be a press of its own.
    void remove_latches();

    /// Empty if the game has no such action.
    std::string_view name(Action action) const { return names_[static_cast<std::size_t>(action)]; }

    /// Whether the game has named an action of any player but the first.
    bool for_several() const;

    /// The player who aims with the mouse: the one whose action its left button holds.
    int pointer_player() const;

    /// In any letter case.
    std::optional<Action> action_named(std::string_view name) const;

    friend bool operator==(const Controls&, const Controls&) = default;

private:
    Entry& entry(int player, Action action);
    void add(const Binding& binding);

    std::array<std::string_view, max_actions> names_{"left", "right", "up",    "down",       "fire",
                                                     "bomb", "slow",  "click", "right_click"};
    std::vector<Entry> entries_;
};

} // namespace tama

#include "display/live_input.hpp"

#include <algorithm>

namespace tama {
namespace {

/// Taps this close together are a held key's repeats, which come about 30 times a second.
constexpr int repeat_gap_ticks = 5;

/// How long a tap holds an action whose fallback is a time-out; it bridges the gap between repeats.
constexpr int tap_hold_ticks = 6;

/// After this many repeats a key is surely held down, and their end is its release.
constexpr int repeats_of_a_hold = 3;

bool is_direction(Action action) { return action <= Action::down; }

} // namespace

LiveInput::LiveInput(Controls controls)
    : controls_(std::move(controls)), tapped_(controls_.entries().size()) {}

void LiveInput::key(Key key, bool down, int pad) {
    if (static_cast<int>(key) >= key_count || pad < 0 || pad >= max_players) return;
    down_[is_pad_button(key) ? pad : 0][static_cast<std::size_t>(key)] = down;
    // A key with a real release ends what taps hold, but for the toggles of keys that may have
    // none.
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size() && !is_pad_button(key) && !is_mouse_button(key);
         ++i) {
        const bool own = std::ranges::count(entries[i].keys, key) > 0;
        if (own || entries[i].fallback != Fallback::toggle) tapped_[i] = {};
    }
    refresh();
}

void LiveInput::release_rivals(Key key) {
    for (const Controls::Entry& entry : controls_.entries()) {
        if (entry.player != 0 || std::ranges::count(entry.keys, key) == 0) continue;
        for (const Key rival : entry.keys) this->key(rival, false);
    }
}

bool LiveInput::binds(Key key) const {
    return std::ranges::any_of(controls_.entries(), [key](const Controls::Entry& entry) {
        return std::ranges::count(entry.keys, key) > 0;
    });
}

void LiveInput::tap(Key key) {
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (std::ranges::count(entries[i].keys, key) > 0) {
            tap(entries[i], tapped_[i]);
        } else {
            tapped_[i].repeats = 0; // only the last key repeats, so this one's silence says nothing
        }
    }
    refresh();
}

void LiveInput::tap(const Controls::Entry& entry, Tapped& tapped) {
    const bool repeat = tapped.ticks_since <= repeat_gap_ticks;
    if (entry.fallback == Fallback::toggle) {
        // A held key's first repeat looks like a new press; the second shows it up, and undoes it.
        if (!repeat || tapped.repeats == 0) tapped.held = !tapped.held;
    } else {
        if (is_direction(entry.action)) {
            const auto entries = controls_.entries();
            for (std::size_t i = 0; i < entries.size(); ++i) {
                const bool rival =
                    entries[i].player == entry.player && is_direction(entries[i].action);
                if (rival) tapped_[i].held = false;
            }
        }
        tapped.held = true;
    }
    tapped.repeats = repeat ? min(tapped.repeats + 1, repeats_of_a_hold) : 0;
    tapped.ticks_since = 0;
}

void LiveInput::point_at(Vec2 position) {
    frame_.point_at(position);
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].fallback == Fallback::latch) tapped_[i].held = false;
    }
    refresh();
}

void LiveInput::stick(int pad, Vec2 tilt, float dead_zone) {
    if (pad < 0 || pad >= max_players) return;
    // What lies past the dead zone is stretched, so that slow movement is still possible.
    const float length = (min(tilt.length(), 1) - dead_zone) / (1 - dead_zone);
    frame_.tilt(pad, length > 0 ? tilt.with_length(length) : Vec2{});
    refresh();
}

void LiveInput::remove_pad(int pad) {
    if (pad < 0 || pad >= max_players) return;
    for (int key = static_cast<int>(Key::pad_a); key < key_count; ++key) down_[pad][key] = false;
    stick(pad, {}, 0);
}

void LiveInput::release_all() {
    down_ = {};
    frame_.players = {};
    std::ranges::fill(tapped_, Tapped{});
    latch_ = {};
}

void LiveInput::forget_taps() {
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].fallback != Fallback::toggle) tapped_[i] = {};
    }
    latch_ = {};
    refresh();
}

const InputFrame& LiveInput::next() {
    latch_.advance(frame_);
    const auto entries = controls_.entries();
    bool timed_out = false;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Tapped& tapped = tapped_[i];
        tapped.ticks_since = min(tapped.ticks_since + 1, Tapped{}.ticks_since);
        const bool ends =
            entries[i].fallback == Fallback::timeout ||
            (entries[i].fallback == Fallback::latch && tapped.repeats == repeats_of_a_hold);
        if (tapped.held && ends && tapped.ticks_since >= tap_hold_ticks) {
            tapped.held = false;
            timed_out = true;
        }
    }
    if (timed_out) refresh();
    return frame_;
}

bool LiveInput::stick_holds(const Controls::Entry& entry) const {
    constexpr int threshold = InputFrame::stick_range * 2 / 5;
    const InputFrame::Player& player = frame_.players[entry.player];
    switch (entry.action) {
    case Action::left: return player.stick_x < -threshold;
    case Action::right: return player.stick_x > threshold;
    case Action::up: return player.stick_y < -threshold;
    case Action::down: return player.stick_y > threshold;
    default: return false;
    }
}

void LiveInput::refresh() {
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Controls::Entry& entry = entries[i];
        const bool by_key = std::ranges::any_of(entry.keys, [&](Key key) {
            return static_cast<int>(key) < key_count &&
                   down_[is_pad_button(key) ? entry.player : 0][static_cast<std::size_t>(key)];
        });
        latch_.set(entry.player, entry.action, by_key || tapped_[i].held || stick_holds(entry));
    }
}

} // namespace tama

#include "display/live_input.hpp"

#include "base/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

namespace tama {
namespace {

/// Taps this close together are a held key's repeats, which come about 30 times a second.
constexpr int repeat_gap_ticks = 5;

/// How long a tap holds an action whose fallback is a time-out; it bridges the gap between repeats.
constexpr int tap_hold_ticks = 6;

/// After this many repeats a key is surely held down, and their end is its release.
constexpr int repeats_of_a_hold = 3;

/// In bytes. A longer paste would go on typing for many seconds.
constexpr std::size_t most_waiting_text = 4096;

bool is_direction(Action action) { return action <= Action::down; }

} // namespace

LiveInput::LiveInput(Controls controls)
    : controls_(std::move(controls)), tapped_(controls_.entries().size()) {
    typed_.reserve(most_waiting_text);
}

void LiveInput::rebind(Controls controls) {
    controls_ = std::move(controls);
    tapped_.resize(controls_.entries().size());
    release_all();
}

void LiveInput::key(Key key, bool down, int pad) {
    if (static_cast<int>(key) >= key_count || pad < 0 || pad >= max_players) return;
    down_[is_pad_button(key) ? pad : 0][static_cast<std::size_t>(key)] = down;
    if (down) is_pad_button(key) ? void(on_pad_.set(pad)) : join_by(key);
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

void LiveInput::join_by(Key key) {
    for (const Controls::Entry& entry : controls_.entries()) {
        if (std::ranges::count(entry.keys, key) == 0) continue;
        joined_.set(entry.player);
        on_pad_.reset(entry.player);
    }
}

void LiveInput::release_rivals(Key key) {
    for (const Controls::Entry& entry : controls_.entries()) {
        if (entry.player != 0 || std::ranges::count(entry.keys, key) == 0) continue;
        for (const Key rival : entry.keys) this->key(rival, false);
    }
}

void LiveInput::tap(Key key) {
    join_by(key);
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
    frame_.players[controls_.pointer_player()].has_pointer = true;
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].fallback == Fallback::latch) tapped_[i].held = false;
    }
    refresh();
}

void LiveInput::stick(int pad, Vec2 tilt, float dead_zone, bool right) {
    if (pad < 0 || pad >= max_players) return;
    // What lies past the dead zone is stretched, so that slow movement is still possible.
    const float length = (min(tilt.length(), 1) - dead_zone) / (1 - dead_zone);
    tilt = length > 0 ? tilt.with_length(length) : Vec2{};
    right ? frame_.tilt_right(pad, tilt) : frame_.tilt(pad, tilt);
    if (length > 0) on_pad_.set(pad);
    refresh();
}

void LiveInput::pull(int pad, float left, float right) {
    if (pad < 0 || pad >= max_players) return;
    // A worn trigger does not come quite back.
    const auto past_slack = [](float pulled) { return (pulled - 0.05F) / 0.95F; };
    frame_.pull(pad, past_slack(left), past_slack(right));
}

void LiveInput::type(char32_t character) {
    constexpr std::size_t most_bytes = 4;
    if (utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character)) &&
        typed_.size() + most_bytes <= most_waiting_text) {
        append_character(typed_, character);
    }
}

void LiveInput::add_pad(int pad) {
    if (pad >= 0 && pad < max_players) pads_.set(pad);
}

void LiveInput::remove_pad(int pad) {
    if (pad < 0 || pad >= max_players) return;
    for (int key = static_cast<int>(Key::pad_a); key < key_count; ++key) down_[pad][key] = false;
    pads_.reset(pad);
    on_pad_.reset(pad);
    frame_.players[pad] = frame_.at_rest().players[pad];
    refresh();
}

void LiveInput::release_all() {
    down_ = {};
    frame_ = frame_.at_rest();
    unseen_ = {};
    std::ranges::fill(tapped_, Tapped{});
    latch_ = {};
}

void LiveInput::forget_taps() {
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].fallback != Fallback::toggle) tapped_[i] = {};
    }
    latch_ = {};
    unseen_ = {};
    refresh();
}

const InputFrame& LiveInput::next() {
    latch_.advance(frame_);
    frame_.wheel = std::exchange(unseen_.wheel, {});
    frame_.typed = {};
    typed_.erase(0, typed_.size() - frame_.type(typed_).size());
    for (int player = 1; player < max_players; ++player)
        frame_.players[player].present = pads_[player] || joined_[player];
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

void LiveInput::refresh() {
    const auto entries = controls_.entries();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Controls::Entry& entry = entries[i];
        const bool by_key = std::ranges::any_of(entry.keys, [&](Key key) {
            return static_cast<int>(key) < key_count &&
                   down_[is_pad_button(key) ? entry.player : 0][static_cast<std::size_t>(key)];
        });
        const bool by_stick =
            (frame_.players[entry.player].pushed() & InputFrame::bit(entry.action)) != 0;
        latch_.set(entry.player, entry.action, by_key || tapped_[i].held || by_stick);
    }
}

} // namespace tama

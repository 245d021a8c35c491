#include "base/utf8.hpp"
#include "sim/input/player_index.hpp"

#include <tama/canvas.hpp>
#include <tama/input.hpp>

#include <cmath>

namespace tama {
namespace {

int quantised(float value, float limit, int steps) {
    if (std::isnan(value)) return 0;
    return static_cast<int>(std::lround(clamp(value, -limit, limit) * static_cast<float>(steps)));
}

std::int8_t control_position(float value) {
    return static_cast<std::int8_t>(quantised(value, 1, InputFrame::stick_range));
}

Vec2 stick_position(int x, int y) { return Vec2i{x, y}.as<float>() / InputFrame::stick_range; }

/// A step on the screen as one in the world, but for the zoom.
Vec2 unturned(Vec2 step, const Camera& camera) {
    if (camera.angle != 0) step = step.rotated(-camera.angle);
    return {camera.flip_x ? -step.x : step.x, camera.flip_y ? -step.y : step.y};
}

} // namespace

void InputFrame::point_at(Vec2 position) {
    constexpr float farthest = 1e6;
    pointer = {quantised(position.x, farthest, pointer_steps),
               quantised(position.y, farthest, pointer_steps)};
    has_pointer = true;
}

void InputFrame::tilt(int player, Vec2 stick) {
    players[checked_player(player)].stick_x = control_position(stick.x);
    players[player].stick_y = control_position(stick.y);
}

void InputFrame::tilt_right(int player, Vec2 stick) {
    Player& hands = players[checked_player(player)];
    hands.right_stick_x = control_position(stick.x);
    hands.right_stick_y = control_position(stick.y);
    if (hands.right_stick_x != 0 || hands.right_stick_y != 0) hands.has_pointer = false;
}

void InputFrame::pull(int player, float left, float right) {
    players[checked_player(player)].left_trigger = control_position(left > 0 ? left : 0);
    players[player].right_trigger = control_position(right > 0 ? right : 0);
}

void InputFrame::turn_wheel(Vec2 notches) {
    constexpr float most = 1000;
    const Vec2 sum = wheel.as<float>() / wheel_steps + notches;
    wheel = {quantised(sum.x, most, wheel_steps), quantised(sum.y, most, wheel_steps)};
}

std::string_view InputFrame::type(std::string_view text) {
    std::size_t used = min(std::string_view{typed.data(), typed.size()}.find('\0'), typed.size());
    // What follows Enter may be meant for the next field, which is not there until the next tick.
    while (!text.empty() && (used == 0 || typed[used - 1] != '\n')) {
        std::string_view rest = text;
        const Character next = take_character(rest);
        if (used + next.bytes.size() > typed.size()) break;
        if (next.valid && next.code != 0)
            used += next.bytes.copy(typed.data() + used, next.bytes.size());
        text = rest;
    }
    return text;
}

InputFrame InputFrame::at_rest() const {
    InputFrame rest{.pointer = pointer, .has_pointer = has_pointer};
    for (int player = 0; player < max_players; ++player) {
        rest.players[player].present = players[player].present;
        rest.players[player].has_pointer = players[player].has_pointer;
    }
    return rest;
}

std::uint32_t InputFrame::Player::pushed() const {
    constexpr int threshold = stick_range * 2 / 5;
    const auto along = [](int axis, Action less, Action more) {
        return abs(axis) > threshold ? bit(axis < 0 ? less : more) : 0U;
    };
    return along(stick_x, Action::left, Action::right) | along(stick_y, Action::up, Action::down);
}

Input::Input(const InputFrame& before, const InputFrame& now, int player, Vec2 field)
    : field_(field) {
    const InputFrame::Player& hands = now.players[checked_player(player)];
    // Most are at rest, and their divisions would take longer than the rest of a light tick.
    if ((hands.stick_x | hands.stick_y | hands.right_stick_x | hands.right_stick_y |
         hands.left_trigger | hands.right_trigger) != 0) {
        stick = stick_position(hands.stick_x, hands.stick_y);
        right_stick = stick_position(hands.right_stick_x, hands.right_stick_y);
        left_trigger = static_cast<float>(hands.left_trigger) / InputFrame::stick_range;
        right_trigger = static_cast<float>(hands.right_trigger) / InputFrame::stick_range;
    }
    if (now.wheel != Vec2i{}) wheel = now.wheel.as<float>() / InputFrame::wheel_steps;
    pointer = now.pointer.as<float>() / InputFrame::pointer_steps;
    pointer_moved = now.has_pointer && (!before.has_pointer || now.pointer != before.pointer);
    present = player == 0 || hands.present;
    has_pointer_ = hands.has_pointer;
    before_ = before.players[player].held;
    now_ = hands.held;
}

Vec2 Input::pointer_through(const Camera& camera) const {
    if (camera.zoom == 0) return camera.center;
    return camera.center + unturned(pointer - field_ / 2, camera) / camera.zoom;
}

Vec2 Input::aim_along(Vec2 to_pointer) const {
    if (right_stick != Vec2{}) return right_stick.with_length(1);
    return has_pointer_ ? to_pointer.with_length(1) : Vec2{};
}

Vec2 Input::aim(Vec2 from, const Camera& camera) const {
    const Vec2 direction = aim_along(pointer_through(camera) - from);
    return right_stick == Vec2{} ? direction : unturned(direction, camera);
}

Vec2 Input::axes() const {
    if (stick != Vec2{}) return stick;
    const auto axis = [this](Action less, Action more) {
        return static_cast<float>(int{held(more)} - int{held(less)});
    };
    return {axis(Action::left, Action::right), axis(Action::up, Action::down)};
}

Vec2 Input::direction() const {
    const Vec2 both = axes();
    return dot(both, both) > 1 ? both.with_length(1) : both;
}

// The generator depends on the seed and the tick alone, so a bot needs no state of its own.
Controller::Controller(const InputFrame& last, std::int64_t next_tick, std::uint64_t seed)
    : tick(next_tick),
      random(Random{~seed}.bits() ^ Random{static_cast<std::uint64_t>(tick)}.bits()), last_(last),
      frame_(last.at_rest()) {}

void Controller::hold(Action action, int player) {
    join(player);
    frame_.players[player].held |= InputFrame::bit(action);
}

void Controller::join(int player) { frame_.players[checked_player(player)].present = player > 0; }

void Controller::tilt(Vec2 stick, int player) {
    join(player);
    frame_.tilt(player, stick);
    frame_.players[player].held |= frame_.players[player].pushed();
}

void Controller::aim(Vec2 direction, int player) {
    join(player);
    frame_.tilt_right(player, direction.with_length(1));
}

void Controller::pull(float left, float right, int player) {
    join(player);
    frame_.pull(player, left, right);
}

void Controller::point_at(Vec2 position) {
    frame_.point_at(position);
    frame_.players[0].has_pointer = true;
}

void Controller::tap(Action action, int player) {
    if (!was_held(action, player)) hold(action, player);
}

void Controller::steer(Vec2 direction, int player) {
    if (direction.x != 0) hold(direction.x < 0 ? Action::left : Action::right, player);
    if (direction.y != 0) hold(direction.y < 0 ? Action::up : Action::down, player);
}

bool Controller::was_held(Action action, int player) const {
    return (last_.players[checked_player(player)].held & InputFrame::bit(action)) != 0;
}

} // namespace tama

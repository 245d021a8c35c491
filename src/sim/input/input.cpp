#include <tama/input.hpp>

#include <cmath>

namespace tama {
namespace {

int quantised(float value, float limit, int steps) {
    if (std::isnan(value)) return 0;
    return static_cast<int>(std::lround(clamp(value, -limit, limit) * static_cast<float>(steps)));
}

} // namespace

void InputFrame::point_at(Vec2 position) {
    constexpr float farthest = 1e6;
    pointer = {quantised(position.x, farthest, pointer_steps),
               quantised(position.y, farthest, pointer_steps)};
    has_pointer = true;
}

void InputFrame::tilt(int player, Vec2 stick) {
    players.at(player).stick_x = static_cast<std::int8_t>(quantised(stick.x, 1, stick_range));
    players.at(player).stick_y = static_cast<std::int8_t>(quantised(stick.y, 1, stick_range));
}

Input::Input(const InputFrame& before, const InputFrame& now, int player)
    : stick(Vec2i{now.players.at(player).stick_x, now.players[player].stick_y}.as<float>() /
            InputFrame::stick_range),
      pointer(now.pointer.as<float>() / InputFrame::pointer_steps),
      pointer_moved(now.has_pointer && (!before.has_pointer || now.pointer != before.pointer)),
      before_(before.players[player].held), now_(now.players[player].held) {}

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
      frame_{.pointer = last.pointer, .has_pointer = last.has_pointer} {}

void Controller::hold(Action action, int player) {
    frame_.players.at(player).held |= InputFrame::bit(action);
}

void Controller::tap(Action action, int player) {
    if (!was_held(action, player)) hold(action, player);
}

void Controller::steer(Vec2 direction, int player) {
    if (direction.x != 0) hold(direction.x < 0 ? Action::left : Action::right, player);
    if (direction.y != 0) hold(direction.y < 0 ? Action::up : Action::down, player);
}

bool Controller::was_held(Action action, int player) const {
    return (last_.players.at(player).held & InputFrame::bit(action)) != 0;
}

} // namespace tama

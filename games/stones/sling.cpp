#include "sling.hpp"

namespace stones {

namespace {

using namespace tama::signal;
using tama::Action;
using tama::Input;

constexpr Aim lowest{5, 6};
constexpr Aim highest{100, 20};
constexpr Aim fastest_change{80, 13}; // in a second
constexpr float slack_drag = 12;      // field units
constexpr float full_drag = 150;

/// A key's push, which starts gently for fine aim and grows while the key stays down.
auto eased(float tama::Vec2::* axis) {
    const auto pushed = [axis](const Input& input) -> double { return input.axes().*axis; };
    const auto grown = [](double push, double before) {
        const double kept = push * before > 0 ? tama::abs(before) : 0.2;
        return tama::sign(push) * tama::min(kept + 0.04, tama::abs(push));
    };
    return pushed >> feedback(0.0, grown);
}

auto dragging() {
    return feedback(std::optional<Drag>{},
                    [](const Input& input, std::optional<Drag> before) -> std::optional<Drag> {
                        if (!input.held(Action::click)) return std::nullopt;
                        const tama::Vec2 from = before ? before->from : input.pointer;
                        return Drag{from, input.pointer,
                                    distance(from, input.pointer) > slack_drag};
                    });
}

/// Pulling back and pointing ahead both aim: the throw always goes upward along the drag.
Aim aim_of(const Drag& drag) {
    const Vec2d pull = (drag.to - drag.from).as<double>();
    const Vec2d ahead = pull.y > 0 ? Vec2d{-pull.x, pull.y} : Vec2d{pull.x, -pull.y};
    const double power = (pull.length() - slack_drag) / (full_drag - slack_drag);
    // A nearly level drag means a flat throw, whichever side of level it ends on.
    const double angle = Aim::along(ahead).angle;
    return {angle > 150 ? lowest.angle : angle, tama::lerp(lowest.speed, highest.speed, power)};
}

struct Hands {
    double right = 0; ///< -1 to 1
    double down = 0;
    std::optional<Drag> drag;
    bool fire = false;
};

Sling handled(const Hands& hands, const Sling& before) {
    Aim aim = before.aim;
    aim.angle -= hands.down * fastest_change.angle * tick_seconds;
    aim.speed += hands.right * fastest_change.speed * tick_seconds;
    if (hands.drag && hands.drag->taut) aim = aim_of(*hands.drag);
    const bool released = !hands.drag && before.drag && before.drag->taut;
    return {aim.limited(), hands.drag, hands.fire || released};
}

} // namespace

Aim Aim::along(Vec2d velocity) {
    return {tama::atan2_degrees(velocity.y, velocity.x), velocity.length()};
}

Aim Aim::reaching(Vec2d place, double seconds, Vec2d pull) {
    return along((place - drop(seconds, pull) - sling_position) / seconds);
}

Aim Aim::limited() const {
    return {tama::clamp(angle, lowest.angle, highest.angle),
            tama::clamp(speed, lowest.speed, highest.speed)};
}

double Aim::power() const { return (speed - lowest.speed) / (highest.speed - lowest.speed); }

Body Aim::launch() const { return {sling_position, Vec2d{speed, 0}.rotated(angle)}; }

tama::Vec2 drag_for(Aim aim) {
    const Vec2d ahead =
        Vec2d{tama::lerp(slack_drag + 0.5, full_drag, aim.power()), 0}.rotated(aim.angle);
    return Vec2d{-ahead.x, ahead.y}.as<float>();
}

Slinger slinger() {
    const auto fire = [](const Input& input) { return input.pressed(Action::fire); };
    return fan_out<Hands>(eased(&tama::Vec2::x), eased(&tama::Vec2::y), dragging(), fire) >>
           feedback(Sling{}, handled);
}

} // namespace stones

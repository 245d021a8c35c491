#include "boss.hpp"

#include <tama/inspector.hpp>

namespace danmaku {

Boss::Boss(const BossPlan& its_plan, std::size_t first_phase)
    : plan(&its_plan), phase_index(first_phase), health(phase().health) {}

int Boss::bonus() const {
    if (!clean) return 0;
    if (!can_be_hurt()) return phase().bonus;
    const std::int64_t half = phase().bonus / 2;
    return phase().bonus - static_cast<int>(half * ticks / phase().time / 10 * 10);
}

void Boss::enter(State next) {
    state = next;
    ticks = 0;
    came_from = at;
}

Vec2 Boss::place_on_route() const {
    const Phase& now = phase();
    const int period = now.stay + now.glide;
    const auto leg = static_cast<std::size_t>(ticks / period);
    return tama::lerp(now.route[leg % now.route.size()], now.route[(leg + 1) % now.route.size()],
                      eased(progress(ticks % period - now.stay, now.glide)));
}

Boss::Event Boss::update(tama::Bullets& bullets) {
    ++ticks;
    if (flash > 0) --flash;
    switch (state) {
    case State::readying:
        at = tama::lerp(came_from, phase().route.front(), eased(progress(ticks, ready_ticks - 20)));
        if (ticks < ready_ticks) return Event::none;
        enter(State::fighting);
        emitter = bullets.start(phase().pattern, {.at = at, .loop = true, .rest = 30});
        return Event::phase_began;
    case State::fighting:
        if (can_be_hurt() && health <= 0) return Event::phase_won;
        if (ticks >= phase().time) return can_be_hurt() ? Event::phase_timed_out : Event::phase_won;
        at = place_on_route();
        bullets.move(emitter, at);
        return Event::none;
    case State::fleeing:
        at = tama::lerp(came_from, {came_from.x, -150}, eased(progress(ticks, exit_ticks)));
        break;
    case State::exploding: at.y += 0.2F; break;
    }
    return ticks < exit_ticks ? Event::none : Event::gone;
}

void Boss::move_on(Event ending) {
    if (phase_index + 1 == plan->phases.size()) {
        return enter(ending == Event::phase_won ? State::exploding : State::fleeing);
    }
    ++phase_index;
    health = phase().health;
    clean = true;
    enter(State::readying);
}

void Boss::inspect(Inspector& out) const {
    constexpr std::array<std::string_view, 4> states{"readying", "fighting", "exploding",
                                                     "fleeing"};
    out("x", at.x);
    out("y", at.y);
    out("phase", phase_index + 1);
    out("state", states[static_cast<std::size_t>(state)]);
    out("ticks", ticks);
    out("health", health);
    out("clean", clean);
}

} // namespace danmaku

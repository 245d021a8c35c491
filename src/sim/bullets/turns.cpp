#include "sim/bullets/aimed_turns.hpp"

#include "sim/bullets/runner.hpp"
#include "sim/bullets/steering.hpp"

namespace tama::bullet_engine {

[[gnu::flatten]] void AimedTurns::start(Runner& runner) {
    Pool& pool = runner.world.pool;
    const Time now = pool.now;
    const std::size_t count = std::exchange(count_, 0);
    last_ = no_slot;
    std::array<Vec2d, capacity> places;
    std::array<double, capacity> aims;
    for (std::size_t index = 0; index < count; ++index)
        places[index] = pool.position({turns_[index].slot}).as<double>();
    runner.aim({places.data(), count}, aims.data());
    for (std::size_t index = 0; index < count; ++index) {
        const Turn turn = turns_[index];
        start_turn(BulletActor{pool, {turn.slot}}, Basis::aim, turn.angle + aims[index],
                   Term::starting(now, turn.ticks));
    }
}

} // namespace tama::bullet_engine

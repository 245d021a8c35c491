#include "sim/bullets/turns.hpp"

#include "sim/bullets/steering.hpp"

namespace tama::bullet_engine {

[[gnu::flatten]] void Turns::start_all() {
    Pool& pool = pool_;
    std::array<double, max_aims> aims;
    if (aims_ > 0)
        pool.kernels->aim(pool, {aimed_.data(), std::exchange(aims_, 0)}, target_, aims.data());
    const double* aim = aims.data();
    const Time now = pool.now;
    for (const Turn& turn : std::span{turns_.data(), std::exchange(end_, turns_.data())}) {
        const double angle = turn.basis == Basis::aim ? turn.angle + *aim++ : turn.angle;
        start_turn(BulletActor{pool, {turn.slot}}, turn.basis, angle,
                   Term::starting(now, turn.ticks));
    }
}

} // namespace tama::bullet_engine

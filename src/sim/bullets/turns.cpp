#include "sim/bullets/turns.hpp"

#include "base/angles.hpp"
#include "sim/bullets/steering.hpp"

namespace tama::bullet_engine {

void aim_from(std::span<Vec2d> places, Vec2d target, double* headings) {
    for (Vec2d& place : places) place = {place.y - target.y, target.x - place.x};
    angles_of(places, headings);
    for (double& angle : std::span{headings, places.size()}) {
        // Half of them are negative, so `wrapped` would keep the processor guessing.
        constexpr std::array<double, 2> turn{0, 360};
        angle += turn[angle < 0];
        if (!(angle < 360)) angle = 0;
    }
}

void Turns::aim() {
    const std::size_t count = std::exchange(aims_, 0);
    std::array<Vec2d, capacity> places;
    std::array<double, capacity> headings;
    for (std::size_t index = 0; index < count; ++index)
        places[index] = pool_.position({aimed_[index]->slot}).as<double>();
    aim_from({places.data(), count}, target_, headings.data());
    for (std::size_t index = 0; index < count; ++index) aimed_[index]->angle += headings[index];
}

[[gnu::flatten]] void Turns::start_all() {
    if (aims_ > 0) aim();
    Pool& pool = pool_;
    const Time now = pool.now;
    for (const Turn& turn : std::span{turns_.data(), std::exchange(end_, turns_.data())}) {
        start_turn(BulletActor{pool, {turn.slot}}, turn.basis, turn.angle,
                   Term::starting(now, turn.ticks));
    }
}

} // namespace tama::bullet_engine

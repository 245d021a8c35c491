#pragma once

#include "stage.hpp"

#include <tama/bullets.hpp>

namespace danmaku {

struct Enemy {
    Enemy(const Stage& stage, const Spawn& entrance);

    tama::Handle<EnemyKind> kind;
    tama::Handle<Track> track;
    tama::Handle<Spawn> spawn;
    Vec2 at;
    int health = 0;
    int age = 0;
    int flash = 0; ///< ticks left of the glow from a hit
    tama::Emitter emitter;

    /// Flies on, and starts its pattern when that is due.
    void update(tama::Bullets& bullets, Vec2 ship);

    /// Where it will be in this many ticks.
    Vec2 ahead(int ticks) const;

    bool has_left() const { return age >= std::ssize(*track); }
    void inspect(Inspector& out) const;
};

} // namespace danmaku

// The collection that all actors live in.
#pragma once

#include "terrain.hpp"

#include <tama/crowd.hpp>

#include <cstddef>
#include <vector>

namespace stones {

/// What the rules tell the scene in one tick.
struct Orders {
    Event<Body> thrown{};
    bool round_over = false; ///< the birds that are left take fright
    double wind = 0;
    const std::vector<Obstacle>* obstacles = nullptr; ///< null outside the campaign
};

using Cast = tama::signal::Outputs<Seen>;

/// The scene's route: it tells each bird of the first stone that touched it in the last tick.
class HitFinder {
public:
    Event<Id> operator()(Id id, const Cast& before);

private:
    tama::Crowd stones_;
    Id last_asked_ = 0; ///< a tick asks in rising order, so this tells when the next has begun
    bool placed_ = false;
};

/// Tells each actor what it senses.
struct Router {
    Senses operator()(const Orders& orders, Id id, const Cast& before);

    HitFinder find_hit;
};

using Scene = tama::signal::Collection<Orders, Actor, Router>;

/// An empty scene with room for this many actors.
Scene make_scene(std::size_t room);

/// A bird that is still to be hit.
inline bool is_quarry(const Seen& seen) { return seen.kind == Kind::bird && !seen.kill; }

} // namespace stones

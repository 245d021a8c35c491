// The collection that all actors live in.
#pragma once

#include "stones/actors.hpp"

#include <cstddef>

namespace stones {

/// What the rules tell the scene in one tick.
struct Orders {
    Event<Body> thrown{};
    bool round_over = false; ///< the birds that are left take fright
};

using Scene = tama::signal::Collection<Orders, Actor>;
using Cast = Scene::Output;

/// An empty scene with room for this many actors.
Scene make_scene(std::size_t room);

/// A bird that is still to be hit.
inline bool is_quarry(const Seen& seen) { return seen.kind == Kind::bird && !seen.kill; }

} // namespace stones

#pragma once

#include "sim/bullets/runner.hpp"

namespace tama::bullet_engine {

/// Runs the scripts that go on in this tick, of the bullets in one stretch, oldest first.
void run_due_bullets(World& world, Runner& runner, std::size_t first_block);

} // namespace tama::bullet_engine

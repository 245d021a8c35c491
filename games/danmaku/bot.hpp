#pragma once

#include "world.hpp"

namespace danmaku {

/// How many units a good player misplaces a bullet by, at worst. With perfect eyes the bot would
/// hardly ever be hit, and would say nothing about how hard a pattern is.
inline constexpr float human_error = 5.5F;

/// Chooses the next tick's keys from what a player could see: where things are and how they move.
void play_as_bot(const World& world, tama::Controller& controller, float error = human_error);

} // namespace danmaku

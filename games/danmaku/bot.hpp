#pragma once

#include "world.hpp"

namespace danmaku {

/// A good player misplaces bullets by a little, and overlooks one now and then. With perfect eyes
/// the bot would hardly ever be hit, and would say nothing about how hard a pattern is.
enum class Eyes : bool { human, perfect };

/// Chooses the next tick's keys from what a player could see: where things are and how they move.
void play_as_bot(const World& world, tama::Controller& controller, Eyes eyes = Eyes::human);

} // namespace danmaku

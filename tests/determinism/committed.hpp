#pragma once

#include <tama/replay.hpp>

#include <string>

namespace tama::test {

/// Plays a replay of an arcade game on each Highway target of this machine, and lists their names.
/// Throws `Error` if any tick differs, or has no checksum to compare.
std::string verify_on_every_target(const Replay& replay);

} // namespace tama::test

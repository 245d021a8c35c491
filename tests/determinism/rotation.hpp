#pragma once

namespace tama::test {

/// Turns a thousand points as a game would, and counts the results that differ from rounding after
/// every operation. A compiler that fuses a multiplication with an addition makes hundreds differ.
int fused_rotations();

} // namespace tama::test

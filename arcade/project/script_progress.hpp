#pragma once

#include <filesystem>

namespace arcade {

/// Runs a CMake script, and tells whether it succeeded. Its `tama:` lines are shown as steps, with
/// a bar while Ninja counts, and its `done:` lines are the result. The rest is shown on a failure.
bool run_script(const std::filesystem::path& script);

} // namespace arcade

// Trouble on demand. Each `open`, `write`, `fsync`, `rename` and `remove` that the library calls is
// one step.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tama::test {

/// Runs `work` in a copy of this process, and gives its id.
int start_copy(const std::function<bool()>& work);

/// Waits for a copy; true if its work returned true.
bool copy_succeeded(int id);

/// Runs `work` in a copy that gets SIGKILL at this step, counted from 0; a `write` gets halfway
/// first. False if the work ended before that step.
bool killed_at_step(int step, const std::function<void()>& work);

/// Runs `work` with this step and all later ones failing with `error_number`. False if the work
/// ended before that step.
bool failing_from_step(int step, int error_number, const std::function<void()>& work);

/// The names of the steps that `work` takes.
std::vector<std::string> steps_of(const std::function<void()>& work);

/// The names in a folder, sorted.
std::vector<std::string> names_in(const std::string& folder);

} // namespace tama::test

// Other processes: tools that are run, and a copy of this one that is watched over.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tama {

/// Pointers to the words and a null one after them, as `main` takes them.
std::vector<const char*> as_command_line(const std::vector<std::string>& words);

/// A program that runs beside this one, in the C locale. It and its children end with the scope.
class Tool {
public:
    /// Throws `Error` if it cannot be started.
    explicit Tool(const std::vector<std::string>& command);
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    ~Tool();

    /// Whether it succeeded; nothing while it runs, unless this is to `wait`.
    std::optional<bool> result(bool wait = false);

    /// What it has printed, on both streams.
    std::string output() const;

private:
    int output_;
    int process_ = 0;
    std::optional<bool> result_;
};

/// The path of the running program.
std::string own_program();

/// Takes a folder for this process and its copies, for good. False if another has it.
bool claim_folder(const std::string& folder);

/// Zeroed memory, which stays common to this process and its copies. Only pages in use cost any.
void* common_memory(std::size_t bytes);

/// Runs `work` in a copy of this process, which must have one thread, and gives its exit status.
/// If the copy crashes, `again` says whether to start another. Requests to end are passed on.
int supervise(const std::function<int()>& work, const std::function<bool()>& again);

} // namespace tama

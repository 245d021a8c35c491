#pragma once

#include "support/files.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tama::test {

using Arguments = std::vector<std::string>;

struct Outcome {
    int status = 0; ///< the exit status, or 128 plus the signal that ended it
    std::string out;
    std::string err;
};

/// A running program, killed at the end of the scope. It has no display, no sound and empty XDG
/// folders of its own, unless `environment` ("NAME=value", or "NAME" to unset) gives it some.
class Process {
public:
    /// With the path of a `terminal`, it runs there in a session of its own, and prints there.
    explicit Process(const Arguments& command, const Arguments& environment = {},
                     const std::string& terminal = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// What it has printed so far.
    std::string out() const { return folder_.read("out"); }
    std::string err() const { return folder_.read("err"); }

    int pid() const { return pid_; }
    void signal(int number) const;
    Outcome wait();

private:
    TempFolder folder_;
    int pid_ = 0;
};

/// Runs a program to its end.
Outcome run_program(const Arguments& command, const Arguments& environment = {});

/// Runs the built `tama` to its end.
Outcome run_tama(Arguments arguments, const Arguments& environment = {});

/// Polls until `condition` holds; false if it has not after a minute.
bool eventually(const std::function<bool()>& condition);

} // namespace tama::test

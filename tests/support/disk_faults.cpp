#include "support/disk_faults.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <filesystem>
#include <utility>

namespace {

struct DiskFault {
    std::size_t step = 0;
    int error_number = 0; ///< 0 for a kill
    std::vector<std::string> steps;
};

DiskFault* disk_fault = nullptr;

bool fault_is_due() {
    return disk_fault != nullptr && disk_fault->steps.size() >= disk_fault->step;
}

bool step_fails(const char* name) {
    const bool due = fault_is_due();
    if (disk_fault != nullptr) disk_fault->steps.emplace_back(name);
    if (!due) return false;
    if (disk_fault->error_number == 0) std::raise(SIGKILL);
    errno = disk_fault->error_number;
    return true;
}

std::vector<std::string> run_with(DiskFault fault, const std::function<void()>& work) {
    disk_fault = &fault;
    try {
        work();
    } catch (...) {
        disk_fault = nullptr;
        throw;
    }
    disk_fault = nullptr;
    return fault.steps;
}

} // namespace

extern "C" {
int __real_open(const char* path, int flags, ...);
ssize_t __real_write(int file, const void* bytes, size_t size);
int __real_fsync(int file);
int __real_rename(const char* from, const char* to);
int __real_remove(const char* path);

int __wrap_open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const mode_t mode =
        (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return step_fails("open") ? -1 : __real_open(path, flags, mode);
}

ssize_t __wrap_write(int file, const void* bytes, size_t size) {
    if (fault_is_due()) __real_write(file, bytes, size / 2);
    return step_fails("write") ? -1 : __real_write(file, bytes, size);
}

int __wrap_fsync(int file) { return step_fails("fsync") ? -1 : __real_fsync(file); }
int __wrap_rename(const char* from, const char* to) {
    return step_fails("rename") ? -1 : __real_rename(from, to);
}
int __wrap_remove(const char* path) { return step_fails("remove") ? -1 : __real_remove(path); }
}

namespace tama::test {

int start_copy(const std::function<bool()>& work) {
    const int id = ::fork();
    if (id != 0) return id;
    try {
        ::_exit(work() ? 0 : 1);
    } catch (...) {
        ::_exit(1);
    }
}

bool copy_succeeded(int id) {
    int status = -1;
    return ::waitpid(id, &status, 0) == id && status == 0;
}

bool killed_at_step(int step, const std::function<void()>& work) {
    const int id =
        start_copy([&] { return !run_with({static_cast<std::size_t>(step)}, work).empty(); });
    int status = 0;
    return ::waitpid(id, &status, 0) == id && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

bool failing_from_step(int step, int error_number, const std::function<void()>& work) {
    return std::cmp_greater(run_with({static_cast<std::size_t>(step), error_number}, work).size(),
                            step);
}

std::vector<std::string> steps_of(const std::function<void()>& work) {
    return run_with({SIZE_MAX}, work);
}

std::vector<std::string> names_in(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{folder})
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

} // namespace tama::test

// The Windows API, for a program whose text is UTF-8.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace tama {

std::wstring to_wide(std::string_view utf8);
std::string to_utf8(std::wstring_view wide);

/// The system's words for an error, in the user's language.
std::string error_text(DWORD error);

/// An open file or other object, closed by scope. It is false if opening failed.
class OpenHandle {
public:
    explicit OpenHandle(HANDLE handle = nullptr)
        : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
    OpenHandle(OpenHandle&& other) noexcept : handle_(other.release()) {}
    OpenHandle& operator=(OpenHandle other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~OpenHandle() {
        if (handle_ != nullptr) CloseHandle(handle_);
    }

    HANDLE get() const { return handle_; }
    HANDLE release() { return std::exchange(handle_, nullptr); }
    explicit operator bool() const { return handle_ != nullptr; }

private:
    HANDLE handle_;
};

inline std::int64_t as_number(FILETIME time) {
    return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Absolute, and in the form that has no limit of 260 characters.
std::wstring full_path(const std::string& path);

/// `path` with links followed, if it exists; else `full_path`.
std::wstring final_path(const std::string& path);

/// Opens a file or a folder. `/dev/null`, `/dev/stdin`, `/dev/stdout` and `/dev/stderr` mean what
/// they do elsewhere, so that one command line serves on every system.
OpenHandle open_existing(const std::string& path, DWORD access);

/// Whether both are open on one file on a disk.
bool same_open_file(HANDLE one, HANDLE other);

/// Virus scanners and indexers hold any file for a moment, during which it cannot be renamed or
/// replaced. This calls `attempt` until it gives true or fails for good; `GetLastError` says why.
template <class Attempt>
bool persist(const Attempt& attempt) {
    constexpr ULONGLONG most_milliseconds = 2000;
    for (const ULONGLONG start = GetTickCount64(); !attempt(); Sleep(5)) {
        const DWORD error = GetLastError();
        const bool may_pass = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (!may_pass || GetTickCount64() - start > most_milliseconds) return false;
    }
    return true;
}

} // namespace tama

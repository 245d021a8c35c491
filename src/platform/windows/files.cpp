#include "platform/files.hpp"

#include "platform/native/reading.hpp"
#include "platform/windows/win32.hpp"

#include <tama/error.hpp>

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdlib>

namespace tama {
namespace {

bool means_missing(DWORD error) {
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ||
           error == ERROR_INVALID_NAME || error == ERROR_DIRECTORY;
}

/// Opening one, even to look at it, would take the place of its client.
bool names_a_pipe(const std::string& path) { return full_path(path).starts_with(LR"(\\.\pipe\)"); }

FileKind kind_of(const OpenHandle& file) {
    if (GetFileType(file.get()) == FILE_TYPE_PIPE) return FileKind::pipe;
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileType(file.get()) != FILE_TYPE_DISK ||
        !GetFileInformationByHandle(file.get(), &about))
        return FileKind::device;
    return (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder
                                                                    : FileKind::file;
}

} // namespace

FileKind file_kind(const std::string& path) {
    if (names_a_pipe(path)) return FileKind::pipe;
    const OpenHandle file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (file) return kind_of(file);
    return path.empty() || means_missing(GetLastError()) ? FileKind::missing : FileKind::unknown;
}

bool name_taken(const std::string& path) {
    return GetFileAttributesW(full_path(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool same_file(const std::string& one, const std::string& other) {
    const auto resolved = [](const std::string& path) {
        return names_a_pipe(path) ? full_path(path) : final_path(path);
    };
    return CompareStringOrdinal(resolved(one).c_str(), -1, resolved(other).c_str(), -1, TRUE) ==
           CSTR_EQUAL;
}

FileStamp file_stamp(const std::string& path) {
    if (file_kind(path) != FileKind::file) return {};
    BY_HANDLE_FILE_INFORMATION about{};
    GetFileInformationByHandle(open_existing(path, FILE_READ_ATTRIBUTES).get(), &about);
    return {as_number(about.ftLastWriteTime), about.nFileSizeLow, about.nFileIndexLow};
}

std::FILE* open_to_read(const std::string& path) {
    OpenHandle file = open_existing(path, GENERIC_READ);
    if (!file) throw Error({path}, "cannot read: " + error_text(GetLastError()));
    if (kind_of(file) == FileKind::folder) throw Error({path}, "cannot read: it is a folder");
    return _fdopen(
        _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_RDONLY | _O_BINARY),
        "rb");
}

void rename_file(const std::string& from, const std::string& to) {
    const std::wstring old_name = full_path(from);
    const std::wstring new_name = full_path(to);
    if (persist([&] {
            return MoveFileExW(old_name.c_str(), new_name.c_str(), MOVEFILE_REPLACE_EXISTING);
        }))
        return;
    const DWORD error = GetLastError();
    throw Error({from}, "cannot rename: " + error_text(error));
}

void remove_file(const std::string& path) { DeleteFileW(full_path(path).c_str()); }

std::shared_ptr<void> lock_folder(const std::string& folder) {
    make_folder(folder);
    // The lock is a file that only one may open. Where it cannot be made, saving goes ahead, and
    // fails with a message of its own.
    const std::wstring name = full_path(folder + "/.lock");
    constexpr ULONGLONG most_milliseconds = 10'000;
    for (const ULONGLONG start = GetTickCount64(); GetTickCount64() - start < most_milliseconds;
         Sleep(1)) {
        OpenHandle lock{CreateFileW(name.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                    FILE_ATTRIBUTE_HIDDEN, nullptr)};
        if (lock || GetLastError() != ERROR_SHARING_VIOLATION)
            return std::make_shared<OpenHandle>(std::move(lock));
    }
    throw Error({folder}, "cannot save: another running copy is stuck while saving here");
}

std::string config_home() {
    const wchar_t* named = _wgetenv(L"APPDATA");
    std::string folder = to_utf8(named != nullptr ? named : L"");
    std::ranges::replace(folder, '\\', '/');
    return folder;
}

std::string data_home() { return config_home(); }

} // namespace tama

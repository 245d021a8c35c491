#include "platform/windows/win32.hpp"

#include <io.h>

#include <array>

namespace tama {
namespace {

/// For the calls that fill a buffer, or else say how large it must be.
std::wstring filled(const auto& call) {
    std::wstring text(call(nullptr, 0), L'\0');
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    text.resize(length < text.size() ? length : 0);
    return text;
}

OpenHandle standard_stream(int number) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), reinterpret_cast<HANDLE>(_get_osfhandle(number)),
                    GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return OpenHandle{copy};
}

} // namespace

std::wstring to_wide(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view wide) {
    std::string utf8(3 * wide.size(), '\0');
    const auto size = static_cast<int>(wide.size());
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(), 3 * size, nullptr,
                                    nullptr));
    return utf8;
}

std::string error_text(DWORD error) {
    std::array<wchar_t, 512> text{};
    constexpr DWORD on_one_line =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    const std::wstring_view words{text.data(), FormatMessageW(on_one_line, nullptr, error, 0,
                                                              text.data(), text.size(), nullptr)};
    if (words.empty()) return "error " + std::to_string(error);
    return to_utf8(words.substr(0, words.find_last_not_of(L". \r\n") + 1));
}

std::wstring full_path(const std::string& path) {
    const std::wstring given = to_wide(path == "/dev/null" ? "NUL" : path);
    std::wstring full = filled([&](wchar_t* text, DWORD size) {
        return GetFullPathNameW(given.c_str(), size, text, nullptr);
    });
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::wstring final_path(const std::string& path) {
    const OpenHandle file = open_existing(path, 0);
    std::wstring found = filled([&](wchar_t* text, DWORD size) {
        return file ? GetFinalPathNameByHandleW(file.get(), text, size, 0) : 0;
    });
    return found.empty() ? full_path(path) : found;
}

OpenHandle open_existing(const std::string& path, DWORD access) {
    if (path == "/dev/stdin") return standard_stream(0);
    if (path == "/dev/stdout") return standard_stream(1);
    if (path == "/dev/stderr") return standard_stream(2);
    return OpenHandle{CreateFileW(full_path(path).c_str(), access, share_all, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr)};
}

bool same_open_file(HANDLE one, HANDLE other) {
    const auto identity = [](HANDLE file) {
        BY_HANDLE_FILE_INFORMATION about{};
        if (GetFileType(file) == FILE_TYPE_DISK) GetFileInformationByHandle(file, &about);
        return std::array{about.nFileIndexHigh, about.nFileIndexLow, about.dwVolumeSerialNumber};
    };
    // Some network drives number no files.
    const auto first = identity(one);
    return (first[0] != 0 || first[1] != 0) && first == identity(other);
}

} // namespace tama

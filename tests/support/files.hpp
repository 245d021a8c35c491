#pragma once

#include <string>
#include <string_view>

namespace tama::test {

/// The path of a file in the source tree.
std::string source_path(std::string_view relative);

/// The path of a file in the build tree, such as the program "tama".
std::string built_path(std::string_view relative);

/// A new empty folder, removed with all that it holds at the end of the scope.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string path(std::string_view relative) const;

    /// Writes a file, making its folders, and returns its path.
    std::string write(std::string_view relative, std::string_view bytes) const;

    /// A file's bytes; empty if there is none.
    std::string read(std::string_view relative) const;

private:
    std::string path_;
};

} // namespace tama::test

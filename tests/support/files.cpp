#include "support/files.hpp"

#include "platform/files.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace tama::test {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) { return fs::path{TAMA_SOURCE_DIR} / relative; }
std::string built_path(std::string_view relative) { return fs::path{TAMA_BINARY_DIR} / relative; }

TempFolder::TempFolder() : path_(fs::temp_directory_path() / "tama-test-XXXXXX") {
    if (!mkdtemp(path_.data())) throw std::runtime_error("cannot make " + path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempFolder::path(std::string_view relative) const { return fs::path{path_} / relative; }

std::string TempFolder::write(std::string_view relative, std::string_view bytes) const {
    const fs::path file = path(relative);
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

std::string TempFolder::read(std::string_view relative) const {
    return fs::exists(path(relative)) ? read_file(path(relative), 1024 * mebibyte) : "";
}

} // namespace tama::test

// Shared by `tama ship` and the program behind `tama dev`.
#pragma once

#include <tama/error.hpp>

#include <filesystem>
#include <string>

namespace arcade {

/// A project's folder as CMake can be given it. Throws `Error` if it cannot be built there.
inline std::filesystem::path project_in(const std::filesystem::path& folder) {
    if (!std::filesystem::exists(folder / "CMakeLists.txt")) {
        throw tama::Error({folder.string()},
                          "no CMakeLists.txt is here; 'tama new DIR' starts a game project");
    }
    std::filesystem::path project = std::filesystem::canonical(folder);
    if (project.string().find_first_of(";\"\\\n") != std::string::npos) {
        throw tama::Error({project.string()},
                          "CMake cannot build in a path with ; \" \\ or a line break");
    }
    return project;
}

} // namespace arcade

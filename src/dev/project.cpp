#include "dev/project.hpp"

#include "base/strings.hpp"
#include "platform/dev/processes.hpp"
#include "platform/files.hpp"
#include "platform/streams.hpp"
#include "project_folder.hpp"
#include "shell/command_line.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <filesystem>
#include <utility>

namespace tama::dev {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage =
    "Usage: tama dev [DIR] [--target NAME] [-DNAME=VALUE...] [-- GAME OPTIONS]\n\n"
    "Builds the game project in DIR (default: here) and plays it. Each file that you save is\n"
    "brought in, and the game goes on from the same tick.\n\n"
    "  --target NAME   which program, if the project has several games\n"
    "  -DNAME=VALUE    an option for CMake\n\n"
    "Of the game's options, --replay FILE and --input FILE start at the end of that input, and\n"
    "--ticks N at tick N. Esc pauses, and shows the other keys.";

std::string library_source() {
    const fs::path beside = fs::path{own_program()}.parent_path();
    if (const auto named = read_if_there(beside / "source-folder.txt", mebibyte)) {
        return std::string{trimmed(*named)};
    }
    return (beside / "../../share/tama").lexically_normal();
}

} // namespace

Project::Project(CommandLine words) : tama(library_source()) {
    std::optional<fs::path> given;
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string word = words[index];
        if (word == "--") {
            game_options.assign(words.begin() + index + 1, words.end());
            break;
        }
        if (word == "--help" || word == "-h") {
            print_result(usage);
            throw EarlyExit{};
        }
        if (word.starts_with("--target=")) {
            target = word.substr(word.find('=') + 1);
        } else if (word == "--target") {
            if (++index == words.size()) throw Error("--target needs a value");
            target = words[index];
        } else if (word.starts_with("-D") && word.find('=') != std::string::npos) {
            cmake_options.push_back(word);
        } else if (word.starts_with('-')) {
            throw Error("there is no option " + word + "; the game's own come after --");
        } else if (std::exchange(given, word)) {
            throw Error("it takes one folder; the game's options come after --");
        }
    }

    fs::path path = given.value_or(".");
    const fs::path games = fs::path{tama} / "games";
    if (!fs::exists(path) && fs::exists(games / path)) path = games / path;
    path = arcade::project_in(path);
    cmake_folder = folder = path;
    if (same_file(folder, tama)) throw Error("name one of tama's games, as in 'tama dev danmaku'");
    if (same_file(path.parent_path(), games)) {
        cmake_folder = tama;
        cmake_options.push_back("-DTAMA_DEV_GAME=" + path.filename().string());
    }

    const std::string key =
        fmt::format("{}\n{}\n{}\n{}", folder, tama, target, fmt::join(cmake_options, "\n"));
    const fs::path cache = cache_home();
    if (cache.empty()) throw Error("set HOME, for a place to build in");
    work_folder = cache / "tama/dev" / fmt::format("{:016x}", XXH3_64bits(key.data(), key.size()));
}

std::string Project::shortened(std::string text) const {
    const std::string prefix = folder + '/';
    for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string::npos;) {
        text.erase(at, prefix.size());
    }
    return text;
}

} // namespace tama::dev

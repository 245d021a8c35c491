#include "commands.hpp"
#include "starter/game.hpp"
#include "starter_files.hpp"

#include <tama/error.hpp>

#include <cstdio>
#include <filesystem>
#include <fstream>

namespace arcade {
namespace {

namespace fs = std::filesystem;

/// `text` between `quote`s, with `escape` before each of the `special` characters.
std::string quoted(std::string_view text, char quote, std::string_view special,
                   std::string_view escape) {
    std::string result{quote};
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) result += escape;
        result += letter;
    }
    return result += quote;
}

std::string for_shell(std::string_view text) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    if (text.find_first_not_of(plain) == std::string_view::npos) return std::string{text};
    return quoted(text, '\'', "'", "'\\'");
}

std::string replaced(std::string text, std::string_view old_text, std::string_view new_text) {
    const std::size_t found = text.find(old_text);
    return found == std::string::npos ? text : text.replace(found, old_text.size(), new_text);
}

/// Where `find_package` finds the tama that is running: its build folder, or its install prefix.
fs::path own_prefix() {
    const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
    return fs::exists(folder / "tamaConfig.cmake") ? folder : folder.parent_path();
}

void write_new(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    std::ofstream file{path, std::ios::binary};
    if (!(file << bytes << std::flush)) throw tama::Error({path.string()}, "cannot write");
}

struct NewFile {
    fs::path path;
    std::string bytes;
};

std::vector<NewFile> project_files(const fs::path& folder, const std::string& name) {
    std::vector<NewFile> files;
    for (const tama::File& file : starter_files.files) {
        std::string bytes{file.bytes};
        bytes = replaced(bytes, "\"my_game\"", quoted(name, '"', "\"\\?", "\\"));
        bytes =
            replaced(bytes, "@TAMA_PREFIX@", quoted(own_prefix().string(), '"', "\"\\$;", "\\"));
        files.push_back({folder / replaced(std::string{file.name}, ".txt.in", ".txt"), bytes});
    }
    return files;
}

int create(const fs::path& folder) {
    const std::string name =
        (fs::absolute(folder) / "").lexically_normal().parent_path().filename();
    if (name.empty() || tama::printable(folder.string()) != folder.string()) {
        return refuse("new needs a folder whose name is plain text");
    }
    const std::vector<NewFile> files = project_files(folder, name);
    const fs::path replay = folder / "tests" / "bot.replay";
    const auto refuse_if_taken = [](const fs::path& path) {
        if (!fs::exists(fs::symlink_status(path))) return;
        throw tama::Error({path.string()}, "already exists, so nothing was written");
    };
    refuse_if_taken(replay);
    refuse_if_taken(replay.string() + ".part");
    for (const NewFile& file : files) refuse_if_taken(file.path);

    fs::create_directories(replay.parent_path());
    for (const NewFile& file : files) write_new(file.path, file.bytes);
    tama::GameType game = tama::game_type<::Game>;
    game.info.name = name;
    const std::string record = "--record=" + replay.string();
    const std::array words{"--display=none", "--bot", "--seed=1", "--ticks=3600", record.c_str()};
    if (const int status = run_game(game, "tama new", words); status != 0) return status;

    std::printf("Made the game %s. To play and test it:\n\n"
                "    cd %s\n"
                "    cmake -S . -B build && cmake --build build\n"
                "    build/game\n"
                "    ctest --test-dir build\n",
                name.c_str(), for_shell(folder.string()).c_str());
    return 0;
}

} // namespace

int new_project(Words words) {
    if (asks_for_help(words)) {
        std::puts("Usage: tama new DIR\n\n"
                  "Writes a small game to start from into DIR. It never overwrites a file.");
        return 0;
    }
    if (words.size() != 1 || words[0][0] == '-' || words[0][0] == '\0') {
        return refuse("new needs the name of one folder");
    }
    try {
        return create(words[0]);
    } catch (const fs::filesystem_error& error) {
        return fail(error.path1().string() + ": " + error.code().message());
    } catch (const tama::Error& error) {
        return fail(error.what());
    }
}

} // namespace arcade

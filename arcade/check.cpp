#include "commands.hpp"
#include "games.hpp"
#include "pattern_viewer/tools.hpp"

#include <tama/replay.hpp>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace arcade {
namespace {

/// `ending` is in lower case, and matches in any.
bool has_ending(const std::string& path, std::string_view ending) {
    return std::ranges::equal(std::filesystem::path{path}.extension().string(), ending, {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

bool is_replay(const std::string& path) {
    if (path.ends_with(".replay") || path.ends_with(".part")) return true;
    // Looking into a pipe would take bytes from it.
    if (std::error_code unknown; !std::filesystem::is_regular_file(path, unknown)) return false;
    std::array<char, 64> start{};
    std::ifstream file{path, std::ios::binary};
    file.read(start.data(), start.size());
    return tama::Replay::recognises({start.data(), static_cast<std::size_t>(file.gcount())});
}

std::string check_replay(const std::string& path) {
    const auto replay = tama::Replay::open(path);
    if (const auto desync = replay.verify(replay.game_among(recordable)))
        throw tama::Error({path}, desync->message());
    return "ok: " + replay.summary();
}

// A file is good if a run starts from it, so the check cannot drift apart from the game.
std::string check_file(const std::string& path) {
    if (is_replay(path)) return check_replay(path);
    if (has_ending(path, ".xml") || has_ending(path, ".bulletml") || has_ending(path, ".bml")) {
        pattern_viewer::check(path);
    } else if (has_ending(path, ".toml")) {
        const tama::Run run{tama::game_type<danmaku::Game>, {.options = {{"stage", path}}}};
    } else {
        const tama::Run run{tama::game_type<breakout::Game>, {.options = {{"level", path}}}};
    }
    return "ok";
}

} // namespace

int check(Words words) {
    if (asks_for_help(words)) {
        std::puts("Usage: tama check FILE...\n\n"
                  "Validates Breakout levels, BulletML patterns, Danmaku stages and replays.");
        return 0;
    }
    if (words.empty()) return refuse("check needs at least one file");
    for (const std::string_view word : words) {
        if (word.empty() || word.starts_with("--"))
            return refuse("check takes only names of files");
    }
    int status = 0;
    for (const char* path : words) {
        try {
            const std::string verdict = check_file(path);
            std::printf("%s: %s\n", tama::printable(path).c_str(), verdict.c_str());
        } catch (const tama::Error& error) {
            std::fflush(stdout);
            std::fprintf(stderr, "%s\n", error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace arcade

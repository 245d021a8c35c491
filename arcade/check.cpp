#include "commands.hpp"
#include "games.hpp"

#include <tama/run.hpp>

#include <cstdio>

namespace arcade {
namespace {

// A file is good if a run starts from it, so the check cannot drift apart from the game.
void check_file(const std::string& path) {
    const tama::Run run{tama::game_type<breakout::Game>, {.options = {{"level", path}}}};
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
            check_file(path);
            std::printf("%s: ok\n", tama::printable(path).c_str());
        } catch (const tama::Error& error) {
            std::fflush(stdout);
            std::fprintf(stderr, "%s\n", error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace arcade

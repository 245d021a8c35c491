#include "commands.hpp"
#include "game_menu.hpp"
#include "games.hpp"

#include <tama/replay.hpp>

#include <algorithm>
#include <cstdio>

namespace arcade {
namespace {

constexpr tama::Info menu_info{
    .name = "arcade",
    .title = "tama",
    .tagline = "An arcade of five games, in a window or a terminal.",
    .help = "Commands, each with its own --help:\n"
            "  tama                  the arcade's menu\n"
            "  tama play GAME        breakout, tennis, danmaku, stones or squash\n"
            "  tama replay FILE      watch a recording, or check it with --verify\n"
            "  tama pattern FILE     watch a BulletML pattern\n"
            "  tama check FILE...    validate levels, patterns, stages and replays\n"
            "  tama new DIR          start a game of your own",
    .field = GameMenu::field,
};

std::string game_names() {
    std::string names;
    for (const tama::GameType* game : games) {
        names.append(names.empty() ? "" : ", ").append(game->info.name);
    }
    return names;
}

std::vector<const char*> command_line(const char* command, Words words) {
    std::vector<const char*> argv{command};
    argv.insert(argv.end(), words.begin(), words.end());
    return argv;
}

int play(Words words) {
    if (words.empty()) return refuse("play needs a game: " + game_names());
    if (const tama::GameType* game = game_named(words[0])) {
        return run_game(*game, std::string{"tama "} + words[0], words.subspan(1));
    }
    if (asks_for_help(words)) {
        std::printf("Usage: tama play GAME [OPTIONS]\n\nGames: %s\n"
                    "'tama play GAME --help' lists a game's options.\n",
                    game_names().c_str());
        return 0;
    }
    if (words[0][0] == '-') return refuse("play needs a game before its options: " + game_names());
    return refuse(std::string{"there is no game or command '"} + words[0] + "'; the games are " +
                  game_names());
}

int dispatch(Words all) {
    if (all.size() < 2 || all[1][0] == '-') {
        GameMenu menu{games};
        return tama::run_menu(menu, menu_info, static_cast<int>(all.size()), all.data());
    }
    const std::string_view command = all[1];
    const Words rest = all.subspan(2);
    if (command == "play") return play(rest);
    if (command == "replay") {
        const auto argv = command_line("tama replay", rest);
        return tama::run_replay(recordable, static_cast<int>(argv.size()), argv.data());
    }
    if (command == "pattern") return pattern(rest);
    if (command == "check") return check(rest);
    if (command == "new") return new_project(rest);
    return play(all.subspan(1));
}

} // namespace

int fail(std::string_view cause) {
    std::fprintf(stderr, "tama: %s\n", tama::printable(cause).c_str());
    return 1;
}

int refuse(std::string_view cause) {
    fail(cause);
    std::fputs("Try 'tama --help'.\n", stderr);
    return 2;
}

bool asks_for_help(Words words) {
    return std::ranges::any_of(
        words, [](std::string_view word) { return word == "--help" || word == "-h"; });
}

int run_game(const tama::GameType& game, const std::string& command, Words words) {
    const auto argv = command_line(command.c_str(), words);
    return tama::run(game, static_cast<int>(argv.size()), argv.data());
}

} // namespace arcade

int main(int argc, char** argv) {
    const int status = arcade::dispatch({argv, static_cast<std::size_t>(argc)});
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return status != 0 || printed ? status : arcade::fail("cannot write to standard output");
}

#include "commands.hpp"
#include "game_menu.hpp"
#include "games.hpp"

#include <tama/replay.hpp>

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
            "  tama check FILE...    validate levels, patterns, maps and replays\n"
            "  tama diff WAS IS      name the first tick and field at which two traces differ\n"
            "  tama FILE             play a replay, a pattern or a Breakout level"
#ifdef TAMA_PROJECT_COMMANDS
            "\n  tama new DIR          start a game of your own"
            "\n  tama dev [DIR]        play a game of your own, and see each file as you save it"
            "\n  tama ship [DIR]       build a game for the browser, Windows and any Linux"
#endif
    ,
    .field = MenuLayout{}.field,
};

std::string game_names() {
    std::string names;
    for (const tama::GameType* game : games) {
        names.append(names.empty() ? "" : ", ").append(game->info.name);
    }
    return names;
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

int replay(Words words) {
    const auto argv = command_line("tama replay", words);
    return tama::run_replay(recordable, static_cast<int>(argv.size()), argv.data());
}

/// Plays the file that the first word names, as when it is dropped on the program or its page.
int open_file(Words words) {
    const std::string name = words[0];
    if (is_pattern(name)) return pattern(words);
    if (is_named_as_replay(name)) return replay(words);
    return run_game(tama::game_type<breakout::Game>, "tama breakout",
                    command_line("--level", words));
}

int dispatch(Words all) {
    // As any game takes it, so that a page needs only one way to play a replay.
    if (all.size() > 1 && all[1] == std::string_view{"--replay"}) return replay(all.subspan(2));
    if (all.size() < 2 || all[1][0] == '-') {
        GameMenu menu{games};
        return tama::run_menu(menu, menu_info, static_cast<int>(all.size()), all.data());
    }
    const std::string_view command = all[1];
    const Words rest = all.subspan(2);
    if (command == "play") return play(rest);
    if (command == "replay") return replay(rest);
    if (command == "pattern") return pattern(rest);
    if (command == "check") return on_a_page ? refuse("a page has no check") : check(rest);
    if (command == "diff") return on_a_page ? refuse("a page has no diff") : diff(rest);
#ifdef TAMA_PROJECT_COMMANDS
    if (command == "new") return new_project(rest);
    if (command == "dev") return dev(rest);
    if (command == "ship") return ship(rest);
#else
    if (command == "dev") return fail("dev needs a tama that was built or installed on Linux");
#endif
    if (command.find('.') != std::string_view::npos) return open_file(all.subspan(1));
    return play(all.subspan(1));
}

} // namespace

} // namespace arcade

int main(int argc, char** argv) {
    const int status = arcade::dispatch({argv, static_cast<std::size_t>(argc)});
    const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return status != 0 || printed ? status : arcade::fail("cannot write to standard output");
}

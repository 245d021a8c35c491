// The subcommands of `tama`. Each takes the words after its name, and returns the exit status.
#pragma once

#include <tama/game.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

using Words = std::span<const char* const>;

/// The tools for files would add a sixth to a page's download, and it has no files to use them on.
#ifdef TAMA_ARCADE_PAGE
inline constexpr bool on_a_page = true;
#else
inline constexpr bool on_a_page = false;
#endif

int check(Words words);
int diff(Words words);
int dev(Words words);
int new_project(Words words);
int pattern(Words words);
int ship(Words words);

/// Says what is wrong with the command line, and returns the exit status for that.
int refuse(std::string_view cause);

/// Says why a command failed, and returns the exit status for that.
int fail(std::string_view cause);

bool asks_for_help(Words words);

/// Splits `--name value` and `--name=value` from the names of files. Throws `Error`.
tama::OptionValues split_options(Words words, std::vector<std::string>& files);

/// `ending` is in lower case, and matches in any.
bool has_ending(std::string_view path, std::string_view ending);

/// Whether a file's name ends as a BulletML file's does.
bool is_pattern(const std::string& path);

/// The same for a replay, or one that is still being recorded.
bool is_named_as_replay(const std::string& path);

/// `words` after a program's name, as `argv` has them.
std::vector<const char*> command_line(const char* command, Words words);

/// Plays a game with the options in `words`; `command` is what its help and messages call it.
int run_game(const tama::GameType& game, const std::string& command, Words words);

} // namespace arcade

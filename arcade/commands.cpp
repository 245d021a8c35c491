// What the subcommands share.
#include "commands.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>

namespace arcade {

std::vector<const char*> command_line(const char* command, Words words) {
    std::vector<const char*> argv{command};
    argv.insert(argv.end(), words.begin(), words.end());
    return argv;
}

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

tama::OptionValues split_options(Words words, std::vector<std::string>& files) {
    tama::OptionValues given;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string word = words[index];
        const std::size_t equals = word.find('=');
        if (!word.starts_with("--")) {
            files.push_back(word);
        } else if (equals != std::string::npos) {
            given.push_back({word.substr(2, equals - 2), word.substr(equals + 1)});
        } else if (index + 1 < words.size()) {
            given.push_back({word.substr(2), words[++index]});
        } else {
            throw tama::Error{word + " needs a value"};
        }
    }
    return given;
}

int run_game(const tama::GameType& game, const std::string& command, Words words) {
    const auto argv = command_line(command.c_str(), words);
    return tama::run(game, static_cast<int>(argv.size()), argv.data());
}

bool has_ending(std::string_view path, std::string_view ending) {
    return path.size() > ending.size() &&
           std::ranges::equal(path.substr(path.size() - ending.size()), ending, {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

bool is_pattern(const std::string& path) {
    return has_ending(path, ".xml") || has_ending(path, ".bulletml") || has_ending(path, ".bml");
}

bool is_named_as_replay(const std::string& path) {
    return has_ending(path, ".replay") || has_ending(path, ".part");
}

} // namespace arcade

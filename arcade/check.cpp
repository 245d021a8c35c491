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

/// Breakout's levels without its images, which take a hundred times as long to load.
struct BreakoutLevels {
    static constexpr tama::Info info = breakout::Game::info;
    using Options = breakout::Game::Options;

    BreakoutLevels(tama::Setup& setup, const Options& options) {
        breakout::load_levels(setup, options.level.name);
    }

    void update(tama::Tick& /*tick*/) {}
    void draw(tama::Canvas& /*canvas*/) const {}
};

/// Checks a TOML file if it is a tune, which has keys that no stage has.
struct PossibleTune {
    struct Options {
        tama::Path file;

        void declare(tama::OptionList& list) { list.path("file", file, "A TOML file"); }
    };

    PossibleTune(tama::Setup& setup, const Options& options) {
        const tama::Data data = setup.content.data(options.file.name);
        is_tune = data.find("tempo") != nullptr || data.find("voices") != nullptr;
        if (is_tune) setup.music(options.file.name);
    }

    void update(tama::Tick& /*tick*/) {}
    void draw(tama::Canvas& /*canvas*/) const {}

    bool is_tune = false;
};

void check_tune_or_stage(const std::string& path) {
    const tama::Run tune{tama::game_type<PossibleTune>, {.options = {{"file", path}}}};
    if (tune.game<PossibleTune>().is_tune) return;
    const tama::Run stage{tama::game_type<danmaku::Game>, {.options = {{"stage", path}}}};
}

// A file is good if a run starts from it, so the check cannot drift apart from the game.
std::string check_file(const std::string& path) {
    if (is_replay(path)) return check_replay(path);
    if (is_pattern(path)) {
        pattern_viewer::check(path);
    } else if (has_ending(path, ".toml")) {
        check_tune_or_stage(path);
    } else {
        const tama::Run run{tama::game_type<BreakoutLevels>, {.options = {{"level", path}}}};
    }
    return "ok";
}

/// The patterns, stages, tunes and replays under a folder. One with none holds levels, and is
/// checked whole.
std::vector<std::string> files_to_check(const std::string& path) {
    namespace fs = std::filesystem;
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry{path, fs::directory_options::skip_permission_denied, error},
         end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().string();
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (is_pattern(name) || has_ending(name, ".toml") || has_ending(name, ".replay")) {
            files.push_back(name);
        }
    }
    if (files.empty() || error) return {path};
    std::ranges::sort(files);
    return files;
}

bool check_and_report(const std::string& path) {
    try {
        const std::string verdict = check_file(path);
        std::printf("%s: %s\n", tama::printable(path).c_str(), verdict.c_str());
        return true;
    } catch (const tama::Error& error) {
        std::fflush(stdout);
        std::fprintf(stderr, "%s\n", error.what());
        return false;
    }
}

} // namespace

bool is_pattern(const std::string& path) {
    return has_ending(path, ".xml") || has_ending(path, ".bulletml") || has_ending(path, ".bml");
}

int check(Words words) {
    if (asks_for_help(words)) {
        std::puts(
            "Usage: tama check FILE...\n\n"
            "Validates Breakout levels, BulletML patterns, Danmaku stages, tunes and replays.\n"
            "A folder stands for the patterns, stages, tunes and replays under it,\n"
            "or else its levels.");
        return 0;
    }
    if (words.empty()) return refuse("check needs at least one file");
    for (const std::string_view word : words) {
        if (word.empty() || word.starts_with("--"))
            return refuse("check takes only names of files");
    }
    int status = 0;
    for (const char* word : words) {
        for (const std::string& path : files_to_check(word)) {
            if (!check_and_report(path)) status = 1;
        }
    }
    return status;
}

} // namespace arcade

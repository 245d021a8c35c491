#include "commands.hpp"
#include "games.hpp"
#include "pattern_viewer/tools.hpp"

#include <tama/map.hpp>
#include <tama/replay.hpp>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace arcade {
namespace {

/// On Windows a path of plain characters would not be taken for UTF-8.
std::filesystem::path on_disk(const std::string& path) {
    return std::u8string{path.begin(), path.end()};
}

bool is_replay(const std::string& path) {
    if (is_named_as_replay(path)) return true;
    // Looking into a pipe would take bytes from it.
    if (std::error_code unknown; !std::filesystem::is_regular_file(on_disk(path), unknown))
        return false;
    std::array<char, 64> start{};
    std::ifstream file{on_disk(path), std::ios::binary};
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

/// Checks a TOML file unless it is a stage. A tune has keys that no stage has, and each game reads
/// its numbers from a file of a fixed name.
struct TuneOrNumbers {
    struct Options {
        tama::Path file;

        void declare(tama::OptionList& list) { list.path("file", file, "A TOML file"); }
    };

    TuneOrNumbers(tama::Setup& setup, const Options& options) {
        const std::string& name = options.file.name;
        const tama::Data data = setup.content.data(name);
        const auto is_named = [&](std::string_view ending) {
            return name.ends_with(ending) && data.find("part") == nullptr;
        };
        if (data.find("tempo") != nullptr || data.find("voices") != nullptr) {
            setup.music(name);
        } else if (is_named("/rules.toml")) {
            danmaku::load_rules(setup, name);
        } else if (is_named("/tuning.toml")) {
            setup.keep(breakout::Tuning{data});
        } else if (is_named("/rounds.toml")) {
            setup.keep(stones::Endless{data});
        } else if (is_named("/campaign.toml")) {
            setup.keep(stones::Campaign{data});
        } else {
            is_stage = true;
        }
    }

    void update(tama::Tick& /*tick*/) {}
    void draw(tama::Canvas& /*canvas*/) const {}

    bool is_stage = false;
};

void check_toml(const std::string& path) {
    const tama::Run other{tama::game_type<TuneOrNumbers>, {.options = {{"file", path}}}};
    if (!other.game<TuneOrNumbers>().is_stage) return;
    const tama::Run stage{tama::game_type<danmaku::Game>, {.options = {{"stage", path}}}};
}

/// Loads a map, a sheet, other JSON or a grid.
struct MapOrSheet {
    using Options = TuneOrNumbers::Options;

    MapOrSheet(tama::Setup& setup, const Options& options) {
        const std::string& name = options.file.name;
        const auto has_key = [bytes = setup.content.file(name).bytes](std::string_view key) {
            return bytes.find(key) != bytes.npos;
        };
        if (has_ending(name, ".csv")) {
            setup.content.grid(name);
        } else if (!has_ending(name, ".json") || has_key("\"tilesets\"")) {
            setup.keep(tama::Map{setup, name});
        } else if (has_key("\"frames\"") && has_key("\"meta\"")) {
            setup.sheet(name);
        } else {
            setup.content.data(name);
        }
    }

    void update(tama::Tick& /*tick*/) {}
    void draw(tama::Canvas& /*canvas*/) const {}
};

bool is_map_or_json(const std::string& path) {
    return has_ending(path, ".tmx") || has_ending(path, ".tmj") || has_ending(path, ".json");
}

void check_map(const std::string& path) {
    const tama::Run run{tama::game_type<MapOrSheet>, {.options = {{"file", path}}}};
}

std::string check_level(const std::string& path) {
    try {
        const tama::Run run{tama::game_type<BreakoutLevels>, {.options = {{"level", path}}}};
        return "ok";
    } catch (const tama::Error& error) {
        if (!has_ending(path, ".csv")) throw;
        check_map(path); // as Tiled exports a layer
        return std::string{"ok as a grid, though not as a Breakout level: "} + error.what();
    }
}

std::string check_pattern(const std::string& path) {
    const int ticks = pattern_viewer::check(path);
    if (ticks == pattern_viewer::checked_ticks) return "ok";
    return "ok for " + std::to_string(ticks) +
           " ticks; it is too heavy to check further, and may slow a game";
}

// A file is good if a run starts from it, so the check cannot drift apart from the game.
std::string check_file(const std::string& path) {
    if (is_replay(path)) return check_replay(path);
    if (is_pattern(path)) return check_pattern(path);
    if (has_ending(path, ".toml")) {
        check_toml(path);
    } else if (is_map_or_json(path) || has_ending(path, ".tsx") || has_ending(path, ".tsj")) {
        check_map(path);
    } else {
        return check_level(path);
    }
    return "ok";
}

/// The patterns, maps, TOML and JSON files, replays and `levels` folders under a folder. One with
/// none holds levels, and is checked whole.
std::vector<std::string> files_to_check(const std::string& path) {
    namespace fs = std::filesystem;
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry{on_disk(path), fs::directory_options::skip_permission_denied, error},
         end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().string();
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (is_pattern(name) || has_ending(name, ".toml") || has_ending(name, ".replay") ||
                   entry->path().filename() == "levels") {
            files.push_back(name);
        } else if (is_map_or_json(name)) {
            files.push_back(name);
            std::erase(files,
                       entry->path().parent_path().string()); // its levels are not Breakout's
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

int check(Words words) {
    if (asks_for_help(words)) {
        std::puts(
            "Usage: tama check FILE...\n\n"
            "Validates Breakout levels, BulletML patterns, Danmaku stages, tunes, replays,\n"
            "Tiled maps, Aseprite sheets, other JSON, and the games' rules.toml, tuning.toml,\n"
            "rounds.toml and campaign.toml. A folder stands for all of these under it, with\n"
            "levels in `levels`, or else is a folder of levels.");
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

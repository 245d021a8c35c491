#include "shell/command_line.hpp"

#include "platform/files.hpp"
#include "platform/rest.hpp"
#include "platform/streams.hpp"
#include "shell/option_table.hpp"
#include "shell/run_animation.hpp"

#include <tama/version.hpp>

#include <algorithm>

namespace tama {
namespace {

void add_display_options(OptionTable& table, PlayOptions& options, bool may_be_none) {
    table.group("Display");
    table.choice("display", may_be_none ? "window|terminal|none" : "window|terminal",
                 "Default: a window if one opens, else the terminal", [&](std::size_t index) {
                     options.display = static_cast<DisplayChoice>(index + 1);
                 });
    table.choice("renderer", "auto|gl|cpu", "auto: OpenGL on a real GPU, else the CPU",
                 [&](std::size_t index) { options.renderer = static_cast<RendererChoice>(index); });
    table.flag("ascii", options.ascii, "In a terminal, use no block characters");
    table.flag("stats", options.stats, "At the end, print timing to standard error");
}

void add_checks_and_outputs(OptionTable& table, PlayOptions& options) {
    table.count("ticks", options.ticks, "Stop after N updates");
    table.flag("verify", options.verify, "Check the replay, with no display");
    table.flag("check-determinism", options.check_determinism,
               "Check that a copy of the state goes on alike");

    table.group("Output");
    table.file("record", options.record, "Save the run as a replay");
    table.file("screenshot", options.screenshot, "Save the last frame as PNG");
    table.file("wav", options.wav, "Save the run's sound");
    table.file("gif", options.gif, "Save the run as an animation");
    table.count("gif-from", options.gif_from, "Its first tick");
    table.count("gif-to", options.gif_to, "Its last tick");
    table.count("gif-width", options.gif_width, "Its width in pixels");
    table.flag("json", options.json, "At the end, print the result as one JSON line");
    table.flag("trace", options.trace, "Print the state as a JSON line every tick");
    table.add("trace-fields", "A,B.C[2]", "Trace only these fields", [&](const std::string& given) {
        for (const std::string_view path : split(given, ",")) {
            if (trimmed(path).empty()) throw Error("--trace-fields needs the names of fields");
            options.trace_fields.emplace_back(trimmed(path));
        }
    });
    table.count("trace-from", options.trace_from, "Trace from this tick");
    table.count("trace-to", options.trace_to, "Trace up to this tick");
}

/// Each limit of a trace asks for one.
void settle_trace_options(PlayOptions& options) {
    options.trace =
        options.trace || !options.trace_fields.empty() || options.trace_from || options.trace_to;
    for (const auto& [name, last] :
         {std::pair{"--trace-to", options.trace_to}, {"--ticks", options.ticks}}) {
        if (last && options.trace_from > last)
            throw Error(fmt::format("--trace-from is after {}", name));
    }
    // Nothing is left to do after its last tick, unless the run is shown or has another purpose.
    const bool unseen = options.display == DisplayChoice::none ||
                        (options.display == DisplayChoice::automatic && !options.replay.empty());
    const bool goes_on =
        options.verify || options.json || options.check_determinism || options.saves_files();
    if (unseen && !goes_on && !options.ticks) options.ticks = options.trace_to;
}

void check_gif_options(const PlayOptions& options) {
    if (options.gif.empty() && (options.gif_from || options.gif_to || options.gif_width)) {
        throw Error("--gif-from, --gif-to and --gif-width need --gif FILE");
    }
    if (options.gif_width && (*options.gif_width < 1 || *options.gif_width > GifOptions::widest)) {
        throw Error(
            fmt::format("--gif-width needs a whole number from 1 to {}", GifOptions::widest));
    }
    for (const auto& [name, last] :
         {std::pair{"--gif-to", options.gif_to}, {"--ticks", options.ticks}}) {
        if (last && options.gif_from > last)
            throw Error(fmt::format("--gif-from is after {}", name));
    }
}

/// An output must not take the place of an input, or of another output.
void check_files_differ(const PlayOptions& options, OptionValues taken) {
    taken.push_back({"input", options.input});
    taken.push_back({"replay", options.replay});
    for (const FileOption& output : file_options)
        taken.push_back({std::string{output.name}, options.*output.path});
    for (const auto& [name, path] : taken) {
        if (const auto writer = option_that_writes(options, path); writer && writer != name) {
            throw Error(
                fmt::format("--{} would overwrite '{}', which --{} uses", *writer, path, name));
        }
    }
}

/// The title screen and each run after it read the game's files anew.
void refuse_pipes(const OptionValues& paths) {
    for (const OptionValue& path : paths) {
        if (file_kind(path.text) != FileKind::pipe) continue;
        throw Error(fmt::format("--{} is read for every run, so it needs a file and not a pipe",
                                path.name));
    }
}

/// Settles whether a replay is shown.
void settle_replay_options(PlayOptions& options) {
    const bool shown =
        options.display == DisplayChoice::window || options.display == DisplayChoice::terminal;
    if (options.verify && options.replay.empty()) throw Error("--verify needs --replay FILE");
    if (options.verify && shown) throw Error("--verify uses no display");
    if (options.bot && !options.input.empty()) throw Error("--bot excludes --input");
    if (options.replay.empty()) return;
    if (options.seed || options.bot || !options.input.empty())
        throw Error("--replay excludes --seed, --input and --bot");
    if (!options.game.empty()) {
        throw Error(fmt::format("--{} cannot be changed in a replay", options.game.front().name));
    }
    if (options.verify || (!shown && options.has_results())) options.display = DisplayChoice::none;
}

void check_against_game(const PlayOptions& options, const GameType& type) {
    OptionList list{options.game};
    type.declare(list);
    OptionValues paths = options.game;
    std::erase_if(paths, [&](const OptionValue& value) {
        return std::ranges::find(list.specs(), value.name, &OptionSpec::name)->kind !=
               OptionSpec::Kind::path;
    });
    check_files_differ(options, paths);
    if (!options.unattended() && type.info.title_screen) refuse_pipes(paths);
    if (options.bot && !type.has_bot) throw Error("--bot: this game has no bot");
    if (options.display == DisplayChoice::none && !options.ticks && !type.has_end &&
        options.replay.empty()) {
        throw Error("this game never ends, so --display none needs --ticks N");
    }
}

/// What `--help` prints around the options.
struct Synopsis {
    std::string summary;
    std::string_view operand; ///< the one plain word that it takes, if any
    std::string_view footer;
};

/// Fills in the table's values, and calls `check` with the operand. Throws `EarlyExit`.
void parse(OptionTable& table, CommandLine words, const Synopsis& synopsis,
           const std::function<void(const std::string&)>& check) {
    const std::string program = printable(program_name(words));
    std::string answer;
    bool wants_version = false;
    table.group("Options");
    table.flag("version", wants_version, "Print the version of tama");
    try {
        const auto operands = table.parse(words);
        const std::size_t wanted = synopsis.operand.empty() ? 0 : 1;
        if (!operands) {
            answer =
                fmt::format("{}\nUsage: {} [OPTIONS]{}{}\n{}\n{}", synopsis.summary, program,
                            wanted > 0 ? " " : "", synopsis.operand, table.help(), synopsis.footer);
        } else if (wants_version) {
            answer = fmt::format("tama {}", version);
        } else if (operands->size() > wanted) {
            throw Error(fmt::format("'{}' was not expected", (*operands)[wanted]));
        } else if (wanted > 0 && (operands->empty() || operands->front().empty())) {
            throw Error(fmt::format("{} is required", synopsis.operand));
        } else {
            return check(wanted > 0 ? operands->front() : "");
        }
    } catch (const std::runtime_error& error) {
        print_message(fmt::format("{0}: {1}\nTry '{0} --help'.", program, printable(error.what())));
        throw EarlyExit{exit_bad_command_line};
    }
    print_result(answer);
    throw EarlyExit{};
}

} // namespace

bool PlayOptions::saves_files() const {
    return std::ranges::any_of(
        file_options, [this](const FileOption& file) { return !(this->*file.path).empty(); });
}

std::optional<std::string_view> option_that_writes(const PlayOptions& options,
                                                   const std::string& path) {
    if (path.empty()) return std::nullopt;
    for (const FileOption& output : file_options) {
        const std::string& target = options.*output.path;
        const FileKind kind = target.empty() ? FileKind::device : file_kind(target);
        if (kind == FileKind::device || kind == FileKind::pipe) continue;
        // A recording grows under a name of its own.
        if (same_file(target, path) ||
            (output.name == "record" && same_file(target + ".part", path))) {
            return output.name;
        }
    }
    return std::nullopt;
}

std::string_view program_name(CommandLine words) {
    std::string_view path = words.empty() ? "game" : words[0];
    if (path.size() > 4 && same_word(path.substr(path.size() - 4), ".exe")) path.remove_suffix(4);
    return path.substr(path.find_last_of("/\\") + 1);
}

[[gnu::noinline]] static PlayOptions parse_game_options(const GameType& type, CommandLine words) {
    PlayOptions options;
    OptionTable table;
    table.group("This game");
    OptionList own;
    type.declare(own);
    for (const OptionSpec& spec : own.specs()) {
        table.add(spec.name, spec.form, spec.help, [&](const std::string& text) {
            if (spec.kind != OptionSpec::Kind::repeated) {
                std::erase_if(options.game,
                              [&](const OptionValue& given) { return given.name == spec.name; });
            }
            options.game.push_back({spec.name, text});
        });
    }
    add_display_options(table, options, true);
    table.group("Run");
    table.count("seed", options.seed, "Fix the random seed");
    table.file("input", options.input, "Play from a script");
    table.flag("bot", options.bot, "Let the game's bot play");
    table.file("replay", options.replay, "Watch a recording");
    add_checks_and_outputs(table, options);

    const Info& info = type.info;
    const Synopsis synopsis{
        fmt::format("{}{}{}", info.title, info.tagline.empty() ? "" : ": ", info.tagline), "",
        "Esc pauses, and goes on. Backspace rewinds. F3 shows frame statistics,\n"
        "F11 switches full screen and F12 saves a screenshot."};
    parse(table, words, synopsis, [&](const std::string& /*operand*/) {
        settle_trace_options(options);
        settle_replay_options(options);
        check_gif_options(options);
        check_against_game(options, type);
    });
    return options;
}

PlayOptions parse_game_command_line(const GameType& type, CommandLine words) {
    if (words.size() <= 1) return {};
    return in_the_rest([&] { return parse_game_options(type, words); });
}

PlayOptions parse_replay_command_line(CommandLine words) {
    PlayOptions options;
    OptionTable table;
    add_display_options(table, options, true);
    table.group("Run");
    add_checks_and_outputs(table, options);
    const Synopsis synopsis{
        "Watches a recording. With --verify or any output, it is checked with no display.", "FILE",
        "Space pauses. Left and Right seek, or step while paused. Up and Down set the speed.\n"
        "Home, End, the digits and the mouse jump. Tab hides the bar. Esc leaves.\n"
        "I opens the inspector, where , and . step a tick."};
    parse(table, words, synopsis, [&](const std::string& file) {
        options.replay = file;
        settle_trace_options(options);
        settle_replay_options(options);
        check_gif_options(options);
        check_files_differ(options, {});
    });
    return options;
}

PlayOptions parse_menu_command_line(const Info& info, CommandLine words) {
    PlayOptions options;
    if (words.size() <= 1) return options;
    in_the_rest([&] {
        OptionTable table;
        add_display_options(table, options, false);
        parse(table, words, {std::string{info.tagline}, "", info.help}, [](const std::string&) {});
    });
    return options;
}

} // namespace tama

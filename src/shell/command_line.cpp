#include "shell/command_line.hpp"

#include "base/strings.hpp"
#include "platform/streams.hpp"
#include "shell/run_animation.hpp"

#include <tama/version.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <filesystem>
#include <limits>

namespace tama {
namespace {

/// An enum whose values are `first`, then the ones after it, in the order of `words`.
template <class Enum>
void add_choice(CLI::App& app, const std::string& name, Enum& value, Enum first,
                const std::vector<std::string>& words, const std::string& help) {
    const std::string form = fmt::to_string(fmt::join(words, "|"));
    const auto choose = [&value, name, first, words, form](const std::string& given) {
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (!same_word(words[index], given)) continue;
            value = static_cast<Enum>(static_cast<std::size_t>(first) + index);
            return;
        }
        throw Error(fmt::format("{} needs one of {}, not '{}'", name, form, given));
    };
    app.add_option_function<std::string>(name, choose, help)->type_name(form);
}

/// Decimal and not negative. CLI11 would read 010 as octal and wrap -1 around.
template <class Number>
CLI::Option* add_count(CLI::App& app, const std::string& name, std::optional<Number>& value,
                       const std::string& help) {
    const auto read = [&value, name](const std::string& given) {
        value = parse_number<Number>(given);
        if (value && !trimmed(given).starts_with('-')) return;
        throw Error(fmt::format("{} needs a whole number from 0 to {}, not '{}'", name,
                                std::numeric_limits<Number>::max(), given));
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_file(CLI::App& app, const std::string& name, std::string& path,
                      const std::string& help) {
    const auto read = [&path, name](const std::string& given) {
        if (given.empty()) throw Error(name + " needs the name of a file");
        path = given;
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("FILE");
}

/// Shows only an option's value. What it needs or excludes is said when that goes wrong.
struct PlainHelp final : CLI::Formatter {
    std::string make_option_opts(const CLI::Option* option) const override {
        const std::string value = option->get_type_name();
        return option->get_type_size() == 0 || value.empty() ? "" : " " + value;
    }
};

void add_display_options(CLI::App& app, PlayOptions& options, bool may_be_none) {
    app.formatter(std::make_shared<PlainHelp>());
    app.get_formatter()->column_width(36);
    app.option_defaults()->take_last();
    app.set_version_flag("--version", fmt::format("tama {}", version))->group("Options");
    app.option_defaults()->group("Display");
    std::vector<std::string> displays{"window", "terminal"};
    if (may_be_none) displays.emplace_back("none");
    add_choice(app, "--display", options.display, DisplayChoice::window, displays,
               "Default: a window if one opens, else the terminal");
    add_choice(app, "--renderer", options.renderer, RendererChoice::automatic,
               {"auto", "gl", "cpu"}, "auto: OpenGL on a real GPU, else the CPU");
    app.add_flag("--ascii", options.ascii, "In a terminal, use no block characters");
    app.add_flag("--stats", options.stats, "At the end, print timing to standard error");
}

void add_run_options(CLI::App& app, PlayOptions& options) {
    app.option_defaults()->group("Run");
    auto* seed = add_count(app, "--seed", options.seed, "Fix the random seed");
    auto* input = add_file(app, "--input", options.input, "Play from a script");
    auto* bot = app.add_flag("--bot", options.bot, "Let the game's bot play")->excludes(input);
    add_file(app, "--replay", options.replay, "Watch a recording")->excludes(seed, input, bot);
}

void add_checks_and_outputs(CLI::App& app, PlayOptions& options) {
    add_count(app, "--ticks", options.ticks, "Stop after N updates");
    app.add_flag("--verify", options.verify, "Check the replay, with no display");
    app.add_flag("--check-determinism", options.check_determinism,
                 "Check that a copy of the state goes on alike");

    app.option_defaults()->group("Output");
    add_file(app, "--record", options.record, "Save the run as a replay");
    add_file(app, "--screenshot", options.screenshot, "Save the last frame as PNG");
    auto* gif = add_file(app, "--gif", options.gif, "Save the run as an animation");
    add_count(app, "--gif-from", options.gif_from, "Its first tick")->needs(gif);
    add_count(app, "--gif-to", options.gif_to, "Its last tick")->needs(gif);
    add_count(app, "--gif-width", options.gif_width, "Its width in pixels")->needs(gif);
    app.add_flag("--json", options.json, "At the end, print the result as one JSON line");
    app.add_flag("--trace", options.trace, "Print the state as a JSON line every tick");
}

void add_game_options(CLI::App& app, const GameType& type, OptionValues& given) {
    app.option_defaults()->group("This game");
    OptionList list;
    type.declare(list);
    for (const OptionSpec& spec : list.specs()) {
        const std::string flag = "--" + spec.name;
        if (spec.kind == OptionSpec::Kind::flag) {
            const auto note = [&given, name = spec.name](std::int64_t count) {
                given.push_back({name, count > 0 ? "true" : "false"});
            };
            app.add_flag_function(flag, note, spec.help);
            continue;
        }
        const auto note = [&given, name = spec.name](const CLI::results_t& texts) {
            for (const std::string& text : texts) given.push_back({name, text});
            return true;
        };
        auto* option = app.add_option(flag, note, spec.help)->type_name(spec.form);
        if (spec.kind == OptionSpec::Kind::repeated) option->take_all();
    }
}

void check_gif_options(const PlayOptions& options) {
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

bool same_file(const std::string& one, const std::string& other) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    if (one.empty() || other.empty() || fs::is_other(one, unknown)) return false;
    const auto resolved = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    };
    return resolved(one) == resolved(other) && !unknown;
}

/// The files that the options write, by option. A recording grows under a name of its own.
OptionValues written_files(const PlayOptions& options) {
    return {{"record", options.record},
            {"record", options.record.empty() ? "" : options.record + ".part"},
            {"screenshot", options.screenshot},
            {"gif", options.gif}};
}

/// An output must not take the place of an input, or of another output.
void check_files_differ(const PlayOptions& options, OptionValues taken) {
    taken.push_back({"input", options.input});
    taken.push_back({"replay", options.replay});
    for (const OptionValue& output : written_files(options)) {
        for (const OptionValue& other : taken) {
            if (!same_file(output.text, other.text)) continue;
            throw Error(fmt::format("--{} would overwrite '{}', which --{} uses", output.name,
                                    other.text, other.name));
        }
        taken.push_back(output);
    }
}

/// The title screen and each run after it read the game's files anew.
void refuse_pipes(const OptionValues& paths) {
    for (const OptionValue& path : paths) {
        if (std::error_code unknown; !std::filesystem::is_fifo(path.text, unknown)) continue;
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
    if (options.replay.empty()) return;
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

void parse(CLI::App& app, CommandLine words) {
    const auto refuse = [&](std::string_view cause) {
        print_message(fmt::format("{0}: {1}\nTry '{0} --help'.", printable(program_name(words)),
                                  printable(cause)));
        return EarlyExit{exit_bad_command_line};
    };
    try {
        app.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::Success& answered) {
        throw EarlyExit{app.exit(answered)};
    } catch (const std::runtime_error& error) {
        throw refuse(error.what());
    }
}

} // namespace

std::string_view program_name(CommandLine words) {
    const std::string_view path = words.empty() ? "game" : words[0];
    return path.substr(path.rfind('/') + 1);
}

void check_outputs_spare(const std::vector<std::string>& content, const PlayOptions& options) {
    for (const OptionValue& output : written_files(options)) {
        if (std::error_code unknown; !std::filesystem::is_regular_file(output.text, unknown))
            continue;
        for (const std::string& path : content) {
            if (!same_file(output.text, path)) continue;
            throw Error({path}, fmt::format("the game reads this file, and --{} would overwrite it",
                                            output.name));
        }
    }
}

PlayOptions parse_game_command_line(const GameType& type, CommandLine words) {
    PlayOptions options;
    const Info& info = type.info;
    CLI::App app{fmt::format("{}{}{}", info.title, info.tagline.empty() ? "" : ": ", info.tagline),
                 std::string{program_name(words)}};
    app.footer("Esc pauses, and again leaves. Backspace rewinds. F3 shows frame statistics,\n"
               "F11 switches full screen and F12 saves a screenshot.");
    add_game_options(app, type, options.game);
    add_display_options(app, options, true);
    add_run_options(app, options);
    add_checks_and_outputs(app, options);
    app.final_callback([&] {
        settle_replay_options(options);
        check_gif_options(options);
        check_against_game(options, type);
    });
    parse(app, words);
    return options;
}

PlayOptions parse_replay_command_line(CommandLine words) {
    PlayOptions options;
    CLI::App app{"Watches a recording. With --verify or any output, it is checked with no display.",
                 std::string{program_name(words)}};
    app.footer(
        "Space pauses. Left and Right seek, or step while paused. Up and Down set the speed.\n"
        "Home, End, the digits and the mouse jump. Tab hides the bar. Esc leaves.");
    add_file(app, "FILE", options.replay, "The replay")->type_name("")->required();
    add_display_options(app, options, true);
    app.option_defaults()->group("Run");
    add_checks_and_outputs(app, options);
    app.final_callback([&] {
        settle_replay_options(options);
        check_gif_options(options);
        check_files_differ(options, {});
    });
    parse(app, words);
    return options;
}

PlayOptions parse_menu_command_line(const Info& info, CommandLine words) {
    PlayOptions options;
    CLI::App app{std::string{info.tagline}, std::string{program_name(words)}};
    app.footer(std::string{info.help});
    add_display_options(app, options, false);
    parse(app, words);
    return options;
}

} // namespace tama

#include "app/command_line.hpp"

#include "core/strings.hpp"

#include <tama/version.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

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

void add_display_options(CLI::App& app, PlayOptions& options, bool may_be_none) {
    app.get_formatter()->column_width(36);
    app.option_defaults()->take_last();
    app.set_version_flag("--version", fmt::format("tama {}", version));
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
    add_count(app, "--seed", options.seed, "Fix the random seed");
    add_count(app, "--ticks", options.ticks, "Stop after N updates");
    auto* input = add_file(app, "--input", options.input, "Play from a script");
    app.add_flag("--bot", options.bot, "Let the game's bot play")->excludes(input);
    app.add_flag("--check-determinism", options.check_determinism,
                 "Check that a copy of the state goes on alike");

    app.option_defaults()->group("Output");
    add_file(app, "--screenshot", options.screenshot, "Save the last frame as PNG");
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

void check_against_game(const PlayOptions& options, const GameType& type) {
    OptionList list{options.game};
    type.declare(list);
    if (options.bot && !type.has_bot) throw Error("--bot: this game has no bot");
    if (options.display == DisplayChoice::none && !options.ticks && !type.has_end) {
        throw Error("this game never ends, so --display none needs --ticks N");
    }
}

void parse(CLI::App& app, CommandLine words) {
    const auto refuse = [&](std::string_view cause) {
        fmt::print(stderr, "{0}: {1}\nTry '{0} --help'.\n", printable(program_name(words)),
                   printable(cause));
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
    app.final_callback([&] { check_against_game(options, type); });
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

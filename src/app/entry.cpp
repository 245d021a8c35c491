// The two ways into the library from a `main`: a game, and a menu of games.
#include "app/app.hpp"
#include "app/open_display.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/statistics.hpp"

#include <tama/menu.hpp>

#include <fmt/core.h>

namespace tama {
namespace {

template <class Work>
int exit_status_of(CommandLine words, const Work& work) {
    try {
        work();
        return 0;
    } catch (const EarlyExit& early) {
        return early.status;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", printable(program_name(words)), printable(error.what()));
        return exit_failure;
    }
}

void print_warnings(const Run& run) {
    for (const std::string& warning : run.warnings()) fmt::print(stderr, "{}\n", warning);
}

/// Opens a display and runs until the screens that `open_first` pushes have closed.
template <class OpenFirst>
void show(const PlayOptions& options, const Info& info, const OpenFirst& open_first) {
    const auto display = open_display(options, info);
    SystemClock clock;
    App app{*display, clock, options, info};
    open_first(app);
    const CpuShare cpu;
    while (app.frame()) {}
    if (options.stats) {
        print_statistics(app.meter(), app.meter().tick_rate(), cpu, display->description());
    }
    if (app.shell.session) app.shell.session->finish();
}

void play_unseen(Session& session, const PlayOptions& options) {
    const CpuShare cpu;
    while (!session.ended()) session.step({});
    if (options.stats) {
        print_statistics({}, static_cast<double>(session.run().ticks()) / cpu.seconds(), cpu,
                         "none");
    }
    session.finish();
}

// Files are read, and outputs tried, before a display opens: a message is then all that shows.
void play(const GameType& type, const PlayOptions& options) {
    if (options.unattended() || !type.info.title_screen) {
        auto session = std::make_unique<Session>(type, options, options.game);
        print_warnings(session->run());
        if (options.display == DisplayChoice::none) return play_unseen(*session, options);
        return show(options, type.info, [&](App& app) {
            app.shell.choose(type);
            app.shell.session = std::move(session);
            app.shell.screens.push(PlayScreen{app.shell});
        });
    }
    const Run first{type, {choose_seed(options), options.game}};
    print_warnings(first);
    static_cast<void>(Outputs{options});
    show(options, type.info, [&](App& app) {
        app.shell.choose(type);
        open_title(app.shell.screens, first);
    });
}

} // namespace

int run(const GameType& type, int argc, const char* const* argv) {
    const CommandLine words{argv, static_cast<std::size_t>(argc)};
    GameType named = type;
    if (named.info.name.empty()) named.info.name = program_name(words);
    if (named.info.title.empty()) named.info.title = named.info.name;
    return exit_status_of(words, [&] { play(named, parse_game_command_line(named, words)); });
}

int run_menu(Menu& menu, const Info& info, int argc, const char* const* argv) {
    const CommandLine words{argv, static_cast<std::size_t>(argc)};
    return exit_status_of(words, [&] {
        show(parse_menu_command_line(info, words), info,
             [&](App& app) { app.shell.screens.push(MenuScreen{menu}); });
    });
}

} // namespace tama

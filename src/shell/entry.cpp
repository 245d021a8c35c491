// The ways into the library from a `main`: a game, a replay, and a menu of games.
#include "platform/streams.hpp"
#include "shell/app.hpp"
#include "shell/open_display.hpp"
#include "shell/progress_bar.hpp"
#include "shell/screens/menu_screen.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/replay_screen.hpp"
#include "shell/screens/title_screen.hpp"
#include "shell/statistics.hpp"

#include <tama/menu.hpp>

#include <fmt/core.h>

namespace tama {
namespace {

template <class Work>
int exit_status_of(CommandLine words, const Work& work) {
    reserve_standard_streams();
    try {
        int status = 0;
        try {
            work();
        } catch (const EarlyExit& early) {
            status = early.status;
        }
        flush_results();
        return status;
    } catch (const std::exception& error) {
        print_message(printable(fmt::format("{}: {}", program_name(words), error.what())));
        return exit_failure;
    }
}

void print_warnings(const Run& run) {
    for (const std::string& warning : run.warnings()) print_message(warning);
}

/// Opens a display while `load` reads files, and runs until the screens that `open_first` pushes
/// have closed.
void show(const PlayOptions& options, const Info& info, const std::function<void()>& load,
          const std::function<void(App&)>& open_first) {
    const auto display = open_display(options, info, load);
    SystemClock clock;
    App app{*display, clock, options, info};
    open_first(app);
    const CpuShare cpu;
    while (app.frame()) {}
    if (options.stats) {
        print_statistics(app.meter(), app.meter().tick_rate(), app.ticks_lost(), cpu,
                         display->description());
    }
    if (app.shell.session) app.shell.session->finish();
}

void play_unseen(Session& session, const PlayOptions& options) {
    const CpuShare cpu;
    for (ProgressBar bar{!options.gif.empty() && !options.trace, session.length()};
         !session.ended(); session.step({})) {
        bar.show(session.run().ticks());
    }
    if (options.stats) {
        print_statistics({}, static_cast<double>(session.run().ticks()) / cpu.seconds(), 0, cpu,
                         "none");
    }
    session.finish();
}

void play_at_once(const GameType& type, const PlayOptions& options,
                  const std::function<std::unique_ptr<Session>()>& start) {
    if (options.display == DisplayChoice::none) return play_unseen(*start(), options);
    std::unique_ptr<Session> session;
    const auto load = [&] { session = start(); };
    show(options, type.info, load, [&](App& app) {
        app.shell.choose(type);
        app.shell.session = std::move(session);
        app.shell.screens.push(PlayScreen{app.shell});
    });
}

void watch(const Replay& replay, const GameType& type, const PlayOptions& options) {
    std::shared_ptr<ReplayPlayer> player;
    const auto load = [&] { player = std::make_shared<ReplayPlayer>(replay, type); };
    show(options, type.info, load, [&](App& app) {
        app.shell.choose(type);
        app.shell.screens.push(ReplayScreen{player});
    });
    if (player->desync()) throw Error({replay.name()}, player->desync()->message());
}

void play_replay(const Replay& replay, const GameType& type, PlayOptions options) {
    const std::string name = printable(replay.name());
    if (replay.cut_short()) {
        print_message(fmt::format("{}: the replay is cut short; playing the {} ticks that it has",
                                  name, replay.ticks()));
    }
    if (options.display != DisplayChoice::none && !options.ticks && !options.has_results()) {
        return watch(replay, type, options);
    }
    const bool only_gif = !options.verify && !options.check_determinism && !options.json &&
                          !options.trace && options.record.empty() && options.screenshot.empty();
    if (only_gif && !options.ticks) options.ticks = options.gif_to;
    play_at_once(type, options, [&] { return std::make_unique<Session>(type, options, replay); });
    if (!options.verify) return;
    const bool whole = options.ticks.value_or(replay.ticks()) >= replay.ticks();
    const auto print = options.has_outputs() ? print_message : print_result;
    print(fmt::format("{}: ok{}: {}", name,
                      whole ? "" : fmt::format(" up to tick {}", *options.ticks),
                      replay.summary()));
}

void play(const GameType& type, const PlayOptions& options) {
    if (!options.replay.empty()) return play_replay(Replay::open(options.replay), type, options);
    if (options.unattended() || !type.info.title_screen) {
        return play_at_once(type, options, [&] {
            auto session = std::make_unique<Session>(type, options, options.game);
            print_warnings(session->run());
            return session;
        });
    }
    std::optional<Run> first;
    const auto load = [&] {
        print_warnings(first.emplace(type, Start{choose_seed(options), options.game}));
        // The outputs are tried now, so that a bad path is not found only after the title.
        check_outputs_spare(first->disk_paths(), options);
        try_output_paths(options, type.info.field);
    };
    show(options, type.info, load, [&](App& app) {
        app.shell.choose(type);
        open_title(app.shell.screens, *first);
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

int run_replay(std::span<const GameType* const> games, int argc, const char* const* argv) {
    const CommandLine words{argv, static_cast<std::size_t>(argc)};
    return exit_status_of(words, [&] {
        const PlayOptions options = parse_replay_command_line(words);
        const Replay replay = Replay::open(options.replay);
        play_replay(replay, replay.game_among(games), options);
    });
}

int run_menu(Menu& menu, const Info& info, int argc, const char* const* argv) {
    const CommandLine words{argv, static_cast<std::size_t>(argc)};
    return exit_status_of(words, [&] {
        show(
            parse_menu_command_line(info, words), info, [&] { menu.load(); },
            [&](App& app) { app.shell.screens.push(MenuScreen{menu}); });
    });
}

} // namespace tama

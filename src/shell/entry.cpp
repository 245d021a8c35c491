// The ways into the library from a `main`: a game, a replay, and a menu of games.
#include "platform/process.hpp"
#include "platform/rest.hpp"
#include "platform/streams.hpp"
#include "shell/app.hpp"
#include "shell/open_display.hpp"
#include "shell/outputs.hpp"
#include "shell/screens/menu_screen.hpp"
#include "shell/screens/play_screen.hpp"
#include "shell/screens/replay_screen.hpp"
#include "shell/screens/title_screen.hpp"
#include "shell/statistics.hpp"
#include "shell/unseen_play.hpp"

#include <fmt/core.h>

namespace tama {
namespace {

/// One start of the program. Its functions give the exit status.
struct Launch {
    int fail(std::string_view cause) const {
        print_message(printable(fmt::format("{}: {}", program_name(words), cause)));
        return exit_failure;
    }

    template <class Work>
    int guarded(const Work& work) const {
        reserve_standard_streams();
        try {
            int status = 0;
            try {
                status = work();
            } catch (const EarlyExit& early) {
                status = early.status;
            }
            flush_results();
            return status;
        } catch (const std::exception& error) {
            return fail(error.what());
        }
    }

    /// Opens a display while `load` reads files, and runs until the screens that `open_first` opens
    /// have closed. The loop may never return, so all that follows it is in `last`.
    int show(const Info& info, const std::function<void()>& load,
             const std::function<void(Shell&)>& open_first,
             const std::function<int(int)>& last = std::identity{}) const {
        const SignalWatch signals{true};
        const auto display = open_display(options, info, load);
        SystemClock clock;
        App app{*display, clock, options};
        open_first(app.shell);
        const CpuShare cpu;
        return display->loop(clock, [&](Nanoseconds now) -> NextFrame {
            try {
                const NextFrame next = app.frame(now);
                if (!next.exit_status) return next;
                if (options.stats) {
                    in_the_rest([&] {
                        print_statistics(app.meter(), app.meter().tick_rate(), app.ticks_lost(),
                                         cpu, display->description());
                    });
                }
                return {.exit_status = last(*next.exit_status)};
            } catch (const std::exception& error) {
                app.shell.sessions.close(error.what());
                return {.exit_status = fail(error.what())};
            }
        });
    }

    /// With `title`, the run only plays behind the title screen.
    int play(const GameType& type, bool title, const std::function<PreparedRun()>& prepare) const {
        std::optional<PreparedRun> first;
        const auto load = [&] {
            first = prepare();
            for (const std::string& warning : first->run.warnings()) print_message(warning);
            if (options.saves_files()) in_the_rest([&] { try_outputs(options, first->run); });
        };
        if (options.display == DisplayChoice::none) {
            load();
            return in_the_rest([&] {
                return play_unseen(std::move(*first), options,
                                   [this](std::string_view cause) { fail(cause); });
            });
        }
        return show(type.info, load, [&](Shell& shell) {
            shell.choose(type);
            if (title) return open_title(shell, first->run);
            if (std::string saved = shell.sessions.progress.read(); !saved.empty())
                first.emplace(type, options, options.game, std::move(saved));
            shell.sessions.begin(std::move(*first));
            shell.screens.open<PlayScreen>(shell);
        });
    }

    int watch(const Replay& replay, const GameType& type) const {
        std::shared_ptr<ReplayPlayer> player;
        const auto load = [&] { player = std::make_shared<ReplayPlayer>(replay, type); };
        const auto open = [&](Shell& shell) {
            shell.choose(type);
            shell.screens.open<ReplayScreen>(player);
        };
        return show(type.info, load, open, [&](int status) {
            return player->desync() ? fail(replay.name() + ": " + player->desync()->message())
                                    : status;
        });
    }

    int play_replay(const Replay& replay, const GameType& type) {
        const std::string name = printable(replay.name());
        if (replay.cut_short()) {
            print_message(
                fmt::format("{}: the replay is cut short; playing the {} ticks that it has", name,
                            replay.ticks()));
        } else if (replay.crash()) {
            print_message(
                fmt::format("{}: the recorded run crashed at tick {} ({}), and may do so again",
                            name, replay.ticks(), *replay.crash()));
        }
        if (options.display != DisplayChoice::none && !options.ticks && !options.has_results()) {
            return watch(replay, type);
        }
        PlayOptions but_gif = options;
        but_gif.gif.clear();
        if (!options.verify && !but_gif.has_results() && !options.ticks)
            options.ticks = options.gif_to;

        const int status = play(type, false, [&] { return PreparedRun{type, replay}; });
        if (status != 0 || !options.verify) return status;
        const bool whole = options.ticks.value_or(replay.ticks()) >= replay.ticks();
        const auto print = options.has_outputs() ? print_message : print_result;
        print(fmt::format("{}: ok{}: {}", name,
                          whole ? "" : fmt::format(" up to tick {}", *options.ticks),
                          replay.summary()));
        return 0;
    }

    CommandLine words;
    PlayOptions options{};
};

} // namespace

int run(const GameType& type, int argc, const char* const* argv) {
    Launch launch{{argv, static_cast<std::size_t>(argc)}};
    GameType named = type;
    if (named.info.name.empty()) named.info.name = program_name(launch.words);
    if (named.info.title.empty()) named.info.title = named.info.name;
    return launch.guarded([&] {
        const PlayOptions& options = launch.options = parse_game_command_line(named, launch.words);
        if (!options.replay.empty()) {
            return in_the_rest(
                [&] { return launch.play_replay(Replay::open(options.replay), named); });
        }
        return launch.play(named, named.info.title_screen && !options.unattended(),
                           [&] { return PreparedRun{named, options, options.game}; });
    });
}

int run_replay(std::span<const GameType* const> games, int argc, const char* const* argv) {
    Launch launch{{argv, static_cast<std::size_t>(argc)}};
    return launch.guarded([&] {
        return in_the_rest([&] {
            launch.options = parse_replay_command_line(launch.words);
            const Replay replay = Replay::open(launch.options.replay);
            return launch.play_replay(replay, replay.game_among(games));
        });
    });
}

int run_menu(Menu& menu, const Info& info, int argc, const char* const* argv) {
    Launch launch{{argv, static_cast<std::size_t>(argc)}};
    return launch.guarded([&] {
        launch.options = parse_menu_command_line(info, launch.words);
        return launch.show(
            info, [&] { menu.load(); },
            [&](Shell& shell) { shell.screens.open<MenuScreen>(menu, info); });
    });
}

} // namespace tama

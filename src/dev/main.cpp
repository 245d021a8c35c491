// `tama dev`. The game is built as a shared library, and each version of it is loaded into one
// process that keeps the display. Should game code wreck that process, its parent starts another.
#include "dev/dev_screen.hpp"
#include "platform/process.hpp"
#include "shell/app.hpp"
#include "shell/open_display.hpp"

#include <filesystem>

namespace tama::dev {
namespace {

constexpr std::chrono::milliseconds between_polls{15};

/// Builds until there is a game to open a display for. Null if the author gave up.
std::shared_ptr<const Module> first_module(const Project& project, Builder& builder,
                                           Journal& journal, Clock& clock, PlayOptions& options) {
    const CrashGuard guard;
    const auto wait_for_a_save = [] { say("waiting for a save; Ctrl-C leaves"); };
    // The last process did not even live to open a display.
    if (journal.deaths > 1) wait_for_a_save();
    for (bool was_building = false; !stop_requested();
         clock.wait_until(clock.now() + between_polls)) {
        const bool changed = builder.poll(clock.now());
        if (builder.saved_at() != Nanoseconds{}) journal.deaths = 0;
        if (std::exchange(was_building, builder.building()) && !builder.building() &&
            !builder.errors().empty()) {
            wait_for_a_save();
        }
        if (!changed || journal.deaths > 1) continue;
        try {
            auto module = std::make_shared<const Module>(project, *builder.program());
            options = module->options();
            return module;
        } catch (const Fault& fault) {
            say(fault.message);
            wait_for_a_save();
        }
    }
    return nullptr;
}

int play(const Project& project, Journal& journal) {
    const SignalWatch signals{true};
    SystemClock clock;
    Builder builder{project};
    PlayOptions options;
    auto module = first_module(project, builder, journal, clock, options);
    if (!module) return 0;
    if (options.has_results() || options.verify || options.stats) {
        say("outputs and checks are for the built game; this only plays it");
        return exit_bad_command_line;
    }
    if (options.display == DisplayChoice::none) {
        say("it needs a window or a terminal");
        return exit_bad_command_line;
    }

    const auto icon_owner = module; // the window reads its icon later
    const auto display = open_display(options, module->type().info, [] {});
    const CrashGuard guard;
    App app{*display, clock, options};
    Workshop workshop{project, builder, journal, app.shell, std::move(module)};
    app.shell.screens.open<DevScreen>(workshop);
    return display->loop(clock, [&](Nanoseconds /*now*/) {
        if (workshop.poll()) app.wake();
        try {
            NextFrame next = app.frame(clock.now());
            if (next.idle) next.at = std::min(next.at, clock.now() + between_polls);
            return next;
        } catch (const SpoiltFrame&) {
            app.wake();
            return NextFrame{};
        }
    });
}

template <class Work>
int reporting(int failure, const Work& work) {
    try {
        return work();
    } catch (const EarlyExit& early) {
        return early.status;
    } catch (const std::exception& error) {
        say(printable(error.what()));
        return failure;
    }
}

int develop(const Project& project) {
    if (!claim_folder(project.work_folder)) {
        throw Error({project.folder}, "another 'tama dev' is playing this project");
    }
    std::filesystem::remove_all(project.work_folder + "/loaded");
    auto* inputs = static_cast<InputFrame*>(common_memory(sizeof(InputFrame) * Replay::max_ticks));
    Journal& journal = *new (common_memory(sizeof(Journal))) Journal{inputs};
    say("building " + printable(project.folder));
    return supervise(
        [&] { return reporting(exit_failure, [&] { return play(project, journal); }); },
        [&] { return ++journal.deaths <= 2; });
}

} // namespace
} // namespace tama::dev

int main(int argc, char** argv) {
    using namespace tama;
    reserve_standard_streams();
    return dev::reporting(exit_bad_command_line, [&] {
        const dev::Project project{{argv, static_cast<std::size_t>(argc)}};
        return dev::reporting(exit_failure, [&] { return dev::develop(project); });
    });
}

#include "shell/input_source.hpp"

#include "platform/files.hpp"
#include "platform/rest.hpp"
#include "sim/input/script.hpp"

namespace tama {
namespace {

struct LiveSource final : InputSource {
    explicit LiveSource(LiveInput& input) : people(input) { people.forget_joining(); }
    InputFrame next(const Run& /*run*/) override { return people.next(); }
    bool live() const override { return true; }

    LiveInput& people;
};

struct ScriptSource final : InputSource {
    ScriptSource(File file, const Info& game) : script(file, Controls{game.controls}) {}
    InputFrame next(const Run& /*run*/) override { return script.next(); }
    std::int64_t planned_ticks() const override { return script.last_tick(); }

    Script script;
};

struct BotSource final : InputSource {
    InputFrame next(const Run& run) override { return run.bot_input(); }
};

struct ReplaySource final : InputSource {
    explicit ReplaySource(Replay opened) : recorded(std::move(opened)) {}
    InputFrame next(const Run& run) override { return recorded.input(run.ticks() + 1); }
    const Replay* replay() const override { return &recorded; }

    Replay recorded;
};

} // namespace

std::unique_ptr<InputSource> live_source(LiveInput& people) {
    return std::make_unique<LiveSource>(people);
}

std::unique_ptr<InputSource> replay_source(Replay replay) {
    return std::make_unique<ReplaySource>(std::move(replay));
}

std::unique_ptr<InputSource> chosen_source(const PlayOptions& options, const Info& game) {
    if (options.bot) return std::make_unique<BotSource>();
    if (options.input.empty() && options.display != DisplayChoice::none) return nullptr;
    return in_the_rest([&] {
        if (options.input.empty()) return std::make_unique<ScriptSource>(File{}, game);
        return std::make_unique<ScriptSource>(
            File{options.input, read_file(options.input, 8 * mebibyte)}, game);
    });
}

} // namespace tama

// Any bytes must be read as a replay or refused with an `Error`, and what is read must play.
#include "sim/replay/envelope.hpp"
#include "sim/replay/player.hpp"
#include "sim/replay/recorded.hpp"

#include <cstdlib>

namespace {

struct InputReader {
    struct Options {
        tama::Path level;
        void declare(tama::OptionList& list) { list.path("level", level, ""); }
    };

    InputReader(tama::Setup& setup, const Options& options) {
        if (!options.level.given()) return;
        for (const auto& name : setup.content.list(options.level.name)) {
            score += std::ssize(setup.content.file(name).bytes);
        }
    }

    void update(tama::Tick& tick) {
        for (const tama::Input& input : tick.players) at += input.direction() + input.pointer;
    }
    static void draw(tama::Canvas& /*canvas*/) {}
    void inspect(tama::Inspector& out) const { out("at", at); }

    tama::Vec2 at;
    std::int64_t score = 0;
};

/// Its input, recorded again, must come back the same.
void check_round_trip(const tama::Replay& replay) {
    tama::Run run{tama::game_type<InputReader>};
    tama::Recorder recorder{run};
    while (run.ticks() < std::min<std::int64_t>(replay.ticks(), 200))
        tama::test::record_step(recorder, run, replay.input(run.ticks() + 1));
    const tama::Replay again{{"again", tama::test::finished_bytes(recorder, run)}};
    if (again.ticks() != run.ticks() || again.verify(run.type())) std::abort();
}

void read_and_play(std::string_view bytes) {
    std::optional<tama::ReplayPlayer> player;
    try {
        player.emplace(tama::Replay{{"fuzzed", bytes}}, tama::game_type<InputReader>);
    } catch (const tama::Error&) {
        return;
    }
    player->seek(300);
    player->seek(100);
    check_round_trip(player->replay());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    read_and_play(bytes);
    // Changed bytes hardly ever pass a CRC, so they are also tried as records in a sound envelope.
    read_and_play(tama::test::pack_replay(bytes));
    read_and_play(tama::Packer{}.add(bytes));
    return 0;
}

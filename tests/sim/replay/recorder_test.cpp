#include "sim/replay/rewinder.hpp"
#include "sim/replay/walker.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <breakout/breakout.hpp>

#include <gmock/gmock.h>

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

namespace tama::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Recording : public testing::Test {
protected:
    void walk(int ticks) {
        for (; ticks > 0; --ticks) record_step(*recorder, run, busy_input(run.ticks() + 1));
    }

    TempFolder folder;
    tama::Run run{game_type<Walker>};
    std::optional<Recorder> recorder{std::in_place, run};
};

TEST_F(Recording, ThePartFileIsGoodToItsLastSecondAndGoesAtTheEnd) {
    recorder->write_to(folder.write("a", "old"));
    walk(200);
    const Replay part = Replay::open(folder.path("a.part"));
    EXPECT_TRUE(part.cut_short());
    EXPECT_GE(part.ticks(), 180);
    EXPECT_EQ(part.verify(game_type<Walker>), std::nullopt);
    EXPECT_EQ(folder.read("a"), "old");

    const std::string bytes = finished_bytes(*recorder, run);
    EXPECT_EQ(replay_of(bytes).ticks(), 200);
    EXPECT_EQ(folder.read("a"), bytes);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

TEST_F(Recording, AnUpdateThatThrowsThrowsAgainInThePartFile) {
    struct Fragile : Walker {
        void update(Tick& tick) {
            if (tick.input.pressed(Action::slow)) throw Error("the bug");
            Walker::update(tick);
        }
    };
    run = tama::Run{game_type<Fragile>};
    recorder.emplace(run).write_to(folder.path("a"));
    walk(100);
    InputFrame fatal;
    fatal.players[0].held = InputFrame::bit(Action::slow);
    EXPECT_THROW(record_step(*recorder, run, fatal), Error);
    recorder.reset();
    const Replay part = Replay::open(folder.path("a.part"));
    EXPECT_EQ(error_of([&] { part.verify(game_type<Fragile>); }), "the bug");
}

TEST_F(Recording, AFullDiskKeepsTheOldFileAndTheGameGoesOn) {
    recorder->write_to(folder.write("a", "old"));
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{500, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    walk(2000);
    const std::string failure = error_of([&] { finished_bytes(*recorder, run); });
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(failure, HasSubstr("cannot write"));
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_GT(Replay::open(folder.path("a.part")).ticks(), 0);
}

TEST_F(Recording, RewindsVerifyAndMarkPractice) {
    InputLog log{5000};
    Rewinder rewinder{run, log};
    Random random{3};
    for (int round = 0; round < 30; ++round) {
        for (int left = random.integer(0, 300); left > 0; --left) {
            record_step(*recorder, run, busy_input(run.ticks(), round));
            log.add(run.last_input());
            rewinder.stepped(run);
        }
        rewinder.rewind(run, random.integer(1, 200));
        log.cut(run.ticks());
        recorder->rewound(run);
    }
    const Replay replay = replay_of(finished_bytes(*recorder, run));
    EXPECT_TRUE(replay.practice());
    EXPECT_EQ(replay.ticks(), run.ticks());
    EXPECT_EQ(replay.verify(game_type<Walker>), std::nullopt);
}

TEST_F(Recording, SteadyPlayAndRewindingAllocateNothing) {
    recorder->write_to(folder.path("a"));
    InputLog log{5000};
    Rewinder rewinder{run, log};
    const std::size_t before = allocations();
    for (int tick = 0; tick < 5000; ++tick) {
        walk(1);
        log.add(run.last_input());
        rewinder.stepped(run);
    }
    while (rewinder.rewind(run, 2) > 0) recorder->rewound(run);
    EXPECT_EQ(allocations(), before);
}

TEST_F(Recording, HoldsTheContentThatWasUsedAndNothingElse) {
    folder.write("levels/1.txt", "2 3 4\n");
    folder.write("levels/README.md", "private notes");
    folder.write("levels/drafts/private.txt", "2 2\n");
    run = tama::Run{game_type<breakout::Game>, {.options = {{"level", folder.path("levels")}}}};
    recorder.emplace(run);
    walk(120);
    const std::string bytes = finished_bytes(*recorder, run);
    std::filesystem::remove_all(folder.path("levels"));

    EXPECT_EQ(replay_of(bytes).verify(game_type<breakout::Game>), std::nullopt);
    const std::string records = unpack_replay({"", bytes}).records;
    EXPECT_THAT(records, HasSubstr("2 3 4\n"));
    for (const std::string& stray : std::vector<std::string>{folder.path(), "private", "\x89PNG"}) {
        EXPECT_THAT(records, Not(HasSubstr(stray)));
    }
}

TEST_F(Recording, AnHourOfBreakoutOnKeysIsUnder100kB) {
    // Ten presses and releases a second at random moments, which is more than a person makes.
    run = tama::Run{game_type<breakout::Game>};
    recorder.emplace(run);
    Random random{1};
    InputFrame input;
    const std::array actions{Action::left, Action::right, Action::fire};
    while (run.ticks() < 60 * 3600) {
        if (random.chance(1 / 6.0)) input.players[0].held ^= InputFrame::bit(random.pick(actions));
        if (run.ticks() % 60 == 0) run.game<breakout::Game>().lives = 3;
        record_step(*recorder, run, input);
    }
    EXPECT_LT(finished_bytes(*recorder, run).size(), 100'000);
}

} // namespace
} // namespace tama::test

#include "arcade/games.hpp"
#include "committed.hpp"
#include "rotation.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

#include <filesystem>

namespace tama::test {
namespace {

class CommittedReplays : public testing::TestWithParam<const GameType*> {};

TEST_P(CommittedReplays, GiveTheSameHashOnEveryTickAndHighwayTarget) {
    std::int64_t ticks = 0;
    for (const auto& entry : std::filesystem::directory_iterator{source_path("tests/replays")}) {
        if (entry.path().extension() != ".replay") continue;
        const auto replay = Replay::open(entry.path());
        if (&replay.game_among(arcade::games) != GetParam()) continue;
        EXPECT_NE(verify_on_every_target(replay), "");
        ticks += replay.ticks();
    }
    EXPECT_GT(ticks, 1000) << "every game needs a replay; see scripts/record-replay";
}

INSTANTIATE_TEST_SUITE_P(Determinism, CommittedReplays, testing::ValuesIn(arcade::games),
                         [](const auto& game) { return std::string{game.param->info.name}; });

TEST(Determinism, ARotationIsNotFusedWhereTheCpuCouldFuseIt) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("fma")) GTEST_SKIP() << "this CPU has no FMA";
#endif
    EXPECT_EQ(fused_rotations(), 0);
}

} // namespace
} // namespace tama::test

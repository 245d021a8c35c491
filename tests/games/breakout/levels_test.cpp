#include "support/errors.hpp"
#include "table.hpp"

#include <gmock/gmock.h>

namespace breakout {
namespace {

using tama::test::error_of;
using tama::test::TempFolder;
using testing::EndsWith;

TEST(BreakoutLevels, AGridFillsTheTopHalf) {
    const Table table{"2 0 1 3\n4 5 6 99\n0 0 0 2"};
    const Level& level = table.game.wall.level();
    EXPECT_EQ(level.box(0), (Rect{0, 0, 200, 100}));
    EXPECT_EQ(level.box(11), (Rect{600, 200, 200, 100}));
    EXPECT_EQ(level.breakable, 7);
    EXPECT_EQ(level.solid, 1);
}

TEST(BreakoutLevels, CodesHaveTheirTints) {
    EXPECT_EQ(tint_of(1), (Color{204, 204, 179}));
    EXPECT_EQ(tint_of(2), (Color{51, 153, 255}));
    EXPECT_EQ(tint_of(3), (Color{0, 179, 0}));
    EXPECT_EQ(tint_of(4), (Color{204, 204, 102}));
    EXPECT_EQ(tint_of(5), (Color{255, 128, 0}));
    EXPECT_EQ(tint_of(6), tama::white);
    EXPECT_EQ(tint_of(99), tama::white);
}

TEST(BreakoutLevels, AFolderPlaysInNaturalOrderToTheEnd) {
    const TempFolder folder;
    folder.write("10-last_one.csv", "2,1,1");
    folder.write("2.txt", "2 1");
    folder.write("1.txt", "2");
    folder.write("README.md", "Three small levels.");
    tama::Run run = start_run(folder.path());
    const Game& game = run.game<Game>();

    std::vector<int> solids{game.wall.level().solid};
    while (!run.over() && run.ticks() < 20'000) {
        run.step(run.bot_input());
        if (game.level > std::ssize(solids)) solids.push_back(game.wall.level().solid);
    }
    EXPECT_EQ(solids, (std::vector{0, 1, 2}));
    EXPECT_TRUE(game.won());
    EXPECT_EQ(game.wall.level().name, "LAST ONE");
    EXPECT_EQ(game.score, 3 * 1010 + 3 * 2000);
}

TEST(BreakoutLevels, BadFilesAreNamedWithLineAndCause) {
    const TempFolder folder;
    const auto error_for = [&](std::string_view text) {
        return error_of([&] { start_run(folder.write("bad.txt", text)); });
    };
    EXPECT_THAT(
        error_for("# solid\n1 0 1\n"),
        EndsWith("bad.txt:2: the level has nothing to break; bricks that break are 2 to 99"));
    EXPECT_THAT(error_for("2 2\n2 z\n"),
                EndsWith("bad.txt:2: \"z\" in column 2 is not a code from 0 to 99"));
    EXPECT_THAT(error_of([&] { start_run(folder.path()); }), testing::HasSubstr("bad.txt:2: "));
    EXPECT_THAT(error_of([&] { start_run(folder.path("gone.txt")); }),
                testing::HasSubstr("gone.txt: "));

    const TempFolder empty;
    EXPECT_EQ(error_of([&] { start_run(empty.path()); }),
              empty.path() + ": the folder has no levels");
}

TEST(BreakoutLevels, SavingAFileRestartsTheLevelBeingPlayed) {
    const TempFolder folder;
    folder.write("1.txt", "2");
    folder.write("2.txt", "2 2");
    tama::Run before = start_run(folder.path());
    before.game<Game>().start_level(2);

    folder.write("2.txt", "2 2 2 2");
    tama::Run after = start_run(folder.path());
    after.reloaded(before);
    EXPECT_EQ(after.game<Game>().level, 2);
    EXPECT_EQ(after.game<Game>().wall.left(), 4);

    tama::Run shorter = start_run(folder.path("1.txt"));
    shorter.reloaded(before);
    EXPECT_EQ(shorter.game<Game>().level, 1);
}

TEST(BreakoutLevels, TheLargestLevelPlaysAndItsStateIsABitABrick) {
    std::string text;
    for (int cell = 1; cell <= 256 * 256; ++cell) text += cell % 256 == 0 ? "3\n" : "2 ";
    Table table{text};
    for (int tick = 0; tick < 2'000; ++tick) table.run.step(table.run.bot_input());
    EXPECT_LT(table.game.wall.left(), 256 * 256 - 15);
    EXPECT_LE(table.game.wall.bits().size_bytes(), 8200U);
}

TEST(BreakoutLevels, ARecordedStartCarriesItsLevelAndTuning) {
    Table table{"2 3 4\n5 1 6"};
    tama::Run again{tama::game_type<Game>, table.run.portable_start()};
    for (int tick = 0; tick < 600; ++tick) {
        const tama::InputFrame input = table.run.bot_input();
        table.run.step(input);
        again.step(input);
    }
    EXPECT_GT(again.score(), 0);
    EXPECT_EQ(again.hash(), table.run.hash());
}

} // namespace
} // namespace breakout

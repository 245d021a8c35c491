// Saves that are killed, meet a bad disk, or run beside each other.
#include "platform/files.hpp"
#include "shell/player_files/home.hpp"
#include "shell/player_files/scores.hpp"
#include "shell/player_files/settings.hpp"
#include "support/disk_faults.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tama::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// Adds an entry whose recording is its score, written out.
void enter_score(Scores& scores, int score, const std::string& mode = "") {
    scores.add(mode, score, "AAA", std::to_string(score));
}

void expect_whole(Scores& scores, const std::string& mode = "") {
    EXPECT_THAT(scores.take_problems(), IsEmpty());
    EXPECT_EQ(scores.table(mode).size(), Scores::table_size);
    for (const ScoreEntry& entry : scores.table(mode))
        EXPECT_EQ(read_file(entry.replay), std::to_string(entry.score));
}

TEST(Interruption, AKillAtEachStepLeavesTheOldScoresOrTheNew) {
    const Home home;
    Scores first{home.folders, "game"};
    for (int score = 1; score <= 10; ++score) enter_score(first, score);

    std::set<bool> outcomes;
    int step = 0;
    for (bool killed = true; killed; ++step) {
        Scores before{home.folders, "game"};
        killed = killed_at_step(step, [&] { enter_score(before, 100 + step); });
        Scores after{home.folders, "game"};
        expect_whole(after);
        const bool saved = after.best("") == 100 + step;
        EXPECT_TRUE(saved || killed);
        EXPECT_TRUE(std::ranges::equal(after.table("").subspan(saved ? 1 : 0, 9),
                                       before.table("").first(9)));
        if (killed) outcomes.insert(saved);
    }
    EXPECT_GE(step, 14);
    EXPECT_EQ(outcomes.size(), 2U);
}

TEST(Interruption, AKillAtEachStepLeavesTheOldSettingsOrTheNew) {
    std::set<std::string> outcomes;
    for (int step = 0;; ++step) {
        const Home home;
        home.disk.write(Home::settings, "mute = false # mine\n");
        Settings settings{home.folders};
        settings.values.mute = true;
        if (!killed_at_step(step, [&] { settings.save(); })) break;
        outcomes.insert(home.disk.read(Home::settings));
        EXPECT_TRUE(settings.save()) << "the dead copy's lock is gone";
    }
    EXPECT_THAT(outcomes, testing::ElementsAre("mute = false # mine\n", "mute = true # mine\n"));
}

TEST(Interruption, AFullDiskAtEachStepGivesAMessageAndTheScoreIsSavedLater) {
    for (int step = 0;; ++step) {
        const Home home;
        Scores scores{home.folders, "game"};
        enter_score(scores, 1);
        if (!failing_from_step(step, ENOSPC, [&] { enter_score(scores, 3); })) {
            EXPECT_GE(step, 13);
            break;
        }
        EXPECT_EQ(scores.best(""), 3);
        const auto problems = scores.take_problems();
        if (Scores(home.folders, "game").best("") != 3) {
            EXPECT_THAT(problems, Contains(HasSubstr("No space left on device"))) << step;
        }

        enter_score(scores, 2);
        const Scores later{home.folders, "game"};
        ASSERT_EQ(later.table("").size(), 3U);
        EXPECT_EQ(read_file(later.table("").front().replay), "3");
        EXPECT_EQ(names_in(home.folders.game("game") + "/replays").size(), 3U);
    }
}

TEST(Interruption, AReadOnlyDiskGivesAMessageAndSettingsAreSavedLater) {
    const Home home;
    home.disk.write(Home::settings, "mute = false\n");
    Settings settings{home.folders};
    settings.values.mute = true;
    failing_from_step(1, EROFS, [&] { EXPECT_FALSE(settings.save()); });
    EXPECT_THAT(settings.take_problems(),
                testing::ElementsAre("settings not saved: " + settings.path() +
                                     ": cannot write: Read-only file system"));
    EXPECT_TRUE(settings.save());
    EXPECT_EQ(home.disk.read(Home::settings), "mute = true\n");
}

TEST(Interruption, TwoCopiesSavingAtOnceLoseNothing) {
    const Home home;
    const auto copy = [&](int player) {
        return start_copy([&] {
            Scores scores{home.folders, "game"};
            Settings settings{home.folders};
            for (int round = 0; round < 20; ++round) {
                enter_score(scores, 1 + 2 * round + player, std::to_string(round % 4));
                settings.values.keys[{"game", player, "action" + std::to_string(round)}] = {Key::a};
                settings.save();
            }
            return scores.take_problems().empty() && settings.take_problems().empty();
        });
    };
    for (const int id : {copy(0), copy(1)}) EXPECT_TRUE(copy_succeeded(id));

    Scores scores{home.folders, "game"};
    for (const char* mode : {"0", "1", "2", "3"}) expect_whole(scores, mode);
    EXPECT_EQ(Settings{home.folders}.values.keys.size(), 40U);
}

} // namespace
} // namespace tama::test

#include "platform/files.hpp"
#include "platform/replacing_file.hpp"
#include "shell/player_files/home.hpp"
#include "shell/player_files/scores.hpp"
#include "support/disk_faults.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <limits>

namespace tama::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct ScoresTest : testing::Test, Home {
    Scores opened() const { return {folders, "game"}; }
};

TEST_F(ScoresTest, AnEntryComesBackWithItsInitialsAndRecording) {
    constexpr auto huge = std::numeric_limits<std::int64_t>::max();
    auto first = opened();
    const auto id = first.add("Hard", huge, "AAA", "recording");
    ASSERT_TRUE(id);
    first.set_initials(*id, "é\"玉");

    auto again = opened();
    ASSERT_EQ(again.table("Hard").size(), 1U);
    const ScoreEntry& entry = again.table("Hard").front();
    EXPECT_EQ(entry.id, *id);
    EXPECT_EQ(entry.score, huge);
    EXPECT_EQ(entry.initials, "é\"玉");
    EXPECT_THAT(entry.date, testing::MatchesRegex("2[0-9]{3}-[01][0-9]-[0-3][0-9]"));
    EXPECT_EQ(read_file(entry.replay), "recording");
    EXPECT_EQ(again.best("Easy"), 0);
    EXPECT_THAT(again.modes(), ElementsAre("Hard"));
    EXPECT_THAT(again.take_problems(), IsEmpty());
}

TEST_F(ScoresTest, KeepsTheBestTenAndOnlyTheirRecordings) {
    auto table = opened();
    for (const int score : {5, 12, 3, 8, 1, 10, 7, 2, 11, 4, 9, 6})
        EXPECT_TRUE(table.add("", score, "OLD", "r"));
    EXPECT_FALSE(table.add("", 3, "TIE", "r"));
    EXPECT_FALSE(table.add("other", 0, "NIL", "r"));
    EXPECT_TRUE(table.add("", 12, "NEW", "r"));

    const auto again = opened();
    std::vector<std::int64_t> order;
    for (const ScoreEntry& entry : again.table("")) order.push_back(entry.score);
    EXPECT_THAT(order, ElementsAre(12, 12, 11, 10, 9, 8, 7, 6, 5, 4));
    EXPECT_EQ(again.table("")[1].initials, "NEW");
    EXPECT_EQ(names_in(folders.game("game") + "/replays").size(), 10U);
}

TEST_F(ScoresTest, InitialsReachTheirEntryAfterAnotherCopyMovedIt) {
    auto mine = opened();
    const auto id = mine.add("", 5, "AAA");
    opened().add("", 9, "YOU");
    mine.set_initials(*id, "ME");
    const auto both = opened();
    ASSERT_EQ(both.table("").size(), 2U);
    EXPECT_EQ(both.table("")[0].initials, "YOU");
    EXPECT_EQ(both.table("")[1].initials, "ME");
}

TEST_F(ScoresTest, EachDamagedFileIsSetAsideWhole) {
    opened().add("", 5, "AAA");
    const auto good = disk.read(scores);
    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string{good}.replace(good.find(from), from.size(), to);
    };

    int number = 0;
    for (const std::string& damaged :
         {good.substr(0, good.size() / 2), std::string{}, std::string(100'000, '['),
          std::string{"[1]"}, changed("\"score\": 5", "\"score\": 1e400"),
          changed("\"score\": 5", "\"score\": 18446744073709551615"),
          changed("\"replay\": \"\"", "\"replay\": \"../mine.replay\"")}) {
        disk.write(scores, damaged);
        auto table = opened();
        const auto ending = ++number == 1 ? ".damaged" : ".damaged-" + std::to_string(number);
        EXPECT_THAT(
            table.take_problems(),
            ElementsAre(disk.path(scores) + ": damaged; it is kept as scores.json" + ending));
        EXPECT_TRUE(table.add("", 7, "AAA"));
        EXPECT_EQ(disk.read(scores + ending), damaged);
        EXPECT_EQ(opened().best(""), 7);
    }
}

TEST_F(ScoresTest, ANewerFormatIsNamedAndLeftAlone) {
    const std::string newer = R"({"version": 2, "leagues": []})";
    disk.write(scores, newer);
    auto table = opened();
    EXPECT_THAT(table.take_problems(),
                ElementsAre(HasSubstr("format version 2, from a newer tama")));
    EXPECT_TRUE(table.add("", 7, "AAA", "r"));
    EXPECT_THAT(table.take_problems(), ElementsAre(testing::StartsWith("scores not saved: ")));
    EXPECT_EQ(disk.read(scores), newer);
    EXPECT_THAT(names_in(folders.game("game")), ElementsAre("scores.json"));
}

TEST_F(ScoresTest, AnyTextIsSafeAsAGameOrMode) {
    const std::vector<std::string> names{"",
                                         ".",
                                         "..",
                                         "../../x",
                                         "/x",
                                         "a/b",
                                         "a%2Fb",
                                         "\x1b[2J",
                                         "\xff",
                                         "玉",
                                         std::string(999, 'x'),
                                         std::string(999, 'x') + "y",
                                         std::string{"a\0b", 3}};
    int score = 0;
    for (const auto& name : names) Scores{folders, name}.add(name, ++score, name, "r");
    score = 0;
    for (const auto& name : names) {
        const Scores table{folders, name};
        EXPECT_EQ(table.best(name), ++score);
        EXPECT_THAT(table.modes(), ElementsAre(printable(name)));
    }
    EXPECT_EQ(names_in(folders.data).size(), names.size());
    EXPECT_THAT(names_in(disk.path("ゲーム é")), ElementsAre("data"));
}

TEST_F(ScoresTest, LookingMakesNoFiles) {
    EXPECT_EQ(opened().best(""), 0);
    EXPECT_THAT(names_in(disk.path()), IsEmpty());
}

TEST_F(ScoresTest, PathsForReplaysAndScreenshotsAreReadyAndDistinct) {
    replace_file(folders.last_replay("game"), "r");
    EXPECT_EQ(disk.read("ゲーム é/data/game/last.replay"), "r");
    for (int shot = 0; shot < 3; ++shot) replace_file(folders.new_screenshot("game"), "png");
    EXPECT_EQ(names_in(folders.game("game") + "/screenshots").size(), 3U);
}

TEST(PlayerFolders, FollowTheXdgVariablesAndSurviveNoHome) {
    EXPECT_TRUE(copy_succeeded(start_copy([] {
        ::setenv("HOME", "/home/é", 1);
        ::setenv("XDG_CONFIG_HOME", "/config", 1);
        ::setenv("XDG_DATA_HOME", "relative", 1);
        const auto folders = PlayerFolders::from_environment();
        ::unsetenv("HOME");
        return folders.config == "/config/tama" && folders.data == "/home/é/.local/share/tama" &&
               PlayerFolders::from_environment().data.empty();
    })));
    Scores homeless{{}, "game"};
    EXPECT_TRUE(homeless.add("", 5, "AAA"));
    EXPECT_THAT(homeless.take_problems(), ElementsAre(HasSubstr("there is no home folder")));
}

} // namespace
} // namespace tama::test

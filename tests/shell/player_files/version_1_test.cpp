// The files in version_1/ were written by tama 0.1.0. They must never be written again.
#include "platform/files.hpp"
#include "shell/player_files/home.hpp"
#include "shell/player_files/scores.hpp"
#include "shell/player_files/settings.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace tama::test {
namespace {

struct Version1 : testing::Test, Home {
    Version1() {
        std::filesystem::copy(source_path("tests/shell/player_files/version_1"),
                              disk.path("ゲーム é"), std::filesystem::copy_options::recursive);
    }
};

TEST_F(Version1, SettingsOpenWholeAndAChangeTouchesOneValue) {
    Settings file{folders};
    EXPECT_THAT(file.take_problems(), testing::IsEmpty());
    EXPECT_EQ(file.values,
              (Preferences{true,
                           false,
                           35,
                           0,
                           true,
                           45,
                           "É玉\"",
                           {{{"danmaku", 0, "left"}, {Key::a, Key::left, Key::pad_left}},
                            {{"danmaku", 0, "fire"}, {Key::space, Key::mouse_left, Key::pad_a}},
                            {{"tennis", 1, "up"}, {Key::i}},
                            {{"My Game 1.0", 3, "跳ぶ"}, {}}}}));
    std::string text = disk.read(settings);
    file.values.sound_volume = 36;
    EXPECT_TRUE(file.save());
    EXPECT_EQ(disk.read(settings), text.replace(text.find("35"), 2, "36"));
}

TEST_F(Version1, ScoresOpenWholeAndSurviveASave) {
    using testing::ElementsAre;
    const auto entry = [](std::int64_t score, const char* initials, const auto& replay) {
        return testing::FieldsAre(testing::SizeIs(16), score, initials, "2027-01-02", replay);
    };
    const auto recorded =
        testing::ResultOf([](const std::string& path) { return read_file(path); },
                          read_file(source_path("tests/replays/stones-free.replay")));
    for (int round = 0; round < 2; ++round) {
        Scores table{folders, "stones"};
        EXPECT_THAT(table.table(""),
                    ElementsAre(entry(4800, "AAA", recorded), entry(1200, "É玉\"", recorded),
                                entry(1200, "TIE", "")));
        EXPECT_THAT(table.table("hard"), ElementsAre(entry(9'007'199'254'740'993, "BIG", "")));
        EXPECT_THAT(table.table("練習"), ElementsAre(entry(-5, "ゲーム", "")));
        EXPECT_TRUE(table.add("new", 1, "NEW"));
        EXPECT_THAT(table.take_problems(), testing::IsEmpty());
    }
}

} // namespace
} // namespace tama::test

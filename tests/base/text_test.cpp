#include "base/strings.hpp"
#include "sim/input/key_names.hpp"

#include <tama/error.hpp>
#include <tama/text.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace tama {
namespace {

TEST(Text, JoinsWordsAndNumbers) {
    EXPECT_EQ((Text{"Score ", 12, ' ', Padded{7, 3}, " ", Fixed{59.96, 1}, " ", 0.5F}.view()),
              "Score 12 007 60.0 0.50");
}

TEST(Text, ShowsLargeNumbersWhole) {
    EXPECT_EQ(Text{~std::uint64_t{0}}.view(), "18446744073709551615");
    EXPECT_EQ((Text{Fixed{1e100, 0}}.view().size()), 101U);
}

TEST(Text, AViewOfATemporaryOutlivesIt) {
    std::array<std::string_view, 3> views;
    for (int round = 0; round < 1000; ++round) { // many times round the ring
        for (int i = 0; i < 3; ++i) views.at(i) = Text{"round ", round, " view "}.add(i);
        for (int i = 0; i < 3; ++i) {
            ASSERT_EQ(views.at(i), "round " + std::to_string(round) + " view " + std::to_string(i));
        }
    }
}

TEST(Text, IsCutBetweenCharacters) {
    const std::string filler(253, 'a');
    EXPECT_EQ((Text{filler, "玉"}.view()), filler);
}

TEST(Text, ControlCodesAndBadBytesNeverReachATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\n\xff玉\xc2\x9b"), "a\\x1b[2J\\x0a\\xff玉\\xc2\\x9b");
    EXPECT_STREQ(Error({"é\a.txt", 3}, "bad").what(), "é\\x07.txt:3: bad");
}

TEST(Text, NaturalOrderCountsNumbersAndIgnoresCase) {
    std::vector<std::string> names{"level10", "Level2", "level1b", "level01", "a"};
    std::ranges::sort(names, natural_less);
    EXPECT_THAT(names, testing::ElementsAre("a", "level01", "level1b", "Level2", "level10"));
}

TEST(Text, EveryKeyIsFoundByItsName) {
    for (int code = 1; code < key_count; ++code) {
        const auto key = static_cast<Key>(code);
        ASSERT_EQ(key_named(key_name(key)), key) << key_name(key);
    }
    EXPECT_EQ(key_name(Key::up), "Up");
    EXPECT_EQ(key_name(Key::menu), "Menu");
    EXPECT_EQ(key_name(Key::pad_right_trigger), "Pad R2");
    EXPECT_EQ(key_named("left_shift"), Key::left_shift);
    EXPECT_EQ(key_named("banana"), std::nullopt);
}

} // namespace
} // namespace tama

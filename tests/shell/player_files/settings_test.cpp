#include "base/strings.hpp"
#include "shell/player_files/home.hpp"
#include "shell/player_files/settings.hpp"
#include "shell/player_files/toml_text.hpp"
#include "sim/input/controls.hpp"
#include "sim/input/key_names.hpp"
#include "support/errors.hpp"
#include "support/property.hpp"

#include <tama/content.hpp>

#include <gmock/gmock.h>

namespace tama::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct SettingsTest : testing::Test, Home {
    Settings holding(const std::string& text) const {
        disk.write(settings, text);
        return Settings{folders};
    }

    /// The file after a change to the volume and to one action's keys.
    std::string edited(const std::string& text) const {
        auto file = holding(text);
        file.values.sound_volume = 5;
        file.values.keys[{"g", 0, "fire"}] = {Key::q};
        EXPECT_TRUE(file.save()) << text;
        EXPECT_EQ(Settings{folders}.values, file.values) << text;
        return disk.read(settings);
    }

    /// Without the file's name.
    static std::vector<std::string> problems_of(Settings& file) {
        auto problems = file.take_problems();
        for (auto& problem : problems) problem.erase(0, file.path().size() + 1);
        return problems;
    }
};

TEST_F(SettingsTest, TheFirstFileHasCommentsAndTheDefaults) {
    EXPECT_TRUE(Settings{folders}.save());
    EXPECT_THAT(disk.read(settings), HasSubstr("sound_volume = 80     # effects, 0 to 100\n"));
    Settings again{folders};
    EXPECT_EQ(again.values, Preferences{});
    EXPECT_THAT(again.take_problems(), IsEmpty());
}

TEST_F(SettingsTest, EveryValueAndKeyComesBack) {
    Settings first{folders};
    first.values = {true, false, 0, 100, true, 90, "\"é\\"};
    for (int code = 1; code < key_count; ++code) {
        const auto key = static_cast<Key>(code);
        if (!is_shell_key(key))
            first.values.keys[{"a.b \"c\"]\n\xff", code % 4, "玉 = 1"}].push_back(key);
    }
    first.values.keys[{"", 0, "unbound"}] = {};
    ASSERT_TRUE(first.save());
    Settings again{folders};
    EXPECT_THAT(again.take_problems(), IsEmpty());
    EXPECT_EQ(again.values, first.values);
    EXPECT_NO_THROW(parse_data({"", disk.read(settings)}));
}

TEST_F(SettingsTest, ABadValueIsNamedAndTheRestApplies) {
    auto file = holding(R"(sound_volume = 101
music_volume = 0.5
mute = "yes"
Dead_Zone = 35
volume = 3
full_screen = false
full_screen = true
initials = "ABCD"
[keys.g.player1]
fire = ["q", "Spcae", "Enter"]
bomb = ["Nope"]
slow = "left_shift"
up = 1
screen_shake = false
[keys.g]
left = ["A"]
)");
    EXPECT_THAT(problems_of(file),
                ElementsAre("1: 'sound_volume' must be a whole number from 0 to 100, not 101",
                            "2: 'music_volume' must be a whole number from 0 to 100, not 0.5",
                            "3: 'mute' must be true or false, not \"yes\"",
                            "5: there is no setting volume",
                            "7: full_screen is also set on line 6; this one counts",
                            "8: 'initials' must be up to 3 characters",
                            "10: there is no key or button \"Spcae\"",
                            "10: Enter is kept for the menus, and cannot be bound",
                            "11: there is no key or button \"Nope\"", " and 3 more"));
    EXPECT_EQ(file.values, (Preferences{.full_screen = true,
                                        .dead_zone = 35,
                                        .keys = {{{"g", 0, "fire"}, {Key::q}},
                                                 {{"g", 0, "slow"}, {Key::left_shift}}}}));
}

TEST_F(SettingsTest, AnAccentTypedApartIsOneCharacterWithItsLetter) {
    EXPECT_EQ(holding("initials = 'KE\u0301N'").values.initials, "K\u00c9N");
}

TEST_F(SettingsTest, ACarriageReturnAloneEndsALine) {
    auto file = holding("# mine\rmute = true # too\rloud = 1\r");
    EXPECT_TRUE(file.values.mute);
    EXPECT_THAT(problems_of(file), ElementsAre("3: there is no setting loud"));
}

TEST_F(SettingsTest, AMisplacedValueIsToldWhereItBelongs) {
    auto file = holding("[keys.g.player1]\nscreen_shake = false\n[keys.g]\nleft = ['A']");
    EXPECT_THAT(problems_of(file),
                ElementsAre("2: screen_shake belongs above the first [heading]",
                            HasSubstr("under [keys.GAME.player1] up to player4")));
}

TEST_F(SettingsTest, ASyntaxErrorCostsOnlyItsOwnStatement) {
    auto file = holding(R"(initials = "AB
mute = true
[keys.g.player1]
left = ["A",
  B,
]
up = ["W"
right = ["D"]
[keys.g.player2
right = ["L"]
)");
    EXPECT_THAT(problems_of(file),
                ElementsAre(StartsWith("1: this line is ignored: "), StartsWith("4: "),
                            StartsWith("5: "), StartsWith("6: "), StartsWith("7: "),
                            StartsWith("9: "), StartsWith("10: ")));
    EXPECT_EQ(file.values, (Preferences{.mute = true, .keys = {{{"g", 0, "right"}, {Key::d}}}}));
}

TEST_F(SettingsTest, SavingChangesOnlyTheValues) {
    for (const auto& [before, after] : std::initializer_list<std::pair<std::string, std::string>>{
             {"\xef\xbb\xbf\"Sound_Volume\"=0x10# é\r\nmine = 1\r\n[keys.G.player1]\r\n\tfire = "
              "'Z' # z",
              "\xef\xbb\xbf\"Sound_Volume\"=5# é\r\nmine = 1\r\n[keys.G.player1]\r\n\tfire = "
              "[\"Q\"] # z\r\n"},
             {"mute = true\r\n# end", "mute = true\r\nsound_volume = 5\r\n# "
                                      "end\r\n\r\n[keys.g.player1]\r\nfire = [\"Q\"]\r\n"},
             {"", "sound_volume = 5\n\n[keys.g.player1]\nfire = [\"Q\"]\n"},
             {"[keys.g.player1]\nup = []\n\n# theirs\n[other]",
              "sound_volume = 5\n[keys.g.player1]\nup = []\nfire = [\"Q\"]\n\n# theirs\n[other]\n"},
             {"[keys]\ng.player1.fire = ['='] # =\n",
              "sound_volume = 5\n[keys]\ng.player1.fire = [\"Q\"] # =\n"},
             {"sound_volume = 1\n[keys.g.player1]\nfire = [ # one\n  '#', \"\\\"#\", # two\n] # "
              "three\n",
              "sound_volume = 5\n[keys.g.player1]\n# fire = [ # one\n#   '#', \"\\\"#\", # two\n# "
              "]\nfire = [\"Q\"] # three\n"},
             {"sound_volume = 5o\n# caf\xe9\n[keys.g.player1]\nup = [\"W\"\nfire = []\n",
              "sound_volume = 5o\nsound_volume = 5\n# caf\xe9\n[keys.g.player1]\nup = [\"W\"\nfire "
              "= [\"Q\"]\n"},
         }) {
        EXPECT_EQ(edited(before), after);
    }
}

TEST_F(SettingsTest, KeysInBracesApplyAndAreLeftAsTheyAre) {
    const std::string braces = "keys = { g = { player1.fire = ['A'] } } # mine\n";
    auto file = holding(braces);
    EXPECT_THAT((file.values.keys[{"g", 0, "fire"}]), ElementsAre(Key::a));
    file.values.keys[{"g", 0, "fire"}] = {Key::q};
    file.values.mute = true;
    EXPECT_FALSE(file.save());
    EXPECT_THAT(file.take_problems(),
                ElementsAre(HasSubstr("keys.g.player1.fire cannot be saved")));
    EXPECT_EQ(disk.read(settings), braces + "mute = true\n");
}

TEST_F(SettingsTest, AnEditMadeMeanwhileIsKept) {
    auto file = holding("mute = false\nmusic_volume = 1\n");
    disk.write(settings, "# new\nmusic_volume = 2\nmute = false\n");
    file.values.mute = true;
    EXPECT_TRUE(file.save());
    EXPECT_EQ(disk.read(settings), "# new\nmusic_volume = 2\nmute = true\n");
}

TEST_F(SettingsTest, KeysApplyToTheirGameAndCanGoBackToItsOwn) {
    auto file = holding(
        "[keys.G.player2]\nfire = ['Q'] # mine\njump = ['W']\n[keys.h.player1]\nfire = []\n");
    Controls controls;
    file.apply_keys("g", controls);
    EXPECT_THAT(controls.keys(1, Action::fire), ElementsAre(Key::q));
    EXPECT_THAT(controls.keys(0, Action::fire), testing::Contains(Key::z));
    EXPECT_THAT(problems_of(file), ElementsAre("3: g has no action \"jump\""));

    file.reset_keys("g");
    EXPECT_EQ(file.values.keys.size(), 1U);
    EXPECT_TRUE(file.save());
    EXPECT_THAT(disk.read(settings), HasSubstr("fire = \"default\" # mine\n"));
    EXPECT_EQ(Settings{folders}.values, file.values);
}

TEST_F(SettingsTest, AFileThatCannotBeChangedSafelyIsLeftAlone) {
    std::string prose;
    for (int line = 0; line < 100'000; ++line) prose += "a word\n";
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"version = 2\nmute = false\n", ":1: this is format version 2, from a newer tama"},
             {std::string{"\xff\xfem\0u\0", 6}, "UTF-16"},
             {prose, ":202: more than 200 lines are not TOML"},
             {"mute.very = true\n", "mute cannot be saved"},
             {"mute = { a = 1 }\n", "mute cannot be saved"},
             {std::string(2'000'000, '#'), "larger than the limit of 1 MiB"}}) {
        auto file = holding(text);
        EXPECT_EQ(file.take_problems().size(), 1U);
        file.values.mute = true;
        EXPECT_FALSE(file.save());
        EXPECT_THAT(file.take_problems(), ElementsAre(HasSubstr(cause)));
        EXPECT_TRUE(disk.read(settings) == text);
    }
}

TEST(TomlText, NoMixOfLinesLosesACommentOrStopsBeingToml) {
    const std::vector<std::string> lines{"a = 1",
                                         "b.c = 2",
                                         "b = { c = 'é', d = {} }",
                                         "[b]",
                                         "[b.d]",
                                         "[[b]]",
                                         "c = [",
                                         "]",
                                         "'x',",
                                         "d.e = 3",
                                         "[b",
                                         "e = '''",
                                         "'''",
                                         "",
                                         "B.C = 4",
                                         "[b.d.e]",
                                         "b = {",
                                         "}",
                                         "[a]",
                                         "d = { f.g = 1 }"};
    const std::vector<TomlPath> paths{
        {"a"}, {"z"}, {"b", "c"}, {"b", "d", "e"}, {"b", "d", "f", "h"}};
    const auto is_toml = [](const std::string& text) {
        return error_of([&] { parse_data({"", text}); }) == "no error";
    };
    check_property(
        [&] {
            const auto line_end = *rc::gen::element<std::string>("\n", "\r\n");
            std::string text;
            for (int count = *rc::gen::inRange(0, 7); count > 0; --count)
                text += *rc::gen::elementOf(lines) + " # kept" + line_end;
            std::string changed = text;
            const TomlPath path = *rc::gen::elementOf(paths);
            const bool set = set_toml_value(changed, path, "99");
            RC_ASSERT(set || changed == text);
            RC_ASSERT(std::ranges::count(changed, 'k') == std::ranges::count(text, 'k'));
            RC_ASSERT(is_toml(changed) || !is_toml(text));
            int last = 0;
            for (const TomlEntry& entry : toml_entries({"", changed})) {
                if (!std::ranges::equal(entry.path, path, same_word)) continue;
                last = entry.value.kind() == Data::Kind::integer ? entry.value.integer() : 0;
            }
            RC_ASSERT(last == 99 || !set);
        },
        5000);
}

} // namespace
} // namespace tama::test

#include "support/errors.hpp"

#include <tama/content.hpp>

#include <gmock/gmock.h>

namespace tama {
namespace {

Data toml_of(std::string_view text) { return parse_data({"rules.toml", text}); }

TEST(Data, ReadsEachKindInAnyLetterCaseAndInFileOrder) {
    const Data data = toml_of("\xef\xbb\xbfZ = 3.0\r\nat = [1, 2.5]\r\ntint = '#FF000080'\r\n"
                              "[[Wave]]\r\nkind = 'Fast'\r\n[[Wave]]\r\non = true");
    EXPECT_EQ(data["z"].integer(), 3);
    EXPECT_EQ(data["at"].point(), (Vec2{1, 2.5}));
    EXPECT_EQ(data["tint"].color(), (Color{255, 0, 0, 128}));
    EXPECT_EQ(data.items("wave")[0]["kind"].choice({"slow", "fast"}), 1);
    EXPECT_TRUE(data.items("wave")[1]["on"].flag());
    EXPECT_EQ(data.items()[1].key(), "at");
    int absent = 7;
    data.read("absent", absent);
    EXPECT_EQ(absent, 7);
}

TEST(Data, MistakesNameFileLineAndCause) {
    const Data data = toml_of("\n[ball]\nspeed = 'x'\nsize = 2.5\nSize = 1\nlives = 0");
    const Data& ball = data["ball"];
    using test::error_of;
    EXPECT_EQ(error_of([&] { ball["speed"].number(0, 9); }),
              "rules.toml:3: 'speed' must be a number from 0 to 9, not \"x\"");
    EXPECT_EQ(error_of([&] { ball["lives"].integer(1, 9); }),
              "rules.toml:6: 'lives' must be a whole number from 1 to 9, not 0");
    EXPECT_EQ(error_of([&] { ball["mass"]; }), "rules.toml:2: 'mass' is missing from 'ball'");
    EXPECT_EQ(error_of([&] { ball["size"]; }),
              "rules.toml:5: 'size' is given twice, in different letter case");
    EXPECT_EQ(error_of([&] { ball.allow({"speed", "size"}); }),
              "rules.toml:6: unknown key 'lives'; expected one of speed, size");
    EXPECT_THAT(error_of([] { toml_of("a = 1\nb = "); }), testing::StartsWith("rules.toml:2: "));
}

TEST(Data, DeepNestingIsRefusedWithoutACrash) {
    std::string dotted;
    for (int depth = 0; depth < 100'000; ++depth) dotted += "a.";
    for (const std::string& text :
         {dotted + "a = 1", "[" + dotted + "a]", "a = " + std::string(100'000, '[')}) {
        EXPECT_THAT(test::error_of([&] { toml_of(text); }), testing::StartsWith("rules.toml:1: "));
    }
}

TEST(Data, AFileThatWouldFillTheMemoryIsRefusedBeforeItIsParsed) {
    const auto refusal = [](const std::string& text) {
        return test::error_of([&] { toml_of(text); });
    };
    std::string ones;
    for (int count = 0; count < 100'000; ++count) ones += "1,";
    EXPECT_EQ(toml_of("a = [" + ones + "]")["a"].items().size(), 100'000U);
    EXPECT_EQ(refusal(std::string(257, 'k') + " = [" + ones + "]"),
              "rules.toml:1: the key of a list is at most 256 bytes");
    EXPECT_EQ(refusal("\na = [" + std::string(2'000'000, ',')),
              "rules.toml:2: a TOML file has at most 2,000,000 values");
    EXPECT_EQ(refusal(std::string((8 << 20) + 1, ' ')), "rules.toml: a TOML file is at most 8 MiB");
}

} // namespace
} // namespace tama

#include "arena.hpp"
#include "danmaku/trial.hpp"

#include <set>

namespace danmaku::test {
namespace {

std::vector<tama::File> built_in_patterns() {
    std::vector<tama::File> files;
    for (const tama::File& file : danmaku_assets.files) {
        if (file.name.starts_with("patterns/")) files.push_back(file);
    }
    return files;
}

TEST(DanmakuPatterns, EachFiresMoreAtEachHigherDifficulty) {
    Playtest test;
    EXPECT_GE(built_in_patterns().size(), 30);
    for (const tama::File& file : built_in_patterns()) {
        const auto program = tama::compile_pattern(file);
        const tama::Pattern pattern{program.get()};
        EXPECT_EQ(tama::pattern_warnings(pattern), std::vector<std::string>{});
        int fewer = 0;
        for (const double rank : world_of(test).rules->ranks) {
            const int fired = try_pattern(pattern, rank).fired;
            EXPECT_GT(fired, fewer) << file.name << " at rank " << rank;
            fewer = fired;
        }
    }
}

TEST(DanmakuPatterns, ARememberedTrialIsTheOneThatWasAskedFor) {
    for (const tama::File& file : built_in_patterns()) {
        const auto program = tama::compile_pattern(file);
        const tama::Pattern pattern{program.get()};
        for (const double rank : {0.0, 1.0, 0.0}) {
            for (const Sampling sampling : {Sampling{.enough = 9}, Sampling{}}) {
                const Sample played = try_pattern(pattern, rank, sampling);
                const Sample known = try_pattern_once(pattern, file.bytes, rank, sampling);
                EXPECT_EQ(known.fired, played.fired) << file.name;
                EXPECT_EQ(known.ticks, played.ticks) << file.name;
            }
        }
    }
}

TEST(DanmakuPatterns, TrialsAreForgottenRatherThanFillMemory) {
    const auto fired = [](int count, std::string_view text) {
        const std::string xml = "<bulletml><action label='top'><repeat><times>" +
                                std::to_string(count) +
                                "</times><action><fire><bullet/></fire></action></repeat>"
                                "</action></bulletml>";
        const auto program = tama::compile_pattern({"p.xml", xml});
        return try_pattern_once(tama::Pattern{program.get()}, text, 0, {}).fired;
    };
    // Another pattern under the same text shows whether it is played.
    EXPECT_EQ(fired(1, "first"), 1);
    EXPECT_EQ(fired(2, "first"), 1);
    for (const char letter : {'a', 'b', 'c', 'd'})
        fired(1, std::string(most_remembered_bytes / 4, letter));
    EXPECT_EQ(fired(3, "first"), 3);
    EXPECT_EQ(fired(4, "first"), 3);
}

TEST(DanmakuPatterns, EachIsUsedByAStage) {
    std::set<std::string> read;
    const tama::Start start = Playtest{}.run.portable_start();
    for (const tama::ContentFile& file : *start.content) read.insert(file.name);
    for (const tama::File& file : built_in_patterns()) {
        EXPECT_TRUE(read.contains(std::string{file.name})) << file.name;
    }
}

} // namespace
} // namespace danmaku::test

#include "sim/replay/cbor.hpp"
#include "sim/replay/purse.hpp"
#include "sim/replay/walker.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace tama::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string refusal(std::string_view bytes) {
    return error_of([&] { replay_of(bytes); });
}

/// The records of a walker's replay, with these numbers after the header.
std::string forged_records(std::initializer_list<std::int64_t> numbers) {
    std::string records;
    put_bytes(records, "walker");
    for (const std::int64_t number : {1, 7, 0, 0}) put_integer(records, number);
    put_bytes(records, "");
    for (const std::int64_t number : numbers) put_integer(records, number);
    return records;
}

std::string forged_refusal(std::initializer_list<std::int64_t> numbers) {
    return refusal(pack_replay(forged_records(numbers)));
}

/// As `FILE.part` is after a kill.
std::string streamed_walk() {
    const std::string records = unpack_replay({"", recorded_walk(300)}).records;
    Packer packer;
    std::string file;
    for (std::size_t at = 0; at + 100 < records.size(); at += 100)
        file += packer.add(records.substr(at, 100));
    return file;
}

TEST(ReplayFormat, GivesBackEveryFieldOfEveryInput) {
    const Replay replay = replay_of(recorded_walk(1000));
    EXPECT_EQ(replay.summary(), "walker, 1000 ticks (0:16)");
    EXPECT_EQ(replay.start().seed, 7);
    for (int tick = 1; tick <= 1000; ++tick)
        ASSERT_EQ(replay.input(tick), busy_input(tick)) << tick;
    EXPECT_EQ(replay.verify(game_type<Walker>), std::nullopt);
    EXPECT_EQ(error_of([&] { replay.input(1001); }),
              "a.replay: there is no tick 1001 among its 1000");
}

TEST(ReplayFormat, CarriesTheSavedDataThatTheRunBeganWith) {
    const std::string saved{"coins\0\xff", 7};
    const tama::Run run{game_type<Walker>, {.saved = saved}};
    Recorder recorder{run};
    const Replay replay = replay_of(finished_bytes(recorder, run));
    EXPECT_EQ(replay.begin(game_type<Walker>).portable_start().saved, saved);
}

TEST(ReplayFormat, TheChecksumCoversWhatScenesShare) {
    const Replay replay = replay_of(recorded_walk(100, game_type<Purse<1>>));
    EXPECT_EQ(replay.verify(game_type<Purse<1>>), std::nullopt);
    EXPECT_EQ(replay.verify(game_type<Purse<1000>>), (Desync{0, 60}));
}

TEST(ReplayFormat, VersionOneKeepsTheChecksumThatItWasMadeWith) {
    const Replay replay = Replay::open(source_path("tests/sim/replay/purse-format-1.replay"));
    EXPECT_EQ(replay.ticks(), 200);
    EXPECT_EQ(replay.verify(game_type<Purse<1>>), std::nullopt);
}

TEST(ReplayFormat, ARunWithNoUpdatesIsAReplay) {
    const Replay replay = replay_of(recorded_walk(0));
    EXPECT_EQ(replay.ticks(), 0);
    EXPECT_EQ(replay.verify(game_type<Walker>), std::nullopt);
}

TEST(ReplayFormat, CutAnywhereItSaysSoAndPlaysWhatItHas) {
    const std::string whole = recorded_walk(600);
    std::int64_t ticks = 0;
    for (std::size_t size = 1; size < whole.size(); ++size) {
        const std::string_view cut{whole.data(), size};
        if (ticks == 0 && refusal(cut) != "no error") {
            ASSERT_THAT(refusal(cut), HasSubstr("cut short before its first tick")) << size;
            continue;
        }
        const Replay replay = replay_of(cut);
        ASSERT_TRUE(replay.cut_short()) << size;
        ASSERT_GE(replay.ticks(), ticks) << size;
        if (replay.ticks() == ticks) continue;
        ASSERT_EQ(replay.verify(game_type<Walker>), std::nullopt) << size;
        ticks = replay.ticks();
    }
    EXPECT_EQ(ticks, 600);
    EXPECT_GT(replay_of(whole.substr(0, whole.size() / 2)).ticks(), 150);
}

TEST(ReplayFormat, EveryFlippedBitIsCalledDamage) {
    for (const std::string& whole : {recorded_walk(300), streamed_walk()}) {
        ASSERT_EQ(refusal(whole), "no error");
        for (std::size_t bit = 0; bit < whole.size() * 8; ++bit) {
            std::string bytes = whole;
            bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ 1 << bit % 8);
            ASSERT_THAT(refusal(bytes), StartsWith("a.replay: the replay is damaged")) << bit;
        }
    }
}

TEST(ReplayFormat, LostAddedAndZeroedBytesAreCalledDamage) {
    const std::string whole = recorded_walk(300);
    constexpr std::size_t end_mark = 10;
    for (const std::size_t count : {1, 7, 38, 100}) {
        for (std::size_t at = 9; at + count + end_mark <= whole.size(); ++at) {
            const std::string zeroed = std::string{whole}.replace(at, count, count, '\0');
            ASSERT_THAT(refusal(std::string{whole}.erase(at, count)), HasSubstr("damaged")) << at;
            ASSERT_THAT(refusal(std::string{whole}.insert(at, count, 'x')), HasSubstr("damaged"))
                << at;
            if (zeroed == whole) continue;
            ASSERT_THAT(refusal(zeroed), HasSubstr("damaged")) << at;
        }
    }
    EXPECT_THAT(refusal(whole + '\n'), HasSubstr("damaged"));
    EXPECT_THAT(refusal(whole + whole), HasSubstr("damaged"));
    EXPECT_THAT(refusal(std::string{whole}.erase(5, 1)), HasSubstr("damaged")); // CRLF became LF
}

TEST(ReplayFormat, NamesWhatIsNotAReplayOrIsNewer) {
    EXPECT_EQ(refusal(""), "a.replay: the file is empty, so it is not a replay");
    EXPECT_EQ(refusal("5 5 5\n"), "a.replay: this is not a replay");
    EXPECT_EQ(refusal("\x89PNG\r\n\x1a\n"), "a.replay: this is not a replay");
    EXPECT_EQ(refusal(std::string{replay_signature} + "\x03 whatever follows"),
              "a.replay: the replay has the newer format version 3, and this program reads version "
              "2; update it");
}

TEST(ReplayFormat, NamesAnotherGameAndOtherRules) {
    const Replay replay = replay_of(recorded_walk(10));
    GameType other = game_type<Walker>;
    other.info.rules_version = 2;
    EXPECT_EQ(error_of([&] { replay.verify(other); }),
              "a.replay: the replay was recorded with version 1 of the game's rules, and this is "
              "version 2");
    other.info.name = "runner";
    EXPECT_EQ(error_of([&] { replay.verify(other); }),
              "a.replay: this is a replay of another game: 'walker', not 'runner'");
    other.info.name = "\x1b[2J";
    EXPECT_EQ(replay_of(recorded_walk(0, other)).summary(), "\\x1b[2J, 0 ticks (0:00)");
}

TEST(ReplayFormat, NamesTheTicksBetweenWhichTheRunFirstDiffers) {
    struct Changed : Walker {
        void update(Tick& tick) {
            Walker::update(tick);
            if (tick.number == 130) ++history;
        }
    };
    const auto desync = replay_of(recorded_walk(300)).verify(game_type<Changed>);
    ASSERT_TRUE(desync);
    EXPECT_EQ(desync->message(),
              "the run first differs from the recording between ticks 120 and 180");
    EXPECT_EQ(replay_of(recorded_walk(131)).verify(game_type<Changed>), (Desync{120, 131}));
}

TEST(ReplayFormat, RefusesRecordsThatNoRecorderWrites) {
    EXPECT_EQ(forged_refusal({0, -1, 5, 0, -7, 5}), "no error");
    EXPECT_THAT(forged_refusal({0, -1, 5, 1'000'000'000, -7, 5}),
                HasSubstr("a number of ticks is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 60, -6, 1, -7, 5}), HasSubstr("a checksum is missing"));
    EXPECT_THAT(forged_refusal({1, -7, 5}), HasSubstr("a checksum is missing"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 10, -5, 11}), HasSubstr("a rewind is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 0, 128}), HasSubstr("a record is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 0, -3, 4, 0, 0}), HasSubstr("a player is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 0, -2, INT32_MAX, 0}),
                HasSubstr("a pointer position is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 0, -8, 0, 8, 1}), HasSubstr("a control is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 0, -8, 0, 2, -1}),
                HasSubstr("a control's position is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5, 0, -12}), HasSubstr("a record is not valid"));
    EXPECT_THAT(forged_refusal({0, -1, 5}), HasSubstr("its last record is missing"));
    EXPECT_THAT(forged_refusal({0, -7, 5, 0}), HasSubstr("it goes on after its end"));
}

TEST(ReplayFormat, BoundsItsLengthAndWhatItUnpacks) {
    std::string records = forged_records({0, -1, 5});
    for (int second = 0; second <= 24 * 3600; ++second)
        records += "\x18\x3c\x20\x05"; // 60, check, 5
    EXPECT_EQ(refusal(pack_replay(records)),
              "a.replay: the replay is longer than the limit of 24 hours");

    Packer packer;
    const std::string zeros(mebibyte, '\0');
    std::string bomb;
    for (int count = 0; count < 257; ++count) bomb += packer.add(zeros);
    EXPECT_EQ(refusal(bomb), "a.replay: the replay unpacks to more than the limit of 256 MiB");
}

} // namespace
} // namespace tama::test

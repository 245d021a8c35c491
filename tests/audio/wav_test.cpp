// What real programs write for --wav.
#include "audio/jukebox.hpp"
#include "audio/limiter.hpp"
#include "audio/recordings.hpp"
#include "shell/run_sound.hpp"
#include "support/allocations.hpp"
#include "support/errors.hpp"

namespace tama::test {
namespace {

struct WavOption : testing::Test {
    Outcome run_jukebox(const std::string& option, std::string_view bytes, int ticks) const {
        return run_program({built_path("tests/audio/jukebox"), option, folder.write("in", bytes),
                            "--display", "none", "--ticks", std::to_string(ticks), "--wav", path});
    }

    /// The file as another program reads it.
    std::vector<Stereo> written() const {
        const Outcome sox = run_program({"/usr/bin/sox", path, "-t", "f32", "-"});
        EXPECT_EQ(sox.err, "");
        return frames_from(sox.out);
    }

    TempFolder folder;
    const std::string path = folder.path("out.wav");
};

TEST_F(WavOption, AToneAtAnyRateComesOutWithNoClickInBothRoles) {
    for (const std::string rate : {"22050", "32000", "44100", "48000", "96000"}) {
        const auto tone = made_by("tone " + rate + " 2 -b 16 -t wav out");
        // As music it goes five times round.
        for (const auto& [option, end] : {std::pair{"--effect", 0.195}, {"--piece", 0.995}}) {
            SCOPED_TRACE(rate + option);
            ASSERT_EQ(run_jukebox(option, tone, 61).err, "");
            const auto sound = written();
            const Frames heard = between(Frames{sound}.subspan(Limiter::delay), 0.005, end);
            EXPECT_NEAR(strength(heard, 1000), 0.5, 0.001);
            EXPECT_GT(signal_to_noise(heard, 1000), 80);
            EXPECT_LT(peak(without_tone(heard, 1000)), 4.0 / 32768);
        }
    }
}

TEST_F(WavOption, EveryGameIsHeardFor800FramesATickAndAlikeEachTime) {
    for (const char* game : {"breakout", "tennis", "danmaku", "stones", "squash"}) {
        for (const std::string& out : {path, folder.path("again.wav")}) {
            const Outcome outcome = run_tama({game, "--bot", "--seed", "1", "--ticks", "300",
                                              "--display", "none", "--wav", out});
            ASSERT_EQ(outcome.status, 0) << outcome.err;
        }
        const auto sound = written();
        EXPECT_EQ(sound.size(), 300U * 800) << game;
        EXPECT_GT(peak(sound), 0.05) << game;
        EXPECT_TRUE(folder.read("out.wav") == folder.read("again.wav")) << game;
    }
}

TEST_F(WavOption, AReplayThroughAPipeSoundsAsItsRunDid) {
    const std::string replay = folder.path("a.replay");
    ASSERT_EQ(run_tama({"breakout", "--bot", "--ticks", "200", "--display", "none", "--record",
                        replay, "--wav", path})
                  .status,
              0);
    const Outcome piped = run_program(
        {"/bin/sh", "-c",
         R"("$0" breakout --replay "$1" --display none --wav /dev/stdout | sox -t wav - -t f32 -)",
         built_path("tama"), replay});
    EXPECT_EQ(frames_from(piped.out).size(), 200U * 800) << piped.err;
    EXPECT_TRUE(
        std::ranges::equal(frames_from(piped.out), written(), {}, &Stereo::left, &Stereo::left));
}

TEST_F(WavOption, ABadSoundFileIsNamedOnceAndOnlyWhenThereIsSound) {
    const Outcome outcome = run_jukebox("--piece", made_by("head -c 30 in.wav >out"), 30);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err,
              folder.path("in") + ": cannot be played: its WAV header is damaged or cut off\n");
    EXPECT_EQ(written().size(), 30U * 800);
    EXPECT_EQ(run_program({built_path("tests/audio/jukebox"), "--piece", folder.path("in"),
                           "--display", "none", "--ticks", "30"})
                  .err,
              "");
}

TEST_F(WavOption, ItAllocatesNothingAsItGrowsAndIsWholeWhenItIsFull) {
    tama::Run run{game_type<Jukebox>, {}};
    RunSound sound{path, false, 100};
    const auto tick = [&] {
        sound.updating(run, {});
        run.step();
        sound.observe(run);
    };
    tick();
    const auto before = allocations();
    while (run.ticks() < 100) tick();
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(error_of(tick), path + ": a WAV file holds 4 GiB, so the sound ends at tick 100; a "
                                     "pipe takes any length");
    EXPECT_EQ(written().size(), 100U * 800);
}

} // namespace
} // namespace tama::test

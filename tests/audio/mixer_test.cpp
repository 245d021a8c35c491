#include "audio/jukebox.hpp"
#include "audio/limiter.hpp"
#include "audio/recordings.hpp"
#include "support/allocations.hpp"

#include <tama/run.hpp>

namespace tama::test {
namespace {

constexpr std::string_view tune_at_880_hz =
    "tempo = 60\norder = ['a']\npatterns.a.v = 'a5:16'\n"
    "voices.v = { wave = 'sine', volume = 0.3, sustain = 1 }";

struct MixerTest : testing::Test {
    std::vector<Stereo> next(double seconds) { return rendered(mixer, seconds); }
    bool falls_silent() { return peak(between(next(0.1), 0.03, 0.1)) == 0; }

    Mixer mixer;
};

TEST_F(MixerTest, AnEffectHasItsPitchAndVolume) {
    const SoundData beep{1, Synth{Wave::sine, 700, 0, 0.2F, 0.8F}};
    play(mixer, beep);
    const auto loud = next(0.19);
    EXPECT_NEAR(pitch(loud), 700, 1);
    EXPECT_NEAR(peak(loud), 0.8, 0.02);

    mixer.set_volumes(50, 100);
    EXPECT_TRUE(falls_silent());
    play(mixer, beep);
    EXPECT_NEAR(peak(between(next(0.19), 0.1, 0.11)), 0.8 / 4 / 2, 0.01);
}

TEST_F(MixerTest, SixteenLoudCuesAtOnceAreNotClipped) {
    for (unsigned id = 0; id < 16; ++id) play(mixer, {id, Synth{Wave::sine, 500, 0, 1, 1}});
    const auto all = next(0.5);
    EXPECT_GT(peak(all), 0.8);
    EXPECT_LE(peak(all), Limiter::ceiling * 1.0001F);
    // A sine with flattened tops would have a third harmonic of up to a third of its strength.
    EXPECT_LT(strength(all, 1500), strength(all, 500) / 500);
}

TEST_F(MixerTest, AnEffectsFirstPlayIsLikeItsSecondAndLeavesNoGapInTheMusic) {
    const auto ogg = made_by("sox -n -b 16 a.wav synth 0.5 sine 3000 vol 0.3; oggenc a.wav -o out");
    play(mixer, {"music.wav", made_by("cp in.wav out")}, Role::music);
    next(0.2);
    play(mixer, {"a.ogg", ogg}, Role::effect);
    const auto first = next(0.6);
    play(mixer, {"a.ogg", ogg}, Role::effect);
    const auto second = next(0.6);
    EXPECT_NEAR(strength(between(first, 0.003, 0.013), 3000), 0.3, 0.02);
    EXPECT_NEAR(strength(first, 1000), 0.5, 0.001);
    EXPECT_TRUE(std::ranges::equal(first, second, {}, &Stereo::left, &Stereo::left));
}

TEST_F(MixerTest, RecordedMusicPausesInPlaceStopsAndStartsOver) {
    const auto wav = made_by("sox -r 44100 -n a.wav synth 0.3 sine 500 vol 0.5;"
                             "sox -r 44100 -n b.wav synth 0.7 sine 900 vol 0.5;"
                             "sox a.wav b.wav -c 2 -t wav out");
    const MusicData piece = load_music({"a.wav", wav});
    mixer.set_volumes(100, 50);
    mixer.set_music(Music{&piece});
    const auto start = next(0.4);
    EXPECT_NEAR(strength(between(start, 0.1, 0.2), 500), 0.5 / 4, 0.001);
    mixer.set_music(Music{&piece}, true);
    EXPECT_EQ(peak(between(next(0.65), 0.03, 0.65)), 0);
    mixer.set_music(Music{&piece});
    EXPECT_NEAR(pitch(next(0.1)), 900, 2);
    mixer.pause_music();
    EXPECT_TRUE(falls_silent());
    mixer.set_music({});
    EXPECT_TRUE(falls_silent());
    mixer.set_music(Music{&piece});
    EXPECT_TRUE(std::ranges::equal(next(0.4), start, {}, &Stereo::right, &Stereo::right));
}

TEST_F(MixerTest, MuteSilencesEverything) {
    play(mixer, {"a.toml", tune_at_880_hz}, Role::music);
    play(mixer, {2, Synth{.seconds = 30}});
    next(0.1);
    mixer.set_volumes(100, 100, true);
    EXPECT_TRUE(falls_silent());
    mixer.set_volumes(100, 100);
    const auto sound = next(0.2);
    EXPECT_GT(strength(sound, 440), 0.1);
    EXPECT_GT(strength(sound, 880), 0.1);
}

TEST_F(MixerTest, SoundOutlivesItsRun) {
    {
        const TempFolder folder;
        tama::Run run{
            game_type<Jukebox>,
            {.options = {{"effect", folder.write("ゲーム é/a.wav", made_by("cp in.wav out"))},
                         {"piece", folder.write("ゲーム é/b.toml", tune_at_880_hz)}}}};
        run.step();
        mixer.play(run.cues());
        mixer.set_music(run.music());
    }
    const auto sound = next(0.2);
    EXPECT_NEAR(strength(between(sound, 0.05, 0.15), 1000), 0.5, 0.02);
    EXPECT_NEAR(strength(between(sound, 0.05, 0.15), 880), 0.3, 0.02);
}

TEST_F(MixerTest, SteadyPlayAllocatesNothing) {
    const auto flac = made_by("flac in.wav -o out");
    const std::string other_tune = std::string{tune_at_880_hz} + "\n";
    const SoundData recorded = load_sound(File{"a.flac", flac});
    const std::array pieces{load_music({"a.flac", flac}), load_music({"a.toml", tune_at_880_hz}),
                            load_music({"b.toml", other_tune})};
    std::vector<Stereo> sound(800);
    const auto frame = [&](unsigned number) {
        play(mixer, recorded);
        play(mixer, {10 + number, Synth{}});
        mixer.set_music(Music{&pieces[number % 3]}, number % 10 == 9);
        mixer.set_volumes(80, 70);
        mixer.render(sound);
        return mixer.take_problems().size();
    };
    frame(0);
    frame(1);
    const auto before = allocations();
    for (unsigned number = 2; number < 200; ++number) ASSERT_EQ(frame(number), 0U);
    EXPECT_EQ(allocations(), before);
}

} // namespace
} // namespace tama::test

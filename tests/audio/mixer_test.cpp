// SDL's disk driver writes what a speaker would play into a file, which these tests listen to.
#include "audio/device/mixer.hpp"
#include "audio/limiter.hpp"
#include "audio/listening.hpp"
#include "audio/sound_data.hpp"
#include "platform/read.hpp"
#include "support/allocations.hpp"
#include "support/process.hpp"

#include <tama/run.hpp>

#include <gmock/gmock.h>

#include <cstdlib>

namespace tama::test {
namespace {

/// A sine of amplitude 0.5, in 16-bit mono at 8 kHz.
std::string wav_of(double hz, double seconds) {
    constexpr int rate = 8000;
    const int count = static_cast<int>(seconds * rate);
    std::string wav;
    const auto put = [&](std::string_view label, std::initializer_list<int> words) {
        wav += label;
        for (const int word : words)
            for (int shift = 0; shift < 32; shift += 8) wav += static_cast<char>(word >> shift);
    };
    put("RIFF", {36 + 2 * count});
    put("WAVEfmt ", {16, 1 | 1 << 16, rate, 2 * rate, 2 | 16 << 16});
    put("data", {2 * count});
    for (int i = 0; i < count; ++i) {
        const auto sample = std::lround(16384 * std::sin(2 * std::numbers::pi * hz * i / rate));
        wav += {static_cast<char>(sample), static_cast<char>(sample >> 8)};
    }
    return wav;
}

/// 0.2 s at amplitude 0.5. At 24 kHz, like 8 kHz, SDL resamples it without drifting in phase.
std::string ogg_660_hz() { return read_file(source_path("tests/audio/tone_660_hz.ogg")); }

/// Plays the files that its options name.
struct Jukebox {
    struct Options {
        std::string effect;
        std::string piece;
        void declare(OptionList& list) {
            list.text("effect", effect, "");
            list.text("piece", piece, "");
        }
    };

    Jukebox(tama::Setup& setup, const Options& options)
        : effect(setup.sound(options.effect)), piece(setup.music(options.piece)) {}
    void update(Tick& tick) const { tick.play(effect); }
    void draw(Canvas& /*canvas*/) const {}
    Music music() const { return piece; }

    Sound effect;
    Music piece;
};

class MixerTest : public testing::Test {
protected:
    MixerTest() {
        ::setenv("SDL_AUDIODRIVER", "disk", 1);
        ::setenv("SDL_DISKAUDIOFILE", folder.path("out").c_str(), 1);
        ::setenv("SDL_DISKAUDIODELAY", "2", 1);
    }

    Mixer::Status open() {
        mixer.open();
        EXPECT_TRUE(eventually([&] { return mixer.status() != Mixer::Status::opening; }));
        return mixer.status();
    }

    void play(const SoundData& sound) { mixer.play(std::array{Cue{Sound{&sound}}}); }

    /// Waits for the next stretch of output that starts with a sound, or with silence.
    std::vector<Stereo> next(bool sounding, double seconds) {
        std::vector<Stereo> frames;
        const bool came = eventually([&] {
            frames = frames_from(folder.read("out"));
            constexpr std::size_t gap = 64; // longer than a wave takes to cross zero
            while (heard_ + gap <= frames.size() &&
                   (peak(Frames{frames}.subspan(heard_, gap)) > 1e-4F) != sounding)
                heard_ += gap;
            return heard_ + std::max(frames_in(seconds), gap) <= frames.size();
        });
        if (!came) throw Error(sounding ? "no sound came" : "no silence came");
        const auto stretch = Frames{frames}.subspan(heard_, frames_in(seconds));
        heard_ += stretch.size();
        return {stretch.begin(), stretch.end()};
    }

    std::vector<Stereo> sound(double seconds) { return next(true, seconds); }
    std::vector<Stereo> silence(double seconds) { return next(false, seconds); }

    std::string problem() {
        std::vector<std::string> problems;
        EXPECT_TRUE(eventually([&] { return !(problems = mixer.take_problems()).empty(); }));
        return problems.size() == 1 ? problems.front() : "not one problem";
    }

    TempFolder folder;
    Mixer mixer;

private:
    std::size_t heard_ = 0;
};

TEST_F(MixerTest, AnEffectReachesTheDeviceAtItsPitchAndVolume) {
    ASSERT_EQ(open(), Mixer::Status::playing);
    const SoundData beep{1, Synth{Wave::sine, 700, 0, 0.2F, 0.8F}};
    play(beep);
    const auto loud = sound(0.19);
    EXPECT_NEAR(pitch(loud), 700, 1);
    EXPECT_NEAR(peak(loud), 0.8, 0.02);

    mixer.set_volumes(50, 100);
    EXPECT_EQ(peak(between(silence(0.3), 0.01, 0.3)), 0);
    play(beep);
    EXPECT_NEAR(peak(between(sound(0.19), 0.1, 0.11)), 0.8 / 4 / 2, 0.01);
}

TEST_F(MixerTest, SixteenLoudCuesAtOnceAreNotClipped) {
    std::array<SoundData, 16> sounds;
    std::vector<Cue> cues;
    for (SoundData& one : sounds) {
        one = {cues.size(), Synth{Wave::sine, 500, 0, 1, 1}};
        cues.push_back({Sound{&one}});
    }
    mixer.play(cues);
    open();
    const auto all = sound(0.5);
    EXPECT_GT(peak(all), 0.8);
    EXPECT_LE(peak(all), Limiter::ceiling * 1.0001F);
    // A sine with flattened tops would have a third harmonic of up to a third of its strength.
    EXPECT_LT(strength(all, 1500), strength(all, 500) / 500);
}

TEST_F(MixerTest, WavAndOggEffectsPlayOnce) {
    open();
    const auto wav = wav_of(500, 0.2);
    const auto ogg = ogg_660_hz();
    for (const auto& [data, hz] : {std::pair{SoundData{1, File{"a.wav", wav}}, 500},
                                   std::pair{SoundData{2, File{"b.ogg", ogg}}, 660}}) {
        play(data);
        const auto heard = sound(0.4);
        EXPECT_NEAR(strength(between(heard, 0.02, 0.18), hz), 0.5, 0.03);
        EXPECT_EQ(peak(between(heard, 0.22, 0.4)), 0);
    }
}

TEST_F(MixerTest, WavAndOggMusicLoopsPausesAndStops) {
    open();
    mixer.set_volumes(100, 50);
    silence(0.1);
    const auto wav = wav_of(500, 0.2);
    const auto ogg = ogg_660_hz();
    for (const auto& [data, hz] : {std::pair{MusicData{1, File{"a.wav", wav}}, 500},
                                   std::pair{MusicData{2, File{"b.ogg", ogg}}, 660}}) {
        mixer.set_music(Music{&data});
        // Five times round: any gap at the seam would put the turns out of phase, and weaken this.
        EXPECT_NEAR(strength(sound(1), hz), 0.5 / 4, 0.01);
        mixer.set_music(Music{&data}, true);
        EXPECT_EQ(peak(silence(0.1)), 0);
        mixer.set_music(Music{&data});
        EXPECT_NEAR(pitch(sound(0.1)), hz, 15);
        mixer.pause_music();
        EXPECT_EQ(peak(silence(0.1)), 0);
        mixer.set_music(Music{&data});
        EXPECT_NEAR(pitch(sound(0.1)), hz, 15);
        mixer.set_music({});
        EXPECT_EQ(peak(silence(0.1)), 0);
    }
}

TEST_F(MixerTest, MuteSilencesEverything) {
    open();
    const auto wav = wav_of(500, 0.2);
    const MusicData piece{1, File{"a.wav", wav}};
    mixer.set_music(Music{&piece});
    sound(0.1);
    mixer.set_volumes(100, 100, true);
    silence(0.05);
    play({2, Synth{.seconds = 30}});
    EXPECT_EQ(peak(silence(1)), 0);
    mixer.set_volumes(100, 100);
    EXPECT_GT(strength(sound(0.2), 440), 0.1);
}

TEST_F(MixerTest, SoundOutlivesItsRun) {
    {
        const auto tune = "tempo = 60\norder = ['a']\npatterns.a.v = 'a5:16'\n"
                          "voices.v = { wave = 'sine', volume = 0.3, sustain = 1 }";
        tama::Run run{game_type<Jukebox>,
                      {.options = {{"effect", folder.write("ゲーム é/a.wav", wav_of(500, 3))},
                                   {"piece", folder.write("ゲーム é/b.toml", tune)}}}};
        run.step();
        mixer.play(run.cues());
        mixer.set_music(run.music());
    }
    open();
    EXPECT_TRUE(eventually([&] {
        const auto heard = sound(0.1);
        return strength(heard, 500) > 0.48 && strength(heard, 880) > 0.28;
    }));
}

TEST_F(MixerTest, ADamagedFileGivesOneMessageAndTheRestPlays) {
    open();
    const auto cut_ogg = ogg_660_hz().substr(0, 200);
    const SoundData effect{1, File{"a.wav", "RIFF1234WAVEfmt nonsense"}};
    const MusicData piece{2, File{"b.ogg", cut_ogg}};
    play(effect);
    EXPECT_THAT(problem(), testing::StartsWith("a.wav: cannot be played: "));
    mixer.set_music(Music{&piece});
    EXPECT_THAT(problem(), testing::StartsWith("b.ogg: cannot be played: "));

    const auto empty = wav_of(500, 0);
    const MusicData no_piece{3, File{"c.wav", empty}};
    mixer.set_music(Music{&no_piece});
    EXPECT_THAT(problem(), testing::StartsWith("c.wav: cannot be played: "));
    const auto long_wav = wav_of(500, 61);
    play({4, File{"d.wav", long_wav}});
    EXPECT_EQ(problem(),
              "d.wav: cannot be played: an effect lasts up to 60 seconds; load this as music");

    play(effect);
    play({5, Synth{Wave::sine}});
    EXPECT_NEAR(pitch(sound(0.09)), 440, 2);
    EXPECT_THAT(mixer.take_problems(), testing::IsEmpty());
}

TEST_F(MixerTest, SteadyPlayAllocatesNothing) {
    open();
    const auto wav = wav_of(500, 0.2);
    const SoundData recorded{1, File{"a.wav", wav}};
    const MusicData piece{2, File{"b.wav", wav}};
    const auto frame = [&](unsigned number) {
        mixer.open();
        play(recorded);
        play({10 + number, Synth{}});
        mixer.set_music(Music{&piece}, number % 10 == 9);
        mixer.set_volumes(80, 70);
        return mixer.take_problems().size();
    };
    frame(0);
    const auto before = allocations();
    for (unsigned number = 1; number < 200; ++number) ASSERT_EQ(frame(number), 0U);
    EXPECT_EQ(allocations(), before);
}

TEST_F(MixerTest, WithNoDeviceItPlaysOnAndPrintsNothing) {
    ::setenv("SDL_AUDIODRIVER", "alsa", 1);
    ::setenv("AUDIODEV", "no_such_card", 1);
    testing::internal::CaptureStderr();
    const auto status = open();
    const auto printed = testing::internal::GetCapturedStderr();
    ::unsetenv("AUDIODEV");
    EXPECT_EQ(status, Mixer::Status::no_device);
    EXPECT_EQ(printed, "");
    const MusicData piece{1, File{"a.wav", "RIFF1234WAVE"}};
    mixer.set_music(Music{&piece});
    play({2, Synth{}});
    EXPECT_THAT(mixer.take_problems(), testing::IsEmpty());
}

} // namespace
} // namespace tama::test

#include "audio/sound_data.hpp"
#include "sim/resources.hpp"
#include "support/errors.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace tama::test {
namespace {

constexpr std::array<File, 5> sound_files{{
    {"Tune.TOML", "tempo = 9"},
    {"empty.wav", ""},
    {"one.wav", "RIFF....WAVE1"},
    {"song.mid", "MThd...."},
    {"two.ogg", "OggS...."},
}};
constexpr Assets sound_assets{sound_files};

struct Hush {
    static constexpr Info info{.assets = &sound_assets};
    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

struct Loading : testing::Test {
    Resources resources{game_type<Hush>, {}};
    Random random{1};
    tama::Setup setup{resources, random};
};

TEST_F(Loading, EqualContentHasOneId) {
    EXPECT_EQ(setup.sound({.pitch = 300})->id, setup.sound({.pitch = 300})->id);
    EXPECT_NE(setup.sound({.pitch = 300})->id, setup.sound({.pitch = 301})->id);
    EXPECT_NE(setup.sound({.wave = Wave::saw})->id, setup.sound({.wave = Wave::sine})->id);
    EXPECT_NE(setup.sound({.notes = {0, 4}})->id, setup.sound({.notes = {0, 5}})->id);
    EXPECT_EQ(setup.sound("one.wav")->id, setup.sound("one.wav")->id);
    EXPECT_NE(setup.music("one.wav")->id, setup.music("two.ogg")->id);
}

TEST_F(Loading, NamesTheFileAndCause) {
    EXPECT_EQ(error_of([&] { setup.sound("empty.wav"); }), "empty.wav: the file is empty");
    EXPECT_EQ(error_of([&] { setup.sound("song.mid"); }),
              "song.mid: this is not a WAV, Ogg, MP3 or FLAC file; convert it to one");
    EXPECT_EQ(error_of([&] { setup.music("song.mid"); }),
              "song.mid: this is not a WAV, Ogg, MP3 or FLAC file, or a tune named *.toml; convert "
              "it to one");
    EXPECT_TRUE(
        error_of([&] { setup.music("Tune.TOML"); }).starts_with("Tune.TOML:1: 'tempo' must"));
}

TEST_F(Loading, RefusesASynthOutOfRange) {
    EXPECT_EQ(error_of([&] { setup.sound({.volume = 50}); }),
              "a Synth's volume must be from 0 to 1, not 50");
    EXPECT_EQ(error_of([&] { setup.sound({.pitch = std::numeric_limits<float>::quiet_NaN()}); }),
              "a Synth's pitch must be from 1 to 20000, not nan");
}

} // namespace
} // namespace tama::test

#include "audio/limiter.hpp"
#include "audio/recordings.hpp"
#include "support/allocations.hpp"

#include <tama/random.hpp>

namespace tama::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Form {
    const char* name;
    const char* script;
    double least_decibels; ///< of signal to noise, as the encoding allows
};

constexpr std::array forms{
    Form{"wav_8_bit", "tone 22050 1 -b 8 -t wav out", 40},
    Form{"wav_16_bit", "cp in.wav out", 80},
    Form{"wav_24_bit_extensible", "tone 96000 2 -b 24 -t wav out", 80},
    Form{"wav_32_bit", "tone 48000 2 -b 32 -t wav out", 80},
    Form{"wav_float", "tone 32000 1 -e float -b 32 -t wav out", 80},
    Form{"wav_double", "tone 44100 2 -e float -b 64 -t wav out", 80},
    Form{"wav_big_endian", "sox in.wav -B -t wav out", 80},
    Form{"wav_a_law", "sox in.wav -e a-law -t wav out", 35},
    Form{"wav_mu_law", "sox in.wav -e mu-law -t wav out", 35},
    Form{"wav_ms_adpcm", "sox in.wav -e ms-adpcm -t wav out", 30},
    Form{"wav_ima_adpcm", "sox in.wav -e ima-adpcm -t wav out", 30},
    Form{"wav_ima_adpcm_mono", "tone 22050 1 -e ima-adpcm -t wav out", 25},
    Form{"wav_64", "sox in.wav -t w64 out", 80},
    Form{"wav_rf64", "flac in.wav; flac -d --force-rf64-format in.flac -o out", 80},
    Form{"wav_from_a_pipe", "tone 44100 2 -b 16 -t wav - | cat >out", 80},
    Form{"wav_of_endless_length",
         R"({ head -c 40 in.wav; printf '\377\377\377\377'; tail -c +45 in.wav; } >out)", 80},
    Form{"wav_of_no_length",
         R"({ printf 'RIFF\44\0\0\0'; head -c 40 in.wav | tail -c +9; printf '\0\0\0\0'
              tail -c +45 in.wav; } >out)",
         80},
    Form{"wav_with_odd_chunks",
         R"({ head -c 36 in.wav; printf 'iXML\3\0\0\0<a>\0'; tail -c +37 in.wav
              printf 'LIST\4\0\0\0INFO'; } >out)",
         80},
    Form{"ogg", "oggenc -q 6 in.wav -o out", 35},
    Form{"ogg_mono", "tone 22050 1 -b 16 a.wav; oggenc -q 10 a.wav -o out", 35},
    Form{"ogg_chained",
         "sox in.wav a.wav trim 0 0.1; oggenc -q 6 -s 1 a.wav; oggenc -q 6 -s 2 a.wav -o b.ogg;"
         "cat a.ogg b.ogg >out",
         30},
    Form{"flac", "flac in.wav -o out", 80},
    Form{"flac_24_bit", "tone 96000 1 -b 24 -t flac out", 80},
    Form{"flac_in_ogg", "flac --ogg in.wav -o out", 80},
    Form{"flac_from_a_pipe",
         "tail -c +45 in.wav | flac --force-raw-format --endian=little --sign=signed --channels=2 "
         "--bps=16 --sample-rate=44100 -c - | cat >out",
         80},
    Form{"flac_with_id3", R"(flac in.wav; { printf 'ID3\3\0\0\0\0\0\2\0\0'; cat in.flac; } >out)",
         80},
    Form{"mp3", "lame -b 192 in.wav out", 35},
    Form{"mp3_variable_mono", "tone 22050 1 -b 16 a.wav; lame -V 2 a.wav out", 35},
    Form{"mp3_with_tags", "lame -b 192 --add-id3v2 --pad-id3v2-size 99999 --tt Info in.wav out",
         35},
};

class EveryForm : public testing::TestWithParam<Form> {
protected:
    const std::string bytes = made_by(GetParam().script);
    const File file{"SOUND.DAT", bytes};
};

TEST_P(EveryForm, PlaysOnceAsAnEffect) {
    const auto [sound, problems] = hear(file, Role::effect);
    EXPECT_THAT(problems, IsEmpty());
    const Frames heard = Frames{sound}.subspan(Limiter::delay);
    EXPECT_NEAR(strength(between(heard, 0, 0.002), 1000), 0.5, 0.1) << "it begins at once";
    EXPECT_NEAR(strength(between(heard, 0, 0.2), 1000), 0.5, 0.02);
    EXPECT_GT(signal_to_noise(between(heard, 0.01, 0.19), 1000), GetParam().least_decibels);
    EXPECT_NEAR(strength(between(heard, 0.198, 0.2), 1000), 0.5, 0.1) << "it lasts to its end";
    EXPECT_EQ(peak(between(heard, 0.2001, 0.9)), 0);
}

TEST_P(EveryForm, LoopsAsMusicWithNoSeamAndNoAllocation) {
    Mixer mixer;
    play(mixer, file, Role::music);
    std::vector<Stereo> sound(frames_in(1));
    const auto before = allocations();
    mixer.render(sound);
    // libvorbis takes a little from `malloc` each time that it goes back to the start.
    if (!allocations_include_malloc() || !bytes.starts_with("OggS")) {
        EXPECT_EQ(allocations(), before);
    }
    EXPECT_THAT(mixer.take_problems(), IsEmpty());
    // One frame too many or too few in the loop would put its turns out of phase.
    EXPECT_NEAR(strength(between(sound, 0.01, 0.99), 1000), 0.5, 0.02);
    EXPECT_GT(signal_to_noise(between(sound, 0.01, 0.99), 1000), GetParam().least_decibels);
}

TEST_P(EveryForm, GivesAtMostOneMessageHoweverItIsDamaged) {
    Random random{1};
    const auto below = [&](std::size_t end) {
        return static_cast<std::size_t>(random.between(0.0F, static_cast<float>(end - 1)));
    };
    for (int round = 0; round < 40; ++round) {
        std::string damaged = bytes;
        for (const std::size_t reach : {std::size_t{80}, bytes.size()})
            damaged[below(reach)] = static_cast<char>(below(257));
        if (round % 4 == 0) damaged.resize(1 + below(bytes.size()));
        Mixer mixer;
        // By this name, even what has lost its first bytes is tried.
        for (const Role role : {Role::effect, Role::music}) play(mixer, {"a.mp3", damaged}, role);
        EXPECT_LE(peak(rendered(mixer, 0.25)), 1);
        EXPECT_LE(mixer.take_problems().size(), 1U);
    }
}

INSTANTIATE_TEST_SUITE_P(Decode, EveryForm, testing::ValuesIn(forms),
                         [](const auto& form) { return form.param.name; });

TEST(Decode, PlaysAnMp3WithNoLengthTagOrWithJunkBeforeIt) {
    for (const char* script :
         {"lame -t in.wav out", "lame in.wav; { head -c 900 /dev/zero; cat in.mp3; } >out"}) {
        const auto [sound, problems] = hear({"A.MP3", made_by(script)}, Role::effect);
        EXPECT_THAT(problems, IsEmpty());
        EXPECT_NEAR(strength(between(sound, 0.05, 0.2), 1000), 0.5, 0.04);
    }
}

TEST(Decode, PlaysAllOfMp3sThatWereJoined) {
    const auto bytes = made_by("lame -b 320 in.wav; cat in.mp3 in.mp3 >out");
    const auto [sound, problems] = hear({"a.mp3", bytes}, Role::effect);
    EXPECT_THAT(problems, IsEmpty());
    EXPECT_NEAR(strength(between(sound, 0.35, 0.45), 1000), 0.5, 0.04);
}

TEST(Decode, MixesSurroundSoundDownToItsSides) {
    const std::string six = "sox -r 48000 -c 6 -n -b 16 a.wav synth 1 sine 300 sine 400 sine 500 "
                            "sine 60 sine 700 sine 800 vol 0.2;";
    for (const char* encode : {"cp a.wav out", "flac a.wav -o out", "oggenc -q 8 a.wav -o out"}) {
        auto sound = hear({"a", made_by(six + encode)}, Role::effect).sound;
        const auto expect = [&](std::initializer_list<std::pair<double, double>> parts) {
            for (const auto& [hz, share] : parts)
                EXPECT_NEAR(strength(between(sound, 0.1, 0.9), hz), 0.2 * share, 0.005) << encode;
        };
        expect({{300, 1}, {400, 0}, {500, 0.707}, {60, 0}, {700, 0.707}, {800, 0}});
        for (Stereo& frame : sound) frame.left = frame.right;
        expect({{300, 0}, {400, 1}, {500, 0.707}, {60, 0}, {700, 0}, {800, 0.707}});
    }
}

TEST(Decode, KeepsHighNotesCleanAndDropsWhatIsAboveHearing) {
    const auto heard = [](const std::string& rate, const std::string& hz) {
        const auto script = "sox -r " + rate + " -n -t wav out synth 1 sine " + hz + " vol 0.5";
        return hear({"a.wav", made_by(script)}, Role::music).sound;
    };
    EXPECT_GT(signal_to_noise(between(heard("22050", "9000"), 0.1, 0.9), 9000), 80);
    EXPECT_LT(peak(between(heard("96000", "40000"), 0.1, 0.9)), 1e-4);
}

TEST(Decode, ABadFileGivesSilenceAndOneMessageThatNamesTheCause) {
    const auto patched = [](int at, int size, const std::string& bytes) {
        return "{ head -c " + std::to_string(at) + " in.wav; printf '" + bytes + "'; tail -c +" +
               std::to_string(at + size + 1) + " in.wav; } >out";
    };
    for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
             {patched(22, 2, "\\0\\0"), "it has 0 channels, and must have 1 to 8"},
             {"tone 8000 9 -t wav out", "it has 9 channels, and must have 1 to 8"},
             {patched(24, 4, "\\1\\0\\0\\0"),
              "its sample rate is 1 Hz, and must be 1000 to 384000"},
             {"tone 8000 1 -e gsm -t wav out",
              "its encoding (0x31) is not PCM, float, A-law, mu-law or ADPCM; save it as PCM"},
             {"sox in.wav -t wav out trim 0 0", "it holds no sound"},
             {"head -c 30 in.wav >out", "its WAV header is damaged or cut off"},
             {"head -c 44 in.wav >out", "it is cut off or damaged after its header"},
             {"oggenc in.wav; head -c 200 in.ogg >out",
              "its Ogg Vorbis header is damaged or cut off"},
             {"oggenc in.wav; sed s/Xiph/Xipf/ in.ogg >out",
              "its Ogg Vorbis header is damaged or cut off"},
             {"flac in.wav; head -c 20 in.flac >out", "its FLAC header is damaged or cut off"},
             {"{ printf ID3; head -c 60000000 /dev/zero; } >out", "no MP3 sound is found in it"},
         }) {
        const auto bytes = made_by(script);
        Mixer mixer;
        for (const Role role : {Role::effect, Role::music, Role::effect})
            play(mixer, {"bad", bytes}, role);
        EXPECT_EQ(peak(rendered(mixer, 0.1)), 0);
        EXPECT_THAT(mixer.take_problems(), ElementsAre("bad: cannot be played: " + cause));
    }
}

TEST(Decode, AFileThatIsCutOffPlaysAsFarAsItGoesWithOneMessage) {
    const std::string noise = "sox -R -r 44100 -n -b 16 a.wav synth 3 noise vol 0.5;";
    for (const char* encode : {"cp a.wav b", "sox a.wav -e ms-adpcm -t wav b", "oggenc a.wav -o b",
                               "flac a.wav -o b", "lame a.wav b"}) {
        const auto bytes = made_by(noise + encode + "; head -c $(($(wc -c <b) * 2 / 3)) b >out");
        for (const Role role : {Role::effect, Role::music}) {
            Mixer mixer;
            play(mixer, {"cut", bytes}, role);
            EXPECT_GT(peak(between(rendered(mixer, 5), 1, 1.1)), 0.2) << encode;
            EXPECT_THAT(mixer.take_problems(),
                        ElementsAre("cut: it is cut off or damaged, and plays as far as it goes"));
            rendered(mixer, 3);
            EXPECT_THAT(mixer.take_problems(), IsEmpty());
        }
    }
}

TEST(Decode, OnlyMusicMayLastOverAMinute) {
    const auto bytes = made_by("sox -r 8000 -n -b 16 -t flac out synth 61 sine 1000");
    EXPECT_THAT(hear({"long", bytes}, Role::effect).problems,
                ElementsAre("long: cannot be played: an effect lasts up to 60 seconds; load this "
                            "as music"));
    EXPECT_NEAR(pitch(between(hear({"long", bytes}, Role::music).sound, 0.1, 0.9)), 1000, 1);
}

} // namespace
} // namespace tama::test

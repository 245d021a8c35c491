#include "audio/limiter.hpp"
#include "audio/listening.hpp"
#include "audio/tune_player.hpp"
#include "platform/files.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <tama/content.hpp>

#include <gmock/gmock.h>

namespace tama::test {
namespace {

/// A step lasts 0.1 s, and a bar has four. `patterns` starts on line 6.
Tune tune_with(const std::string& patterns, const std::string& voice = "") {
    const auto text = "tempo = 150\nbar = 4\norder = ['a']\n"
                      "voices.v = { wave = 'sine', sustain = 1, release = 0" +
                      voice +
                      " }\n"
                      "voices.d = { wave = 'drums' }\n" +
                      patterns;
    return read_tune(parse_data({"t.toml", text}));
}

std::vector<Stereo> played(const Tune& tune, double seconds) {
    std::vector<Stereo> sound(frames_in(seconds));
    TunePlayer player;
    player.start(&tune);
    player.read(sound);
    return sound;
}

/// The MIDI number heard in each step; 0 for silence.
std::vector<long> heard(const Tune& tune, int steps) {
    const auto sound = played(tune, steps * 0.1 + 0.01);
    std::vector<long> keys;
    for (int step = 0; step < steps; ++step) {
        const auto middle = between(sound, step * 0.1 + 0.01, step * 0.1 + 0.08);
        keys.push_back(peak(middle) < 1e-6 ? 0
                                           : std::lround(69 + 12 * std::log2(pitch(middle) / 440)));
    }
    return keys;
}

using testing::ElementsAre;

TEST(Tune, PlaysNotesHoldsAndRestsAndLoops) {
    EXPECT_THAT(heard(tune_with("patterns.a.v = 'c4 F#4:2 . | bb4 - B♭5 cb4'"), 10),
                ElementsAre(60, 66, 66, 0, 70, 70, 82, 59, 60, 66));
}

TEST(Tune, PlaysTheIntroOnceAndTransposesALikePattern) {
    EXPECT_THAT(heard(tune_with("intro = ['First']\n[patterns.first]\nv = 'c4 e4'\n"
                                "[patterns.a]\nlike = 'first'\ntranspose = 2"),
                      6),
                ElementsAre(60, 64, 62, 66, 62, 66));
}

TEST(Tune, AShortPartRepeatsWithinItsPattern) {
    EXPECT_THAT(heard(tune_with("patterns.a = { v = 'c4 d4', d = ['.:4', '.:4'] }"), 6),
                ElementsAre(60, 62, 60, 62, 60, 62));
}

TEST(Tune, AChordSoundsTogetherOrAsAnArpeggio) {
    const std::string chord = "patterns.a.v = 'a4+e5+a5:4 .:4'";
    const auto sound = played(tune_with(chord), 0.3);
    for (const double hz : {440.0, 659.26, 880.0}) EXPECT_NEAR(strength(sound, hz), 0.5, 0.03);
    EXPECT_THAT(heard(tune_with(chord, ", arpeggio = 1"), 5), ElementsAre(69, 76, 81, 69, 0));
}

TEST(Tune, EachDrumSoundsAndTheKickIsLow) {
    for (const std::string drum : {"k", "s", "h", "o", "t", "c"}) {
        const auto sound = played(tune_with("patterns.a.d = '" + drum + ":4'"), 0.1);
        EXPECT_GT(peak(sound), 0.1) << drum;
        EXPECT_EQ(strength(sound, 80) > 0.1, drum == "k") << drum;
    }
}

TEST(Tune, AnEchoComesADottedEighthLater) {
    const auto sound = played(tune_with("patterns.a.v = 'a4 .:15'", ", echo = 0.5"), 0.5);
    EXPECT_LT(peak(between(sound, 0.11, 0.29)), 1e-6);
    EXPECT_NEAR(peak(between(sound, 0.31, 0.38)), 0.25, 0.02);
}

TEST(Tune, ErrorsGiveLineAndCause) {
    for (const auto& [patterns, message] :
         std::initializer_list<std::pair<std::string, std::string>>{
             {"patterns.a.v = [\n'c4:4',\n'c4 h4']",
              "8: in bar 2, \"h4\" is not a note such as c4, f#3 or bb5"},
             {"patterns.a.v = 'c4:4 | c4:3'", "6: in bar 2, there are 3 steps, and a bar has 4"},
             {"patterns.a.v = 'c4+'", "6: in bar 1, \"c4+\" is not a note such as c4, f#3 or bb5"},
             {"patterns.a.v = 'c4:0'",
              "6: in bar 1, \"c4:0\" needs a whole number of steps after its colon"},
             {"patterns.a.v = 'c4 .:2147483647'",
              "6: in bar 1, the part grows longer than 65536 steps"},
             {"patterns.a.v = '. -'",
              "6: in bar 1, \"-\" holds a note, but none is sounding; a rest is \".\""},
             {"patterns.a.d = 'c4'", "6: in bar 1, \"c4\" is not a drum: k, s, h, o, t or c"},
             {"patterns.a.x = 'c4'", "6: there is no voice \"x\""},
             {"patterns.b.v = 'c4'", "3: there is no pattern \"a\""},
             {"patterns.a.like = 'a'", "6: there is no pattern \"a\" above this one"},
             {"[patterns.a]\nv = ''", "6: this pattern has no notes or rests"},
             {"[patterns.a]\nv = 'c4:4'\nd = 'k:3'",
              "8: d has 3 steps, which do not repeat evenly in the pattern's 4"},
         }) {
        const std::string& text = patterns;
        EXPECT_EQ(error_of([&] { tune_with(text); }), "t.toml:" + message);
    }
}

TEST(Tune, TheManualsExamplePlays) {
    const auto manual = read_file(source_path("docs/sound.md"));
    const auto start = manual.find("```toml\n") + 8;
    const auto example = manual.substr(start, manual.find("```", start) - start);
    EXPECT_GT(peak(played(read_tune(parse_data({"example", example})), 1)), 0.2);
}

class ShippedTune : public testing::TestWithParam<const char*> {};

TEST_P(ShippedTune, LastsAboutAMinuteAtAnEvenLevel) {
    const auto text = read_file(source_path(std::string{"games/"} + GetParam() + ".toml"));
    const Tune tune = read_tune(parse_data({GetParam(), text}));
    double intro = 0;
    double loop = 0;
    for (std::size_t place = 0; place < tune.order.size(); ++place)
        (place < tune.loop_start ? intro : loop) +=
            tune.patterns[tune.order[place]].steps * tune.step_seconds();
    EXPECT_GE(loop, 40);
    EXPECT_LE(loop, 70);

    double energy = 0;
    float most = 0;
    const auto sound = played(tune, intro + loop);
    for (const Stereo frame : sound) {
        energy += frame.left * frame.left;
        most = std::max(most, std::abs(frame.left));
    }
    EXPECT_LT(most, Limiter::ceiling);
    EXPECT_NEAR(10 * std::log10(energy / static_cast<double>(sound.size())), -18, 1.5);
}

INSTANTIATE_TEST_SUITE_P(Games, ShippedTune,
                         testing::Values("breakout/assets/theme", "danmaku/assets/music/title",
                                         "danmaku/assets/music/stage1",
                                         "danmaku/assets/music/stage2",
                                         "danmaku/assets/music/stage3", "danmaku/assets/music/boss",
                                         "danmaku/assets/music/ending"));

} // namespace
} // namespace tama::test

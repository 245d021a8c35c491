#include "audio/tune_player.hpp"

#include <limits>

namespace tama {
namespace {

constexpr std::size_t longest_echo = sample_rate;

struct DrumLayer {
    Drum drum;
    Synth synth;
    float low_cut = 0;
};

constexpr std::array drum_kit{
    DrumLayer{Drum::kick, {Wave::sine, 330, 60, 0.05F, 0.6F, 0.0005F}},
    DrumLayer{Drum::kick, {Wave::sine, 92, 34, 0.26F, 1.0F, 0.004F}},
    DrumLayer{Drum::snare, {Wave::triangle, 230, 130, 0.13F, 0.6F, 0.0005F}},
    DrumLayer{Drum::snare, {Wave::noise, 900, 600, 0.22F, 0.65F, 0.0005F}, 700},
    DrumLayer{Drum::hat, {Wave::noise, 3000, 0, 0.06F, 0.5F, 0.0005F}, 7000},
    DrumLayer{Drum::open_hat, {Wave::noise, 3000, 0, 0.28F, 0.42F, 0.001F}, 7000},
    DrumLayer{Drum::tom, {Wave::triangle, 190, 70, 0.28F, 0.9F, 0.001F}},
    DrumLayer{Drum::crash, {Wave::noise, 2000, 1100, 1.5F, 0.4F, 0.002F}, 3500},
};

} // namespace

float TunePlayer::Tone::envelope(int frames) const {
    // No edge is quicker than the control rate, so nothing clicks.
    constexpr float quickest = static_cast<float>(control_frames) / sample_rate;
    const float down = static_cast<float>(std::min(frames, held)) / sample_rate;
    const float up = static_cast<float>(std::max(frames - held, 0)) / sample_rate;
    const float rise = std::min(down / std::max(voice->attack, quickest), 1.0F);
    const float fallen =
        3 * std::max(down - voice->attack, 0.0F) / std::max(voice->decay, quickest);
    const float body = voice->sustain + (1 - voice->sustain) * std::exp(-std::min(fallen, 20.0F));
    const float tail = std::max(1 - up / std::max(voice->release, quickest), 0.0F);
    return rise * body * tail * tail;
}

void TunePlayer::Tone::mix(std::span<Stereo> out, std::span<Stereo> echo) {
    const Stereo gain = panned(voice->volume, voice->pan);
    const float share = filter_share(voice->cutoff);
    for (std::size_t i = 0; i < out.size(); ++i, ++age) {
        if (age % control_frames == 0) {
            if (age > held && envelope(age) == 0) {
                voice = nullptr;
                return;
            }
            slope = (envelope(age + control_frames) - level) / control_frames;
            const float seconds = static_cast<float>(age) / sample_rate;
            const float depth = voice->vibrato * std::clamp(seconds * 4 - 0.6F, 0.0F, 1.0F);
            oscillator.set_pitch(depth > 0 ? hz * std::exp2(depth * wobble(seconds, 5.5F) / 12)
                                           : hz);
        }
        level += slope;
        dulled += (oscillator.next() - dulled) * share;
        out[i].add(gain, dulled * level);
        echo[i].add(gain, dulled * level * voice->echo);
    }
}

TunePlayer::TunePlayer() { echo_.reserve(longest_echo); }

void TunePlayer::start(const Tune* tune) {
    tune_ = tune;
    place_ = 0;
    step_ = 0;
    until_step_ = 0;
    seed_ = 0;
    tones_.fill({});
    drums_.fill({});
    const auto dotted_eighth = static_cast<std::size_t>(0.75F * 60 / tune->tempo * sample_rate);
    echo_.assign(std::min(dotted_eighth, longest_echo), {});
    echo_at_ = 0;
    echo_dulled_ = {};
}

std::size_t TunePlayer::read(std::span<Stereo> out) {
    for (auto rest = out; !rest.empty();) {
        if (until_step_ <= 0) begin_step();
        const auto count =
            std::min({rest.size(), piece_frames, static_cast<std::size_t>(std::ceil(until_step_))});
        mix_piece(rest.first(count));
        until_step_ -= static_cast<double>(count);
        rest = rest.subspan(count);
    }
    return out.size();
}

void TunePlayer::mix_piece(std::span<Stereo> out) {
    std::array<Stereo, piece_frames> dry{};
    std::array<Stereo, piece_frames> sent{};
    const auto piece = std::span{dry}.first(out.size());
    for (Tone& tone : tones_)
        if (tone.voice != nullptr) tone.mix(piece, sent);
    for (Effect& drum : drums_) drum.mix(piece);

    // Keeps a dying echo out of the denormal numbers, on which some processors crawl.
    constexpr float floor = 1e-12F;
    for (std::size_t i = 0; i < out.size(); ++i) {
        Stereo& stored = echo_[echo_at_];
        if (++echo_at_ == echo_.size()) echo_at_ = 0;
        echo_dulled_.add({stored.left - echo_dulled_.left, stored.right - echo_dulled_.right},
                         0.35F);
        // Each return is duller than the last, and leans to the other side.
        stored = {sent[i].left + 0.4F * echo_dulled_.right + floor,
                  0.4F * (sent[i].right + 2 * echo_dulled_.left) + floor};
        piece[i].add(echo_dulled_, 1);
        out[i].add(piece[i], tune_->volume);
    }
}

void TunePlayer::begin_step() {
    const Tune::Pattern& pattern = tune_->patterns[tune_->order[place_]];
    for (std::size_t voice = 0; voice < tune_->voices.size(); ++voice) {
        if (!pattern.parts[voice]) continue;
        const Tune::Part& part = tune_->parts[*pattern.parts[voice]];
        const int step = step_ % part.steps;
        const auto next = std::ranges::upper_bound(part.notes, step, {}, &Tune::Note::start);
        if (next == part.notes.begin()) continue;
        const Tune::Note& note = *std::prev(next);
        play(tune_->voices[voice], note, step - note.start, pattern.transpose);
    }
    until_step_ += tune_->step_seconds() * sample_rate;
    if (++step_ < pattern.steps) return;
    step_ = 0;
    if (++place_ == tune_->order.size()) place_ = tune_->loop_start;
}

void TunePlayer::play(const Tune::Voice& voice, const Tune::Note& note, int steps_in,
                      int transpose) {
    if (voice.arpeggio > 0 && !voice.drums) {
        if (steps_in >= note.steps || steps_in % voice.arpeggio != 0) return;
        sound(voice, note.keys[steps_in / voice.arpeggio % note.count] + transpose,
              std::min(voice.arpeggio, note.steps - steps_in));
        return;
    }
    if (steps_in != 0) return;
    for (const int key : std::span{note.keys}.first(note.count)) {
        if (voice.drums) {
            strike(voice, static_cast<Drum>(key));
        } else {
            sound(voice, key + transpose, note.steps);
        }
    }
}

void TunePlayer::sound(const Tune::Voice& voice, int key, int steps) {
    // A free place, or else the note that is furthest past its end.
    Tone& tone = *std::ranges::max_element(tones_, {}, [](const Tone& other) {
        return other.voice == nullptr ? std::numeric_limits<int>::max() : other.age - other.held;
    });
    // Letting go a little early parts a note from the next one of the same pitch.
    const double seconds = tune_->step_seconds() * (steps - 0.15);
    tone = {.voice = &voice,
            .oscillator = Oscillator{voice.wave, ++seed_},
            .hz = 440 * std::exp2(static_cast<float>(key - 69) / 12),
            .held = static_cast<int>(std::min(seconds, 3600.0) * sample_rate)};
}

void TunePlayer::strike(const Tune::Voice& voice, Drum drum) {
    for (const DrumLayer& layer : drum_kit) {
        if (layer.drum != drum) continue;
        *std::ranges::min_element(drums_, {}, &Effect::remaining) =
            Effect{layer.synth, panned(voice.volume, voice.pan), ++seed_, {true, layer.low_cut}};
    }
}

} // namespace tama

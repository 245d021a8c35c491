// The game leaves orders, and `render` takes them and mixes. The speaker may call that on another
// thread, so each holds a lock, only to copy a few values.
#include "audio/device/mixer.hpp"

#include "audio/desk.hpp"
#include "audio/device/speaker.hpp"
#include "audio/sound_data.hpp"

#include <tama/error.hpp>

#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace tama {
namespace {

/// False for a NaN, which a game's arithmetic may hand us.
bool is_audible(const Cue& cue) { return cue.sound && cue.volume > 0; }

float gain_of(int per_cent) {
    const float share = static_cast<float>(std::clamp(per_cent, 0, 100)) / 100;
    return share * share;
}

struct Orders {
    std::array<Desk::Shot, 48> shots{};
    std::size_t count = 0;
    Desk::Controls controls;
};

/// A sound file, opened for each role that it has been played in.
struct OpenedFile {
    std::string name;
    std::array<bool, 2> tried{}; ///< by role
    std::optional<Clip> effect;
    std::unique_ptr<Source> music;
    bool reported = false;

    const char* fault() const {
        const char* as_effect = effect ? effect->source().fault() : nullptr;
        return as_effect == nullptr && music ? music->fault() : as_effect;
    }
};

} // namespace

struct Mixer::State {
    OpenedFile& opened(std::uint64_t id, const Recording& recording, Recording::Role role) {
        OpenedFile& file = files[id];
        if (std::exchange(file.tried[static_cast<std::size_t>(role)], true)) return file;
        file.name = recording.file.name;
        try {
            auto source = recording.open(recording.file, role);
            if (role == Recording::Role::effect) {
                file.effect.emplace(std::move(source));
            } else {
                file.music = std::move(source);
            }
        } catch (const Error& error) {
            if (!std::exchange(file.reported, true)) problems.emplace_back(error.what());
        }
        return file;
    }

    const Tune* kept_tune(const MusicData& music) {
        auto kept = std::ranges::find(tunes, music.id, &MusicData::id);
        if (kept == tunes.end()) kept = tunes.insert(kept, music);
        return std::get<WrittenTune>(kept->source).tune.get();
    }

    // The game's. Nothing is removed, so orders may point into them.
    std::map<std::uint64_t, OpenedFile> files;
    std::vector<MusicData> tunes;
    std::unique_ptr<Source> tune_player;
    std::optional<std::uint64_t> music_id;
    std::vector<std::string> problems;

    std::mutex mutex;
    Orders orders;

    Desk desk; ///< only `render` touches it
    std::unique_ptr<Speaker> speaker;
};

Mixer::Mixer() : state_(std::make_unique<State>()) { state_->tunes.reserve(64); }

// While the speaker still calls `render`, `state_` must be whole.
Mixer::~Mixer() { state_->speaker.reset(); }

void Mixer::open() {
    if (state_->speaker) return;
    state_->speaker = open_speaker([this](std::span<Stereo> out) { render(out); });
}

void Mixer::play(std::span<const Cue> cues) {
    Orders& orders = state_->orders;
    for (const Cue& cue : cues) {
        if (!is_audible(cue)) continue;
        const float pan = std::isnan(cue.pan) ? 0 : std::clamp(cue.pan, -1.0F, 1.0F);
        Desk::Shot shot{.id = cue.sound->id, .gain = panned(std::min(cue.volume, 1.0F), pan)};
        if (const auto* recording = std::get_if<Recording>(&cue.sound->source)) {
            auto& clip = state_->opened(shot.id, *recording, Recording::Role::effect).effect;
            if (!clip) continue;
            shot.clip = &*clip;
        } else {
            shot.synth = std::get<Synth>(cue.sound->source);
        }
        const std::scoped_lock lock{state_->mutex};
        if (orders.count < orders.shots.size()) orders.shots[orders.count++] = shot;
    }
    if (state_->speaker && !state_->speaker->is_listening()) {
        const std::scoped_lock lock{state_->mutex};
        orders.count = 0;
    }
}

void Mixer::set_music(Music music, bool paused) {
    Desk::Controls controls = state_->orders.controls; // only this thread changes them
    controls.paused = paused;
    const auto id = music ? std::optional{music->id} : std::nullopt;
    if (std::exchange(state_->music_id, id) != id) {
        ++controls.piece;
        controls.music = nullptr;
        controls.tune = nullptr;
        if (const auto* written = music ? std::get_if<WrittenTune>(&music->source) : nullptr) {
            if (!state_->tune_player) state_->tune_player = written->make_player();
            controls.music = state_->tune_player.get();
            controls.tune = state_->kept_tune(*music);
        } else if (music) {
            const auto& recording = std::get<Recording>(music->source);
            controls.music = state_->opened(*id, recording, Recording::Role::music).music.get();
        }
    }
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls = controls;
}

void Mixer::pause_music() {
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls.paused = true;
}

void Mixer::set_volumes(int sound, int music, bool mute) {
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls.sound_gain = mute ? 0 : gain_of(sound);
    state_->orders.controls.music_gain = mute ? 0 : gain_of(music);
}

std::vector<std::string> Mixer::take_problems() {
    for (auto& [id, file] : state_->files) {
        const char* fault = file.fault();
        if (fault != nullptr && !std::exchange(file.reported, true))
            state_->problems.emplace_back(Error({file.name}, fault).what());
    }
    return std::exchange(state_->problems, {});
}

void Mixer::render(std::span<Stereo> out) {
    std::unique_lock lock{state_->mutex};
    const Orders orders = state_->orders;
    state_->orders.count = 0;
    lock.unlock();
    for (std::size_t i = 0; i < orders.count; ++i) state_->desk.start(orders.shots[i]);
    state_->desk.render(out, orders.controls);
}

} // namespace tama

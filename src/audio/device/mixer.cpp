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

/// Within its limits, and with a NaN made harmless.
float limited(float value, float low, float high, float otherwise) {
    return std::isnan(value) ? otherwise : std::clamp(value, low, high);
}

Stereo cue_gain(const Cue& cue) {
    return panned(limited(cue.volume, 0, 1, 0), limited(cue.pan, -1, 1, 0));
}
float cue_pitch(const Cue& cue) { return limited(cue.pitch, 0.125F, 8, 1); }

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
    std::vector<std::unique_ptr<Source>> loops; ///< by place; null if it would not open
    bool reported = false;

    const char* fault() const {
        const Source* as_effect = effect ? &effect->source() : nullptr;
        const Source* as_loop = loops.empty() ? nullptr : loops.front().get();
        for (const Source* source : {as_effect, as_loop, static_cast<const Source*>(music.get())}) {
            if (source != nullptr && source->fault() != nullptr) return source->fault();
        }
        return nullptr;
    }
};

} // namespace

struct Mixer::State {
    std::unique_ptr<Source> open(OpenedFile& file, const Recording& recording,
                                 Recording::Role role) {
        file.name = recording.file.name;
        try {
            return recording.open(recording.file, role, recording.loop);
        } catch (const Error& error) {
            if (!std::exchange(file.reported, true)) problems.emplace_back(error.what());
            return nullptr;
        }
    }

    OpenedFile& opened(std::uint64_t id, const Recording& recording, Recording::Role role) {
        OpenedFile& file = files[id];
        if (std::exchange(file.tried[static_cast<std::size_t>(role)], true)) return file;
        auto source = open(file, recording, role);
        if (role == Recording::Role::music) {
            file.music = std::move(source);
        } else if (source) {
            file.effect.emplace(std::move(source));
        }
        return file;
    }

    /// A loop is decoded as music is, which leaves no seam.
    Source* loop_source(std::uint64_t id, const Recording& recording, std::size_t place) {
        OpenedFile& file = files[id];
        while (file.loops.size() <= place)
            file.loops.push_back(open(file, recording, Recording::Role::music));
        return file.loops[place].get();
    }

    const Tune* kept_tune(const MusicData& music) {
        for (const auto& [id, tune] : tunes)
            if (id == music.id) return tune.get();
        return tunes.emplace_back(music.id, std::get<WrittenTune>(music.source).tune).second.get();
    }

    // The game's. Nothing is removed, so orders may point into them.
    std::map<std::uint64_t, OpenedFile> files;
    std::vector<std::pair<std::uint64_t, std::shared_ptr<const Tune>>> tunes; ///< by id
    std::array<std::unique_ptr<Source>, 2> tune_players;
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
        Desk::Shot shot{.id = cue.sound->id, .gain = cue_gain(cue), .pitch = cue_pitch(cue)};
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
    MusicOrder order = state_->orders.controls.music; // only this thread changes it
    const auto id = music ? std::optional{music->id} : std::nullopt;
    if (std::exchange(state_->music_id, id) != id) {
        order = {.piece = order.piece + 1,
                 .fade_in = music ? music->fade_in : 0,
                 .fade_out = music ? music->fade_out : 0};
        if (const auto* written = music ? std::get_if<WrittenTune>(&music->source) : nullptr) {
            auto& players = state_->tune_players;
            if (!players[0]) players = {written->make_player(), written->make_player()};
            order.music = players[0].get();
            order.spare = players[1].get();
            order.tune = state_->kept_tune(*music);
        } else if (music) {
            const auto& recording = std::get<Recording>(music->source);
            order.music = state_->opened(*id, recording, Recording::Role::music).music.get();
        }
    }
    order.paused = paused;
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls.music = order;
}

void Mixer::set_loops(std::span<const Cue> loops) {
    if (loops.empty() && state_->orders.controls.loop_count == 0) return;
    Desk::Controls controls = state_->orders.controls;
    controls.loop_count = 0;
    controls.loops_paused = false;
    for (const Cue& loop : loops.first(std::min(loops.size(), Loops::most))) {
        LoopOrder order{.id = loop.sound->id, .gain = cue_gain(loop), .pitch = cue_pitch(loop)};
        order.place = static_cast<int>(std::ranges::count(
            std::span{controls.loops}.first(controls.loop_count), order.id, &LoopOrder::id));
        if (const auto* recording = std::get_if<Recording>(&loop.sound->source)) {
            order.source = state_->loop_source(order.id, *recording, order.place);
            if (order.source == nullptr) continue;
        } else {
            order.synth = std::get<Synth>(loop.sound->source);
        }
        controls.loops[controls.loop_count++] = order;
    }
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls = controls;
}

void Mixer::pause_loops() {
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls.loops_paused = true;
}

void Mixer::pause_music() {
    pause_loops();
    const std::scoped_lock lock{state_->mutex};
    state_->orders.controls.music.paused = true;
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

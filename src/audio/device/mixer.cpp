// Three threads meet here. The game's leaves orders; the device's takes them and mixes; a third
// opens the device and decodes files. Each holds the lock only to copy a few values.
#include "audio/device/mixer.hpp"

#include "audio/desk.hpp"
#include "audio/device/speaker.hpp"
#include "audio/sound_data.hpp"

#include <pthread.h>

#include <condition_variable>
#include <csignal>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace tama {
namespace {

/// Our own copy of a WAV or Ogg file.
struct Recording {
    explicit Recording(File file) : name(file.name), bytes(file.bytes) {}
    File file() const { return {name, bytes}; }

    const std::string name;
    const std::string bytes;
    bool is_effect = false; ///< and so `clip` has been ordered
    bool reported = false;
    Clip clip;
};

/// False for a NaN, which a game's arithmetic may hand us.
bool is_audible(const Cue& cue) { return cue.sound && cue.volume > 0; }

float gain_of(int per_cent) {
    const float share = static_cast<float>(std::clamp(per_cent, 0, 100)) / 100;
    return share * share;
}

/// Leaves signals to the game's thread; the device's threads inherit this.
void block_outside_signals() {
    sigset_t signals;
    sigfillset(&signals);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
        sigdelset(&signals, fault);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

} // namespace

class Mixer::Engine {
public:
    Engine() { tunes_.reserve(64); }
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    ~Engine() {
        tell_loader([&] { closing_ = true; });
        if (loader_.joinable()) loader_.join();
    }

    void open() {
        if (status != Status::closed) return;
        status = Status::opening;
        // SDL would take Ctrl-C for itself, and in a terminal nobody reads its events.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        loader_ = std::thread{[this] {
            run_loader();
            SDL_TLSCleanup(); // its error text, which SDL frees only for threads of its own
        }};
    }

    void play(const Cue& cue) {
        const float pan = std::isnan(cue.pan) ? 0 : std::clamp(cue.pan, -1.0F, 1.0F);
        Desk::Shot shot{.id = cue.sound->id, .gain = panned(std::min(cue.volume, 1.0F), pan)};
        if (const auto* synth = std::get_if<Synth>(&cue.sound->source)) {
            shot.synth = *synth;
        } else {
            Recording& recording = recording_of(shot.id, std::get<File>(cue.sound->source));
            if (!std::exchange(recording.is_effect, true))
                tell_loader([&] { to_decode_.push_back(&recording); });
            shot.clip = &recording.clip;
        }
        const std::scoped_lock lock{mutex_};
        if (orders_.count < orders_.shots.size()) orders_.shots[orders_.count++] = shot;
    }

    void set_music(Music music, bool paused) {
        const auto id = music ? std::optional{music->id} : std::nullopt;
        const bool changed = std::exchange(music_id_, id) != id;
        if (!changed && paused == orders_.controls.paused) return;

        const auto* file = music ? std::get_if<File>(&music->source) : nullptr;
        Recording* stream = file != nullptr ? &recording_of(*id, *file) : nullptr;
        const Tune* tune = music && file == nullptr ? kept_tune(*music) : nullptr;
        tell_loader([&] {
            stream_ = stream;
            orders_.controls.tune = tune;
            orders_.controls.piece += changed ? 1 : 0;
            orders_.controls.paused = paused;
        });
    }

    void pause_music() {
        if (!orders_.controls.paused) tell_loader([&] { orders_.controls.paused = true; });
    }

    void set_gains(float sound, float music) {
        const std::scoped_lock lock{mutex_};
        orders_.controls.sound_gain = sound;
        orders_.controls.music_gain = music;
    }

    std::vector<std::string> take_problems() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(problems_, {});
    }

    std::atomic<Status> status = Status::closed;

private:
    struct Orders {
        std::array<Desk::Shot, 48> shots{};
        std::size_t count = 0;
        Desk::Controls controls;
    };

    Recording& recording_of(std::uint64_t id, File file) {
        return recordings_.try_emplace(id, file).first->second;
    }

    const Tune* kept_tune(const MusicData& music) {
        auto kept = std::ranges::find(tunes_, music.id, &MusicData::id);
        if (kept == tunes_.end()) kept = tunes_.insert(kept, music);
        return std::get<std::shared_ptr<const Tune>>(kept->source).get();
    }

    template <class Change>
    void tell_loader(Change change) {
        {
            const std::scoped_lock lock{mutex_};
            change();
            news_ = true;
        }
        wake_.notify_one();
    }

    void finish(std::span<Stereo> frames) {
        std::unique_lock lock{mutex_};
        const Orders orders = orders_;
        orders_.count = 0;
        lock.unlock();
        for (std::size_t i = 0; i < orders.count; ++i) desk_.start(orders.shots[i]);
        desk_.render(frames, orders.controls);
    }

    void run_loader() {
        block_outside_signals();
        Speaker speaker{[this](std::span<Stereo> frames) { finish(frames); }};
        status = speaker.is_open() ? Status::playing : Status::no_device;
        for (unsigned piece = 0; speaker.is_open();) {
            std::unique_lock lock{mutex_};
            wake_.wait(lock, [&] { return std::exchange(news_, false); });
            if (closing_) return;
            const auto to_decode = std::exchange(to_decode_, {});
            const Desk::Controls controls = orders_.controls;
            Recording* stream = stream_;
            lock.unlock();

            if (std::exchange(piece, controls.piece) != controls.piece) {
                speaker.stop();
                if (stream != nullptr) attempt(*stream, [&] { speaker.loop(stream->file()); });
            }
            speaker.pause(controls.paused);
            for (Recording* effect : to_decode) {
                attempt(*effect, [&] { effect->clip.frames = speaker.decode(effect->file()); });
                effect->clip.ready = true;
            }
        }
    }

    template <class Work>
    void attempt(Recording& recording, Work work) {
        try {
            work();
        } catch (const Error& error) {
            const std::scoped_lock lock{mutex_};
            if (!std::exchange(recording.reported, true)) problems_.emplace_back(error.what());
        }
    }

    // The game's thread owns these. Nothing is removed, so the others may point into them.
    std::map<std::uint64_t, Recording> recordings_;
    std::vector<MusicData> tunes_;
    std::optional<std::uint64_t> music_id_;

    std::mutex mutex_;
    std::condition_variable wake_;
    Orders orders_;
    std::vector<Recording*> to_decode_;
    Recording* stream_ = nullptr;
    std::vector<std::string> problems_;
    bool news_ = false;
    bool closing_ = false;

    Desk desk_; ///< the device's thread owns it
    std::thread loader_;
};

Mixer::Mixer() : engine_(std::make_unique<Engine>()) {}
Mixer::~Mixer() = default;

void Mixer::open() { engine_->open(); }

void Mixer::play(std::span<const Cue> cues) {
    if (status() == Status::no_device) return;
    for (const Cue& cue : cues)
        if (is_audible(cue)) engine_->play(cue);
}

void Mixer::set_music(Music music, bool paused) {
    if (status() != Status::no_device) engine_->set_music(music, paused);
}

void Mixer::pause_music() { engine_->pause_music(); }

void Mixer::set_volumes(int sound, int music, bool mute) {
    engine_->set_gains(mute ? 0 : gain_of(sound), mute ? 0 : gain_of(music));
}

std::vector<std::string> Mixer::take_problems() { return engine_->take_problems(); }

Mixer::Status Mixer::status() const { return engine_->status; }

} // namespace tama

// The speaker of Linux (PulseAudio, which PipeWire also speaks, or else ALSA) and of Windows
// (WASAPI). miniaudio finds their libraries at run time.
#include "audio/device/speaker.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

// Static, so only what we call is compiled, and a game may link a miniaudio of its own.
#define MINIAUDIO_IMPLEMENTATION
#define MA_API [[maybe_unused]] static
#define MA_NO_DECODING
#define MA_NO_ENCODING
#define MA_NO_ENGINE
#define MA_NO_GENERATION
#define MA_NO_NODE_GRAPH
#define MA_NO_RESOURCE_MANAGER
#define MA_NO_AVX2
#define MA_NO_NEON
#define MA_ENABLE_ONLY_SPECIFIC_BACKENDS
#define MA_ENABLE_ALSA
#define MA_ENABLE_PULSEAUDIO
#define MA_ENABLE_WASAPI
// It asserts that a device which is being stopped has not just been unplugged.
#define MA_ASSERT(condition) static_cast<void>(0)
#include <miniaudio.h>

#ifndef _WIN32
#include <dlfcn.h>
#include <pthread.h>

#include <csignal>
#endif

namespace tama {
namespace {

using namespace std::chrono_literals;

#ifdef _WIN32
constexpr std::array backends{ma_backend_wasapi};

void prepare_device_thread() {}
bool first_backend_answers() { return true; }
#else
constexpr std::array backends{ma_backend_pulseaudio, ma_backend_alsa};

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

void prepare_device_thread() {
    // Signals are left to the game's thread; the device's threads inherit this.
    sigset_t signals;
    sigfillset(&signals);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
        sigdelset(&signals, fault);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);

    // ALSA prints a dozen lines about each card that it does not find, over a terminal game.
    void* alsa = dlopen("libasound.so.2", RTLD_NOW);
    void* set_handler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set_handler != nullptr)
        reinterpret_cast<int (*)(decltype(ignore_alsa_error)*)>(set_handler)(ignore_alsa_error);
}

/// miniaudio leaks 20 kB whenever PulseAudio refuses it, and we try again for as long as we run.
bool first_backend_answers() {
    static void* const pulse = dlopen("libpulse.so.0", RTLD_NOW);
    if (pulse == nullptr) return false;
    const auto call = []<class Function>(Function /*type*/, const char* name, auto... arguments) {
        return reinterpret_cast<Function>(dlsym(pulse, name))(arguments...);
    };
    auto* loop = call(ma_pa_mainloop_new_proc{}, "pa_mainloop_new");
    if (loop == nullptr) return false;
    auto* context = call(ma_pa_context_new_proc{}, "pa_context_new",
                         call(ma_pa_mainloop_get_api_proc{}, "pa_mainloop_get_api", loop), "tama");
    bool answers = false;
    if (context != nullptr) {
        const auto state = [&] {
            return call(ma_pa_context_get_state_proc{}, "pa_context_get_state", context);
        };
        int status = call(ma_pa_context_connect_proc{}, "pa_context_connect", context, nullptr,
                          MA_PA_CONTEXT_NOAUTOSPAWN, nullptr);
        while (status >= 0 && state() < MA_PA_CONTEXT_READY) {
            status = call(ma_pa_mainloop_iterate_proc{}, "pa_mainloop_iterate", loop, 1, nullptr);
        }
        answers = state() == MA_PA_CONTEXT_READY;
        call(ma_pa_context_disconnect_proc{}, "pa_context_disconnect", context);
        call(ma_pa_context_unref_proc{}, "pa_context_unref", context);
    }
    call(ma_pa_mainloop_free_proc{}, "pa_mainloop_free", loop);
    return answers;
}
#endif

/// Keeps a device playing, on a thread of its own, as any call to one can take long. A device that
/// has gone says so in many ways or in none, but it always stops asking for frames.
class DeviceKeeper {
public:
    explicit DeviceKeeper(Speaker::Fill fill) : fill_(std::move(fill)) {}

    void run() {
        prepare_device_thread();
        // A server that is restarting needs its sound card back, so ALSA must not take it at once.
        constexpr int tries_for_a_restart = 20;
        int server_tries = 0;
        do {
            if (play(std::span{backends}.first(server_tries > 0 ? 1 : backends.size()))) {
                server_tries = tries_for_a_restart;
            } else if (server_tries > 0) {
                --server_tries;
            }
            listening = false;
        } while (rest(server_tries > 0 ? 250ms : 2000ms));
        const std::scoped_lock lock{mutex_};
        finished_ = true;
        changed_.notify_all();
    }

    /// Ends the calls of `fill`. False if the thread is stuck in a server that does not answer.
    bool close() {
        std::unique_lock lock{mutex_};
        fill_ = nullptr;
        changed_.notify_all();
        return changed_.wait_for(lock, 500ms, [&] { return finished_; });
    }

    std::atomic<bool> listening = true;

private:
    /// False when it is time to end.
    bool rest(std::chrono::milliseconds time) {
        std::unique_lock lock{mutex_};
        return !changed_.wait_for(lock, time, [&] { return !fill_; });
    }

    /// Plays on the default device until it goes. False if there is none.
    bool play(std::span<const ma_backend> choices) {
        if (!first_backend_answers()) choices = choices.subspan(1);
        if (choices.empty()) return false;
        ma_device_config config = ma_device_config_init(ma_device_type_playback);
        config.playback.format = ma_format_f32;
        config.playback.channels = 2;
        config.sampleRate = sample_rate;
        config.noFixedSizedCallback = MA_TRUE; // which would add a buffer's delay
        config.pUserData = this;
        config.dataCallback = [](ma_device* from, void* out, const void* /*in*/, ma_uint32 count) {
            static_cast<DeviceKeeper*>(from->pUserData)->fill({static_cast<Stereo*>(out), count});
        };
        ma_device device;
        if (ma_device_init_ex(choices.data(), static_cast<ma_uint32>(choices.size()), nullptr,
                              &config, &device) != MA_SUCCESS)
            return false;
        const bool started = ma_device_start(&device) == MA_SUCCESS;
        if (started) watch();
        ma_device_stop(&device);
        ma_device_uninit(&device);
        return started;
    }

    /// Counts looks, not time, so that a suspended program does not blame its device.
    void watch() {
        // An idle server or a wireless headset can take seconds to begin.
        constexpr int looks_to_begin = 16;
        constexpr int looks_once_playing = 3;
        int patience = looks_to_begin;
        for (int looks = 0; patience > 0 && rest(250ms); ++looks) {
            listening = asked_.exchange(false);
            if (!listening) {
                --patience;
            } else if (looks > 0) { // the first frames only fill its buffer
                patience = looks_once_playing;
            }
        }
    }

    void fill(std::span<Stereo> frames) {
        const std::scoped_lock lock{mutex_};
        if (fill_) fill_(frames);
        asked_ = true;
        listening = true;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Speaker::Fill fill_; ///< empty once closed
    bool finished_ = false;
    std::atomic<bool> asked_ = false;
};

class SystemSpeaker final : public Speaker {
public:
    explicit SystemSpeaker(Fill fill)
        : keeper_(std::make_shared<DeviceKeeper>(std::move(fill))),
          thread_([keeper = keeper_] { keeper->run(); }) {}

    ~SystemSpeaker() override {
        if (keeper_->close()) {
            thread_.join();
        } else {
            thread_.detach();
        }
    }

    bool is_listening() const override { return keeper_->listening; }

private:
    std::shared_ptr<DeviceKeeper> keeper_;
    std::thread thread_;
};

} // namespace

std::unique_ptr<Speaker> open_speaker(Speaker::Fill fill) {
    return std::make_unique<SystemSpeaker>(std::move(fill));
}

} // namespace tama

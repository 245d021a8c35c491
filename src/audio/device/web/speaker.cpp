// The speaker of a page. web/sound.js asks for frames between two of the game's own.
#include "audio/device/speaker.hpp"

#include "platform/web/page.hpp"

#include <emscripten/em_macros.h>

#include <vector>

TAMA_PAGE_CALL(void, open_speaker, (void* speaker, int rate))
TAMA_PAGE_CALL(bool, is_listening, ())

namespace tama {
namespace {

struct PageSpeaker final : Speaker {
    explicit PageSpeaker(Fill source) : fill(std::move(source)) {
        page_open_speaker(this, sample_rate);
    }

    ~PageSpeaker() override { page_open_speaker(nullptr, sample_rate); }
    bool is_listening() const override { return page_is_listening(); }

    Fill fill;
    std::vector<Stereo> frames = std::vector<Stereo>(sample_rate / 4);
};

} // namespace

/// The next frames, of up to a quarter of a second.
extern "C" EMSCRIPTEN_KEEPALIVE const Stereo* tama_sound(void* opened, int count) {
    auto& speaker = *static_cast<PageSpeaker*>(opened);
    speaker.fill(std::span{speaker.frames}.first(count));
    return speaker.frames.data();
}

std::unique_ptr<Speaker> open_speaker(Speaker::Fill fill) {
    return std::make_unique<PageSpeaker>(std::move(fill));
}

} // namespace tama

// What the handles `Sound` and `Music` point to.
#pragma once

#include <tama/content.hpp>
#include <tama/sound.hpp>

#include <cstdint>
#include <memory>
#include <variant>

namespace tama {

struct Tune;

struct SoundData {
    std::uint64_t id = 0; ///< a hash of the content, so equal in every run that has this sound
    std::variant<Synth, File> source; ///< a file's bytes last only as long as the run
};

struct MusicData {
    std::uint64_t id = 0; ///< as `SoundData::id`
    std::variant<std::shared_ptr<const Tune>, File> source;
};

} // namespace tama

#pragma once

#include <tama/animation.hpp>
#include <tama/canvas.hpp>
#include <tama/content.hpp>
#include <tama/handle.hpp>
#include <tama/random.hpp>
#include <tama/sound.hpp>
#include <tama/texture.hpp>

#include <span>
#include <string_view>
#include <utility>

namespace tama {

class Resources;

namespace detail {
struct AnySaved;
}

/// What a game's constructor starts from. The run owns all that is loaded here, and frees it when
/// its last copy ends. Every failure throws `Error` with file and cause.
class Setup {
public:
    Setup(Resources& resources, Random& generator);

    Content content;
    Random& random;

    /// A PNG or JPEG file.
    Texture texture(std::string_view name, TextureOptions options = {}) {
        return texture(media(name), options);
    }

    /// The bytes of a PNG or JPEG file.
    Texture texture(File file, TextureOptions options = {});

    /// Pixels, row by row.
    Texture texture(Vec2i size, std::span<const Color> pixels, TextureOptions options = {});

    /// The JSON that Aseprite exports beside a sprite sheet, with its image.
    Sheet sheet(std::string_view name, TextureOptions options = {.mag_filter = Filter::nearest});

    /// A TTF or OTF file.
    Font font(std::string_view name);

    /// A file of GLSL that defines `vec4 effect(vec2 at)`.
    Shader shader(std::string_view name);

    Sound sound(const Synth& synth);

    /// A WAV, Ogg, MP3 or FLAC file. `loop` is what repeats when it is one of the game's `loops`.
    Sound sound(std::string_view name, LoopPoints loop = {});

    /// A WAV, Ogg, MP3 or FLAC file, or a tune written in TOML.
    Music music(std::string_view name, const MusicOptions& options = {});

    /// Only a tune. A game that loads no sound file is spared the decoders, 100 kB on the web.
    Music tune(std::string_view name, const MusicOptions& options = {});

    /// Hands a value that never changes to the run, so that copies of the game share it.
    template <class Value>
    Handle<Value> keep(Value value) {
        const auto* kept = new Value(std::move(value));
        own(kept, [](const void* owned) { delete static_cast<const Value*>(owned); });
        return Handle<Value>{kept};
    }

    /// A file that only changes how the game looks or sounds. It is found as content is, but stays
    /// out of replays.
    File media(std::string_view name);

    /// Whether the command line has this option, even at its default value. Only a `Title` may
    /// ask: a replay holds every option, so a game would play otherwise there.
    bool given(std::string_view option) const;

private:
    friend detail::AnySaved;
    friend struct Artwork;

    void own(const void* value, void (*destroy)(const void*));

    Resources* resources_;
};

} // namespace tama

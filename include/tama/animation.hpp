#pragma once

#include <tama/math.hpp>
#include <tama/texture.hpp>

#include <cstdint>

namespace tama {

/// A texture cut into frames of one size, numbered row by row from 0.
struct Sheet {
    Texture texture{};
    Vec2i frame_size{}; ///< in pixels
    int spacing = 0;    ///< pixels between frames
    int margin = 0;     ///< pixels before the first column and the first row

    /// How many whole frames it holds.
    int count() const;

    /// A frame, for `SpriteStyle::part`. Numbers outside the sheet go round it.
    Rect part(int frame) const;
};

enum class Playback : std::uint8_t {
    loop,
    once,   ///< stays on the last frame
    bounce, ///< forward, then back
};

/// Frames of a sheet that follow one another. It holds no clock: the game passes its own count of
/// ticks, so animations pause, rewind and replay with the game.
struct Animation {
    int first = 0;
    int count = 1;
    int ticks_per_frame = 6;
    Playback playback = Playback::loop;

    /// The frame that shows `ticks` after the start; the first until then.
    int frame(std::int64_t ticks) const;

    /// The ticks of one pass, or for `bounce` of one there and back.
    std::int64_t length() const;

    /// Whether one that plays `once` has shown its last frame in full.
    bool finished(std::int64_t ticks) const {
        return playback == Playback::once && ticks >= length();
    }
};

} // namespace tama

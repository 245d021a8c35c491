#pragma once

#include <tama/input.hpp>
#include <tama/random.hpp>
#include <tama/sound.hpp>

#include <array>
#include <cstdint>

namespace tama {

/// The `pan` of a sound at `x` in a field of this `width`: -`reach` at its left edge and beyond,
/// and `reach` at its right.
constexpr float pan_at(float x, float width, float reach = 0.5F) {
    return width > 0 ? clamp(2 * x / width - 1, -1, 1) * reach : 0;
}

/// All that `update` may see besides the game's own state.
class Tick {
public:
    Tick(std::int64_t count, const InputFrame& before, const InputFrame& now, Random& generator,
         Cues& cues);

    const std::array<Input, max_players> players;
    const Input input; ///< the first player's
    Random& random;
    const std::int64_t number; ///< the first update is number 1

    /// Asks for a sound effect. `volume` is 0 to 1; `pan` is -1 (left) to 1 (right).
    void play(Sound sound, float volume = 1, float pan = 0) { cues_.add({sound, volume, pan}); }

private:
    Cues& cues_;
};

} // namespace tama

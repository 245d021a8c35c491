// The meadow at dusk.
#pragma once

#include <tama/canvas.hpp>
#include <tama/setup.hpp>

#include <cstdint>

namespace stones {

class Scenery {
public:
    explicit Scenery(tama::Setup& setup);

    void update() { ++ticks_; }

    /// The sky and the hills.
    void draw_behind(tama::Canvas& canvas) const;

    /// The ground, which hides the feet of whatever stands on it.
    void draw_ground(tama::Canvas& canvas) const;

private:
    float seconds() const { return static_cast<float>(ticks_) / tama::ticks_per_second; }
    void draw_stars(tama::Canvas& canvas) const;
    void draw_clouds(tama::Canvas& canvas) const;

    tama::Texture sky_;
    std::int64_t ticks_ = 0;
};

} // namespace stones

// Sounds, feathers and floating scores. Nothing here changes how the game goes.
#pragma once

#include "actors.hpp"
#include "view.hpp"

#include <tama/particles.hpp>
#include <tama/setup.hpp>
#include <tama/tick.hpp>

namespace stones {

/// What one hit earned.
struct Award {
    int points = 0;
    int birds = 1; ///< that this stone has now hit
    bool off_the_ground = false;
};

class Effects {
public:
    explicit Effects(tama::Setup& setup);

    /// Ages all that is on show.
    void update();

    void thrown(tama::Tick& tick);
    void empty_handed(tama::Tick& tick) const { tick.play(empty_); }
    void moved(tama::Tick& tick) const { tick.play(bounce_, 0.7F, 0, 3); }
    void struck(tama::Tick& tick, const View& view, const Seen& bird, const Award& award);
    void escaped(tama::Tick& tick) const { tick.play(escape_); }
    void judged(tama::Tick& tick, bool passed) const { tick.play(passed ? pass_ : fail_); }

    /// A stone's trail, and the dust where anything lands.
    void follow(tama::Tick& tick, const View& view, const Seen& seen);

    void draw(tama::Canvas& canvas) const;
    tama::Canvas shaken(const tama::Canvas& canvas) const { return shake_.applied_to(canvas); }

    /// 1 as a stone leaves the sling, falling to 0 as the band settles.
    float twang() const { return twang_; }

private:
    tama::Sound throw_, empty_, bounce_, hit_, bonus_, escape_, pass_, fail_;
    tama::Particles particles_{384};
    tama::Shake shake_;
    tama::Popups popups_{6};
    float twang_ = 0;
};

} // namespace stones

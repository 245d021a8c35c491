// How birds, stones and the sling look. A coarse terminal gets plainer, bolder shapes.
#pragma once

#include "sling.hpp"
#include "view.hpp"

#include <tama/canvas.hpp>
#include <tama/setup.hpp>

namespace stones {

inline constexpr tama::Color dim = tama::hex(0x9f9bc8); ///< of words that matter less

struct Plumage {
    tama::Color body;
    tama::Color wing;
    float beats = 0; ///< of the wings, in a second
    float size = 1;
    float span = 1; ///< of the wings, for its size
    float beak = 1;
};

Plumage plumage(Species species);

/// The side of one picture element of a terminal, in field units; zero on other displays.
inline float terminal_dot(const tama::Canvas& canvas) { return canvas.terminal_cell().x; }

/// Whether figures are drawn dot by dot: finer dots can show their true shapes, and in a menu's
/// small preview, figures made of whole dots would fill the sky.
inline bool is_coarse(const tama::Canvas& canvas) {
    return terminal_dot(canvas) > 5 && terminal_dot(canvas) < 15;
}

/// Fills the terminal dot that lies `offset` dots from the one at `at`, so that it stays sharp.
void draw_dot(tama::Canvas& canvas, tama::Vec2 at, tama::Color color, tama::Vec2i offset = {});

class Figures {
public:
    explicit Figures(tama::Setup& setup);

    void actor(tama::Canvas& canvas, const View& view, Id id, const Seen& seen) const;
    void stone(tama::Canvas& canvas, tama::Vec2 at, float zoom = 1, float angle = 0) const;

    /// `twang` is as `Effects::twang`.
    void sling(tama::Canvas& canvas, Aim aim, bool loaded, float twang) const;

    /// A bird as a plain mark in one colour.
    void emblem(tama::Canvas& canvas, tama::Vec2 at, tama::Color color) const;

private:
    struct Pose {
        tama::Vec2 at;
        float zoom = 1;
        float facing = 1; ///< 1 is right and -1 is left
        float angle = 0;  ///< degrees clockwise, when facing right
        float wings = 0;  ///< 1 is up and -1 is down
    };

    void bird(tama::Canvas& canvas, const Pose& pose, const Plumage& colors) const;
    void perched_owl(tama::Canvas& canvas, tama::Vec2 at, bool awake) const;
    void feather(tama::Canvas& canvas, tama::Vec2 from, tama::Vec2 to, float width,
                 tama::Color color) const;

    tama::Texture leaf_; ///< white and pointed at both ends; birds are made of it
};

} // namespace stones

// One level and all that moves in it. Units are the art's pixels, 16 to a tile.
#pragma once

#include <tama/tama.hpp>

#include <vector>

namespace foxtrot {

using tama::Rect;
using tama::Vec2;
using tama::Vec2i;

inline constexpr tama::Action jump = tama::own_action(0);

/// How much of a level is on the screen.
inline constexpr Vec2 view{320, 240};

/// What a level file's characters stand for, in the order of `legend`.
enum Tile { air, ground, plank, spikes, mushroom, coin, flag, start, beetle, bee };
inline constexpr std::string_view legend = ".#=^moFPbw";

/// What lasts from level to level.
struct Shared {
    tama::Handle<std::vector<tama::Grid>> maps;
    tama::Sheet tiles, actors;
    tama::Texture hills;
    tama::Sound hop, boing, chime, stomp, ouch, fanfare;

    int level = 0;
    int lives = 0;
    int score = 0;
    int players = 1;
    bool over = false;
};

struct Fox {
    Rect body;
    Vec2 velocity{};
    Rect safe = body; ///< where it last stood, and comes back after a mishap
    bool faces_left = false;
    int footing = 0;  ///< ticks in which it may still jump, though it has left the ground
    int eager = 0;    ///< ticks for which a jump is remembered until it lands
    int blinking = 0; ///< ticks until it can be hurt again

    enum class Leap { none, jumped, sprang };

    /// One tick of running, jumping and falling.
    Leap move(const tama::Tiles& tiles, float run, bool jumps);

    /// Whether it is on spikes or down a pit.
    bool in_trouble(const tama::Tiles& tiles) const;

    bool lands_on(Rect other) const { return velocity.y > 0 && body.bottom() < other.y + 9; }
    bool dazed() const { return blinking > 90; }
    void inspect(tama::Inspector& out) const;
};

/// Goes to and fro on a line, so its place at any tick is known ahead.
struct Foe {
    Tile kind = beetle;
    Vec2 from, to;

    Rect body(int tick) const;
};

/// The scene in which the game is played.
struct Level {
    explicit Level(const tama::Grid& map);

    void update(tama::Tick& tick, tama::Scenes<Shared>& scenes);
    void draw(tama::Canvas& canvas, const Shared& shared) const;
    void inspect(tama::Inspector& out) const;

    tama::Tiles tiles;
    std::vector<Fox> foxes;
    std::vector<Foe> foes;
    float camera_x = view.x / 2;
    int age = 0;
    bool won = false;
    tama::Particles particles{128};
    tama::Shake shake;

private:
    void meet_things(Fox& fox, tama::Tick& tick, Shared& shared);
    void follow_foxes();
};

/// Plays one of the foxes.
void steer_fox(const Level& level, int player, tama::Controller& controller);

} // namespace foxtrot

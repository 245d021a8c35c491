// What a stage is made of. Nothing here changes during play. Times are in ticks.
#pragma once

#include "rules.hpp"
#include "track.hpp"

#include <optional>
#include <string>
#include <vector>

namespace danmaku {

enum class Shape : std::uint8_t { dart, wheel, hulk, bloom, gear, star };
enum class Backdrop : std::uint8_t { tide, works, stars };

enum class Mirror : std::uint8_t { no, yes, both, alternate };

/// Whether this one of a row, counted from 0, has left and right swapped. `both` adds a twin.
constexpr bool is_mirrored(Mirror mirror, int number) {
    return mirror == Mirror::yes || (mirror == Mirror::alternate && number % 2 == 1);
}

/// A volley of lasers, which may be repeated. Angles are in degrees.
struct LaserPlan {
    int first = 60;
    int every = 0; ///< 0 for only one volley
    int count = 1;
    int more = 0;                   ///< at rank 1
    std::optional<float> heading{}; ///< of the middle one; with none, at the ship
    std::optional<float> apart{};   ///< with none, evenly round the circle
    float shift = 0;                ///< from one volley to the next
    Vec2 offset{};
    Vec2 step{}; ///< from one laser's start to the next one's
    Mirror mirror = Mirror::no;
    int warn = 60;
    float width = 10;
    tama::Color color{};

    int lasts = 60; ///< of a beam
    float turn = 0; ///< of a beam, in each tick

    std::vector<Vec2> curve{}; ///< empty for a beam
    float speed = 3;
    float length = 130; ///< of a curve's lit piece
};

struct EnemyKind {
    Shape shape = Shape::dart;
    float radius = 11;
    int health = 3;
    int score = 200;
    int gems = 1;
    int power = 0;
    tama::Pattern pattern{}; ///< empty if it never fires
    int first = 40;          ///< its age when the pattern starts
    int every = 0;           ///< between starts; 0 for only one
    std::vector<LaserPlan> lasers{};
};

/// One enemy's entrance.
struct Spawn {
    int tick = 0;          ///< from the start of its part
    std::size_t kind = 0;  ///< in `Stage::kinds`
    std::size_t track = 0; ///< in `Stage::tracks`
    Vec2 offset{};
    bool mirrored = false; ///< left for right, after the offset
};

struct Phase {
    std::string name;
    tama::Pattern pattern{};
    int health = 0; ///< 0 for a phase that can only be outlasted
    int time = 0;
    int bonus = 0;
    std::vector<Vec2> route{{200, 110}}; ///< the boss visits these in turn
    int stay = 180;
    int glide = 60;
    Vec2 sway{}; ///< half the size of a figure of eight, flown on top of the route
    std::vector<LaserPlan> lasers{};
    int number = 1; ///< in its stage, through all the bosses
};

struct BossPlan {
    std::string name;
    Shape shape = Shape::bloom;
    float radius = 28;
    int bombs = 0; ///< that it drops
    std::vector<Phase> phases;
};

/// Waves of enemies and then, once they are gone, perhaps a boss.
struct Part {
    std::vector<Spawn> spawns; ///< in order of time
    std::optional<BossPlan> boss;
};

struct Stage {
    std::string name;
    int tune = 0; ///< which stage's music, counted from 0
    Backdrop backdrop = Backdrop::tide;
    tama::Color color = tama::hex(0x5f8fa8);
    std::vector<EnemyKind> kinds;
    std::vector<Track> tracks;
    std::vector<Part> parts;
    int phase_count = 0; ///< of all its bosses
};

/// Whether to run a stage's patterns once at every difficulty, to find what only shows then.
enum class Trial : bool { skip, run };

/// Reads a stage file and the patterns that it names. Throws `tama::Error`.
Stage read_stage(tama::Setup& setup, const Rules& rules, const std::string& name, Trial trial);

/// `number` counts from 1.
Stage built_in_stage(tama::Setup& setup, const Rules& rules, int number);

/// One part for each usable pattern under `folder`, in a random order. Each is tried at `rank`.
Stage endless_stage(tama::Setup& setup, const Rules& rules, const std::string& folder, double rank);

} // namespace danmaku

// All that is only seen and heard. None of it is in the checksum.
#pragma once

#include "field.hpp"

#include <tama/particles.hpp>
#include <tama/sound.hpp>

#include <array>
#include <string_view>

namespace danmaku {

struct Sounds {
    explicit Sounds(tama::Setup& setup);

    tama::Sound shot, hit, pop, boom, graze, item, power_up, extra_life;
    tama::Sound struck, death, bomb, phase, capture, countdown, stage_clear;
};

/// A line that stands over the field for a moment.
struct Notice {
    static constexpr int ticks = 130;

    std::string_view words; ///< a literal
    std::int64_t points = 0;
    tama::Color color;
    int age = ticks;
};

struct Effects {
    explicit Effects(tama::Setup& setup) : sounds(setup) {}

    Sounds sounds;
    tama::Particles particles{900};
    tama::Shake shake;
    Notice verdict; ///< on a boss phase
    Notice reward;
    tama::Popups popups{1};
    std::int64_t gem_points = 0; ///< of the latest pop-up
    int gems_adding = 0;         ///< ticks for which another gem is added to them

    void update();

    void shot_landed(Tick& tick, Vec2 at);
    void grazed(Tick& tick, Vec2 ship, Vec2 bullet);
    void bullet_cancelled(Vec2 at, tama::Color color);
    void enemy_destroyed(Tick& tick, Vec2 at, float radius, tama::Color color);
    void gem_taken(Vec2 at, std::int64_t points, bool prime);
    void ship_struck(Tick& tick, Vec2 at);
    void ship_lost(Tick& tick, Vec2 at);
    void bomb_dropped(Tick& tick, Vec2 at);
    void phase_ended(Tick& tick, Vec2 at, tama::Color color, bool won, int bonus);
    void boss_burning(Tick& tick, Vec2 at, int age, tama::Color color);
    void boss_destroyed(Tick& tick, Vec2 at, tama::Color color);
    void rewarded(Tick& tick, std::string_view words, tama::Sound sound);
};

} // namespace danmaku

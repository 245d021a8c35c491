// Breakout. Start here, then read rules.cpp.
#pragma once

#include "effects.hpp"
#include "few.hpp"
#include "title.hpp"
#include "tuning.hpp"
#include "wall.hpp"

#include <breakout_assets.hpp>
#include <tama/tama.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace breakout {

struct Game {
    using Options = breakout::Options;
    using Title = breakout::Title;

    // Where a terminal reports no key releases, the paddle runs on until it is turned or stopped.
    static constexpr std::array<tama::Binding, 2> controls{{
        {.action = tama::Action::left, .fallback = tama::Fallback::latch},
        {.action = tama::Action::right, .fallback = tama::Fallback::latch},
    }};

    static constexpr tama::Info info{
        .name = "breakout",
        .title = "Breakout",
        .tagline = "Ten walls, three lives, one ball",
        .help =
            "{left}/{right} or pointer: move\n{fire} or click: launch\nDodge the pointed capsules",
        .field = field.size(),
        .accent = tama::orange,
        .controls = controls,
        .assets = &breakout_assets,
        .look = {.side = tama::Side::middle, .ink = tama::hex(0x0e0f26)},
        .actions = {tama::Action::left, tama::Action::right, tama::Action::fire},
    };

    Game(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    void bot(tama::Controller& controller) const;
    void inspect(tama::Inspector& out) const;
    bool over() const { return lives == 0 || (won() && cheering == 0); }
    std::string_view outcome() const { return won() ? "All clear" : ""; }
    tama::Music music() const { return theme; }

    /// Saving a level's file restarts that level, not the first.
    void reloaded(const Game& before) { start_level(tama::min(before.level, last_level())); }

    /// Sets up a level, counted from 1, with a ball waiting.
    void start_level(int number);

    /// Applies a power-up.
    void gain(Power power);

    bool has(Power power) const { return ticks_left[power] > 0; }
    bool won() const { return wall.left() == 0; }
    int last_level() const { return static_cast<int>(levels->size()); }

    /// The `charge` at which lightning strikes; 0 if it never does.
    int full_charge() const;

    // What never changes sits behind handles, so a copy of the game is small.
    tama::Handle<Tuning> tuning;
    tama::Handle<std::vector<Level>> levels;
    tama::Handle<Images> images;
    tama::Music theme;
    bool built_in; ///< the levels are the game's own, so they have stars and lightning
    bool climbing;

    tama::Saved<Progress> saved;
    std::int64_t score = 0;
    int lives = 3;
    int level = 1;
    int chain = 0; ///< bricks broken since the last return
    int returns = 0;
    int misses = 0;   ///< lives lost on this level
    int charge = 0;   ///< ticks of flight since a brick broke
    int cheering = 0; ///< ticks between the last level's last brick and the end
    Wall wall;
    Paddle paddle;
    Few<Ball, 9> balls;
    Few<Capsule, 6> capsules;
    PerPower<int> ticks_left;
    Effects effects;

private:
    // rules.cpp
    void serve();
    void move_paddle(const tama::Input& input);
    void carry(Ball& ball, tama::Tick& tick);
    void fly(Ball& ball, tama::Tick& tick);
    bool fly_to_next_hit(Ball& ball, tama::Flight& flight, tama::Tick& tick);
    void rebound(const Ball& ball, tama::Flight& flight, const tama::Hit& hit,
                 tama::Random& random) const;
    void meet_paddle(Ball& ball, tama::Flight& flight, const tama::Hit& hit, tama::Tick& tick);
    void break_brick(int cell, Ball& ball, tama::Tick& tick);
    void drop_lost_balls(tama::Tick& tick);
    void finish_level(tama::Tick& tick);

    // lightning.cpp
    void update_lightning(tama::Tick& tick);

    // power_ups.cpp
    void maybe_drop_capsule(Vec2 at, tama::Random& random);
    void update_power_ups(tama::Tick& tick);
    void apply_powers();
    void split_balls();
    float ball_speed() const;

    // drawing.cpp, blocks.cpp and hud.cpp
    void draw_sprites(tama::Canvas& canvas) const;
    void draw_blocks(tama::Canvas& canvas) const;
    void draw_mosaic(tama::Canvas& canvas) const;
    void draw_hud(tama::Canvas& canvas) const;
};

} // namespace breakout

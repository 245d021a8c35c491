// All that a `Bullets` holds.
#pragma once

#include "sim/bullets/kernels.hpp"
#include "sim/bullets/limits.hpp"
#include "sim/bullets/probe_index.hpp"
#include "sim/bullets/volley.hpp"

#include <tama/bullets.hpp>

#include <vector>

namespace tama::bullet_engine {

/// One top action of an emitter.
struct Strand {
    std::uint32_t script = nobody;
    Time wake = 0;
    Ramp heading;
    std::array<Ramp, 3> ramps; ///< by `Quantity`
    Time last_ramp_end = 0;
};

struct EmitterState {
    std::uint32_t id = 0;
    PatternIndex pattern = 0;
    StyleIndex style = 0;
    bool loops = false;
    bool ended = false;
    Time rest = 0;
    double first_heading = 0;
    std::array<double, max_parameters> parameters{};
    std::size_t parameter_count = 0;
    std::size_t strands = 0; ///< they follow those of the emitter before
    Vec2d anchor;            ///< where the game has put it

    Time begins = 0; ///< the tick of this round's first run
    Time next = 0;   ///< until this tick, all that it does is take its `step`

    Vec2d step;
    Vec2d offset; ///< how far this round's script has moved it
    double heading = 0;
    Vec2d along; ///< the unit vector of `along_heading`
    double along_heading = -1;
    std::array<double, 3> values{}; ///< by `Quantity`
};

struct PatternState {
    Pattern handle{};
    const Program* program = nullptr; ///< the handle's
    bool faulted = false;
};

/// What scripts read in one tick.
struct Surroundings {
    double rank = 0;
    const Vec2d& target;
    const std::optional<double>& fixed_rand;
    Random& random;
};

struct World {
    std::shared_ptr<const std::vector<BulletStyle>> styles;
    StyleIndex last_style = 0;
    float largest_hit_radius = 0;
    std::uint32_t limit = 0;

    Pool pool;
    ScriptArena scripts;
    Buffer<Orders> orders;              ///< empty between ticks
    Time next_wake = never;             ///< no bullet's script goes on before this tick
    Time next_emitter_tick = never;     ///< before this one, emitters only take their steps
    std::vector<EmitterState> emitters; ///< by id
    std::vector<Strand> strands;
    std::uint32_t last_emitter_id = 0;
    bool has_ended_emitters = false;
    bool emitters_glide = false; ///< some have a step to take
    std::vector<PatternState> patterns{PatternState{}};
    std::vector<std::string> faults;
    std::int64_t steps = 0; ///< of scripts, in all ticks
    ProbeIndex probe_index;

    /// Plays the next tick if all that it does is move bullets in straight lines, as most do.
    bool coast() {
        if (!pool.coasting || pool.now + 1 >= min(min(next_wake, next_emitter_tick), last_time))
            return false;
        pool.begin_tick();
        if (emitters_glide) glide();
        pool.kernels->coast(pool);
        return true;
    }

    /// Nothing is left, and the clock has been put back.
    bool resting() const { return pool.now == 0 && pool.slots == 0 && emitters.empty(); }

    /// Plays any tick.
    void update(const Surroundings& surroundings);

    /// Begins its pattern in the next update.
    void begin(EmitterState& emitter);

    /// The next update drops it.
    void end(EmitterState& emitter);

    /// Removes a pattern's emitters and bullets. They are only marked, so scripts may be running.
    void stop_pattern(PatternIndex pattern, int line, std::string_view cause);

    /// The pattern with the most bullets; `suspect` unless another has more.
    PatternIndex most_prolific(PatternIndex suspect) const;

    /// A running emitter, if there is one with this id.
    EmitterState* find(Emitter emitter);

    /// Frees the scripts that no slot or strand refers to.
    [[gnu::noinline]] void collect_scripts();

private:
    void glide() {
        for (EmitterState& emitter : emitters) emitter.offset += emitter.step;
    }

    /// With nothing alive, the clock starts again, so that it does not run out.
    [[gnu::noinline]] void rest();
    [[gnu::noinline]] void tidy();
    void drop_ended_emitters();
};

} // namespace tama::bullet_engine

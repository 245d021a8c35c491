// One tick of emitters and bullets.
#include "sim/bullets/world.hpp"

#include "sim/bullets/interpreter.hpp"
#include "sim/bullets/kernels.hpp"
#include "sim/bullets/waking.hpp"

namespace tama::bullet_engine {
namespace {

/// Makes a runner when it is first needed, as many ticks only carry on with emitters' ramps.
class LazyRunner {
public:
    LazyRunner(World& world, const Surroundings& surroundings)
        : world_(world), surroundings_(surroundings) {}

    Runner& operator*() { return runner_ ? *runner_ : runner_.emplace(world_, surroundings_); }

private:
    World& world_;
    const Surroundings& surroundings_;
    std::optional<Runner> runner_;
};

[[gnu::noinline]] void begin_round(LazyRunner& lazy, EmitterState& emitter,
                                   std::span<Strand> strands) {
    Runner& runner = *lazy;
    emitter.offset = {};
    emitter.heading = emitter.first_heading;
    emitter.values = {};
    const std::vector<std::uint32_t>& tops = runner.world.patterns[emitter.pattern].program->tops;
    for (std::size_t index = 0; index < tops.size(); ++index) {
        if (!runner.begin(emitter, strands[index], tops[index])) return;
    }
}

/// Says whether it has vanished.
bool run_strand(LazyRunner& lazy, EmitterActor actor) {
    Runner& runner = *lazy;
    actor.strand.wake = run_script(runner, actor, runner.world.scripts[actor.script()]);
    return runner.vanished;
}

Vec2d step_of(EmitterState& emitter) {
    if (emitter.values[speed] != 0 && emitter.along_heading != emitter.heading) {
        const SinCos turn = sin_cos_degrees(emitter.heading);
        emitter.along = {turn.sin, -turn.cos};
        emitter.along_heading = emitter.heading;
    }
    return Vec2d{emitter.values[drift_x], emitter.values[drift_y]} +
           emitter.along * emitter.values[speed];
}

/// Sets the emitter's step, and returns the next tick in which that or anything else may change.
Time run_emitter(World& world, LazyRunner& runner, EmitterState& emitter,
                 std::span<Strand> strands) {
    const Time now = world.pool.now;
    emitter.step = {};
    if (emitter.ended) return never;
    if (now == emitter.begins) [[unlikely]]
        begin_round(runner, emitter, strands);

    bool waiting = false;
    bool vanished = false;
    Time next = never;
    for (Strand& strand : strands) {
        if (emitter.ended) return never;
        const EmitterActor actor{emitter, strand};
        actor.apply_ramps(now);
        if (strand.wake == now) vanished |= run_strand(runner, actor);
        if (strand.wake != 0) {
            waiting = true;
            next = min(next, strand.wake);
        }
        if (now < strand.last_ramp_end) next = now + 1;
    }
    if (waiting && !vanished) {
        emitter.step = step_of(emitter);
        return next;
    }
    if (!emitter.loops) world.end(emitter);
    return emitter.begins = later(now, std::int64_t{emitter.rest} + 1);
}

void run_emitters(World& world, LazyRunner& runner) {
    Time next = never;
    bool glide = false;
    Strand* first = world.strands.data();
    for (EmitterState& emitter : world.emitters) {
        if (world.pool.now >= emitter.next)
            emitter.next = run_emitter(world, runner, emitter, {first, emitter.strands});
        emitter.offset += emitter.step;
        glide |= emitter.step != Vec2d{};
        next = min(next, emitter.next);
        first += emitter.strands;
    }
    world.next_emitter_tick = next;
    world.emitters_glide = glide;
}

/// A stretch of bullets moves straight after its scripts have run, while it is in the cache.
[[gnu::noinline]] void wake_and_advance(World& world, LazyRunner& lazy) {
    Runner& runner = *lazy;
    Pool& pool = world.pool;
    for (std::size_t block = 0; block < pool.blocks(); block += stretch_blocks) {
        run_due_bullets(world, runner, block);
        if (world.next_wake > pool.now + 1)
            world.next_wake = min(world.next_wake, pool.kernels->next_wake(pool, block));
        pool.kernels->advance(pool, block, std::min(block + stretch_blocks, pool.blocks()));
    }
    world.orders.shrink(0);
}

} // namespace

void World::update(const Surroundings& surroundings) {
    const bool was_coasting = pool.coasting;
    // Tidying comes first, or a pool whose last emitter has just gone would coast and never rest.
    if (has_ended_emitters || pool.worth_compacting()) tidy();
    if (scripts.worth_collecting()) collect_scripts();
    if (pool.living == 0 && emitters.empty()) return rest();
    if (pool.now == last_time) return;
    pool.begin_tick();

    const bool bullets_wake = pool.now >= next_wake;
    if (bullets_wake) next_wake = never;
    LazyRunner runner{*this, surroundings};
    if (pool.now >= next_emitter_tick) {
        run_emitters(*this, runner);
    } else if (emitters_glide) {
        glide();
    }
    if (bullets_wake) return wake_and_advance(*this, runner);
    if (was_coasting && pool.moved == pool.slots) return pool.kernels->coast(pool);
    pool.kernels->advance(pool, 0, pool.blocks());
}

void World::rest() {
    pool.remove_all();
    scripts.clear();
    pool.now = 0;
    probe_index.forget();
    next_wake = never;
}

void World::tidy() {
    if (has_ended_emitters) drop_ended_emitters();
    if (!pool.worth_compacting()) return;
    pool.compact();
    collect_scripts();
}

void World::begin(EmitterState& emitter) {
    next_emitter_tick = emitter.next = emitter.begins = pool.now + 1;
}

void World::end(EmitterState& emitter) {
    emitter.ended = has_ended_emitters = true;
    pool.coasting = false;
}

void World::drop_ended_emitters() {
    has_ended_emitters = false;
    std::size_t read = 0;
    std::size_t kept = 0;
    for (const EmitterState& emitter : emitters) {
        for (std::size_t count = 0; count < emitter.strands; ++count) {
            const Strand& strand = strands[read++];
            if (!emitter.ended) {
                strands[kept++] = strand;
            } else if (strand.script != nobody) {
                scripts.release(strand.script);
            }
        }
    }
    strands.resize(kept);
    std::erase_if(emitters, [](const EmitterState& emitter) { return emitter.ended; });
}

void World::collect_scripts() {
    if (scripts.size() == 0) return;
    // An owner is a slot, or a strand numbered on from the last slot.
    for_each_slot(pool, {Sieve::Kind::scripted},
                  [&](Slot slot) { scripts.claim(slot.index, pool.script(slot)); });
    for (std::uint32_t index = 0; index < strands.size(); ++index) {
        if (strands[index].script != nobody)
            scripts.claim(pool.slots + index, strands[index].script);
    }
    scripts.collect([&](std::uint32_t owner) -> std::uint32_t& {
        return owner < pool.slots ? pool.script({owner}) : strands[owner - pool.slots].script;
    });
}

void World::stop_pattern(PatternIndex pattern, int line, std::string_view cause) {
    patterns[pattern].faulted = true;
    faults.emplace_back(Error{{patterns[pattern].program->file, line}, cause}.what());
    for (EmitterState& emitter : emitters) {
        if (emitter.pattern == pattern) end(emitter);
    }
    for (Slot slot; slot.index < pool.slots; ++slot.index) {
        if (pool.marks(slot).pattern == pattern) pool.remove(slot);
    }
}

PatternIndex World::most_prolific(PatternIndex suspect) const {
    std::vector<std::uint32_t> counts(patterns.size());
    for (Slot slot; slot.index < pool.slots; ++slot.index) {
        if (pool.alive(slot)) ++counts[pool.marks(slot).pattern];
    }
    const auto most = std::max_element(counts.begin() + 1, counts.end());
    return *most > counts[suspect] ? static_cast<PatternIndex>(most - counts.begin()) : suspect;
}

EmitterState* World::find(Emitter emitter) {
    const auto found =
        std::partition_point(emitters.begin(), emitters.end(),
                             [&](const EmitterState& each) { return each.id < emitter.id; });
    return found != emitters.end() && found->id == emitter.id && !found->ended ? &*found : nullptr;
}

} // namespace tama::bullet_engine

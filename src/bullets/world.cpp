// One tick of emitters and bullets.
#include "bullets/world.hpp"

#include "bullets/interpreter.hpp"
#include "bullets/kernels.hpp"

namespace tama::bullet_engine {
namespace {

[[gnu::noinline]] void begin_round(World& world, Runner& runner, EmitterState& emitter,
                                   std::span<Strand> strands) {

    emitter.offset = {};
    emitter.heading = emitter.first_heading;
    emitter.values = {};
    const std::vector<std::uint32_t>& tops = world.patterns[emitter.pattern].program->tops;
    for (std::size_t index = 0; index < tops.size(); ++index) {
        if (!runner.begin(emitter, strands[index], tops[index])) return;
    }
}

void move_emitter(EmitterState& emitter) {
    if (emitter.values[speed] != 0 && emitter.along_heading != emitter.heading) {
        const SinCos turn = sin_cos_degrees(emitter.heading);
        emitter.along = {turn.sin, -turn.cos};
        emitter.along_heading = emitter.heading;
    }
    emitter.offset += Vec2d{emitter.values[drift_x], emitter.values[drift_y]} +
                      emitter.along * emitter.values[speed];
}

/// Returns the next tick in which the emitter has anything to do.
Time run_emitter(World& world, Runner& runner, EmitterState& emitter, std::span<Strand> strands) {
    const Time now = world.pool.now;
    if (emitter.ended) return never;
    if (now < emitter.begins) return emitter.begins;
    if (now == emitter.begins) [[unlikely]]
        begin_round(world, runner, emitter, strands);

    bool waiting = false;
    Time next = never;
    runner.vanished = false;
    for (Strand& strand : strands) {
        if (emitter.ended) return never;
        const EmitterActor actor{emitter, strand};
        actor.apply_ramps(now);
        if (strand.wake == now) strand.wake = run_script(runner, actor);
        if (strand.wake != 0) {
            waiting = true;
            next = min(next, strand.wake);
        }
        if (now < strand.last_ramp_end) next = now + 1;
    }
    if (waiting && !runner.vanished) {
        if (emitter.values == std::array<double, 3>{}) return next;
        move_emitter(emitter);
        return now + 1;
    }
    if (!emitter.loops) world.end(emitter);
    return emitter.begins = later(now, std::int64_t{emitter.rest} + 1);
}

void run_emitters(World& world, Runner& runner) {
    Time next = never;
    Strand* first = world.strands.data();
    for (EmitterState& emitter : world.emitters) {
        next = min(next, run_emitter(world, runner, emitter, {first, emitter.strands}));
        first += emitter.strands;
    }
    world.next_emitter_tick = next;
}

/// Runs the `due` bullets' scripts, and takes them off the list, until one is not light.
[[gnu::noinline, gnu::flatten]] void steer_bullets(World& __restrict world,
                                                   Runner& __restrict runner,
                                                   std::span<const std::uint32_t>& due) {
    const std::uint32_t* const end = due.data() + due.size();
    for (const std::uint32_t* next = due.data(); next != end; due = {++next, end}) {
        const BulletActor actor{world.pool, Slot{*next}};
        Interpreter<BulletActor, true> interpreter{runner, world, actor};
        if (!interpreter.enter()) return;
        const Time wake = interpreter.steer();
        if (wake == 0) return interpreter.leave();
        world.pool.records[actor.block].wake[actor.lane] = wake;
    }
}

[[gnu::noinline]] void run_due_bullets(World& world, Runner& runner, std::size_t first_block) {
    Pool& pool = world.pool;
    Selection selection;
    std::span<const std::uint32_t> due{
        selection.data(),
        pool.kernels->select(pool, {.kind = Sieve::Kind::due, .bounds = world.bounds}, first_block,
                             selection.data())};
    for (; !due.empty(); due = due.subspan(1)) {
        try {
            steer_bullets(world, runner, due);
        } catch (const Fault& fault) {
            runner.report(fault); // the script is turned away below
        }
        if (due.empty()) return;

        const Slot slot{due.front()};
        runner.vanished = false;
        Time wake = run_script(runner, BulletActor{pool, slot});
        if (runner.vanished) {
            pool.remove(slot);
            wake = 0;
        }
        RecordBlock& records = pool.records[slot.block()];
        if (wake == 0) world.scripts.release(records.script[slot.lane()]);
        records.wake[slot.lane()] = wake;
    }
}

[[gnu::noinline]] void run_scripts_and_advance(World& world, const Surroundings& surroundings) {
    Pool& pool = world.pool;
    Runner runner{world, surroundings};
    const bool bullets_wake = pool.now >= world.next_wake;
    if (bullets_wake) world.next_wake = never;
    if (pool.now >= world.next_emitter_tick) run_emitters(world, runner);
    if (!bullets_wake) return pool.kernels->advance(pool, world.bounds, 0, pool.blocks());

    // A stretch of bullets moves straight after its scripts have run, while it is in the cache.
    for (std::size_t block = 0; block < pool.blocks(); block += stretch_blocks) {
        run_due_bullets(world, runner, block);
        world.next_wake = min(world.next_wake, pool.kernels->next_wake(pool, block));
        pool.kernels->advance(pool, world.bounds, block,
                              std::min(block + stretch_blocks, pool.blocks()));
    }
}

} // namespace

void World::update(const Surroundings& surroundings) {
    if (pool.living == 0 && emitters.empty()) {
        if (pool.now != 0 || pool.slots != 0) rest();
        return;
    }
    if (has_ended_emitters || pool.worth_compacting() || scripts.worth_collecting()) tidy();
    if (pool.now == never - longest_short_term - 1)
        return; // after 414 days with never an empty moment
    ++pool.now;
    pool.moved = pool.slots;
    if (pool.now < min(next_wake, next_emitter_tick))
        return pool.kernels->advance(pool, bounds, 0, pool.blocks());
    run_scripts_and_advance(*this, surroundings);
}

void World::rest() {
    pool.remove_all();
    scripts.clear();
    pool.now = 0;
    next_wake = never;
}

void World::tidy() {
    if (has_ended_emitters) drop_ended_emitters();
    const bool compacts = pool.worth_compacting();
    if (compacts) pool.compact();
    if (compacts || scripts.worth_collecting()) collect_scripts();
}

void World::end(EmitterState& emitter) { emitter.ended = has_ended_emitters = true; }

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
    for_each_slot(pool, {Sieve::Kind::scripted}, [&](Slot slot) {
        scripts[pool.records[slot.block()].script[slot.lane()]].owner = slot.index;
    });
    for (std::uint32_t index = 0; index < strands.size(); ++index) {
        if (strands[index].script != nobody)
            scripts[strands[index].script].owner = pool.slots + index;
    }
    scripts.collect([&](std::uint32_t owner, std::uint32_t address) {
        const Slot slot{owner};
        (owner < pool.slots ? pool.records[slot.block()].script[slot.lane()]
                            : strands[owner - pool.slots].script) = address;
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

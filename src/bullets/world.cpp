// One tick of emitters and bullets.
#include "bullets/world.hpp"

#include "bullets/interpreter.hpp"
#include "bullets/kernels.hpp"

namespace tama::bullet_engine {
namespace {

void begin_round(World& world, Runner& runner, EmitterState& emitter, std::span<Strand> strands) {
    emitter.vanished = false;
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

[[gnu::noinline, gnu::flatten]] Time run_strand(Runner& runner, const EmitterActor& actor) {
    return run_script(runner, actor);
}

void run_emitter(World& world, Runner& runner, EmitterState& emitter, std::span<Strand> strands) {
    const Time now = world.pool.now;
    if (emitter.ended || now < emitter.begins) return;
    if (now == emitter.begins) begin_round(world, runner, emitter, strands);

    bool waiting = false;
    for (Strand& strand : strands) {
        if (emitter.ended) return;
        const EmitterActor actor{emitter, strand};
        actor.apply_ramps(now);
        if (strand.wake == now) strand.wake = run_strand(runner, actor);
        waiting = waiting || strand.wake != 0;
    }
    if (waiting && !emitter.vanished) return move_emitter(emitter);
    if (!emitter.loops) emitter.ended = true;
    emitter.begins = later(now, std::int64_t{emitter.rest} + 1);
}

[[gnu::noinline, gnu::flatten]] void run_bullets(World& world, Runner& runner,
                                                 std::span<const std::uint32_t> due) {
    Pool& pool = world.pool;
    Time last_wake = 0;
    for (const std::uint32_t index : due) {
        const Slot slot{index};
        const BulletActor actor{pool, slot};
        Time wake = world.bounds.contains(actor.at) ? run_script(runner, actor) : 0;
        if (wake == 0 || !pool.alive(slot)) {
            world.scripts.release(actor.script());
            wake = 0;
        }
        pool.records[slot.block()].wake[slot.lane()] = wake;
        last_wake = max(last_wake, wake);
    }
    world.last_wake = max(world.last_wake, last_wake);
}

} // namespace

void World::update(const Surroundings& surroundings) {
    tidy();
    if (pool.now == never - 1) return; // after 414 days with never an empty moment
    ++pool.now;
    pool.moved = pool.slots;

    Runner runner{*this, surroundings};
    Strand* first = strands.data();
    for (EmitterState& emitter : emitters) {
        run_emitter(*this, runner, emitter, {first, emitter.strands});
        first += emitter.strands;
    }
    // A stretch of bullets moves straight after its scripts have run, while it is in the cache.
    for (std::size_t block = 0; block < pool.blocks(); block += stretch_blocks) {
        if (pool.now <= last_wake) {
            Selection due;
            const std::size_t count = select(pool, {Sieve::Kind::due}, block, due);
            if (count > 0) run_bullets(*this, runner, {due.data(), count});
        }
        advance(pool, bounds, block);
    }
}

inline void World::tidy() {
    if (std::any_of(emitters.begin(), emitters.end(),
                    [](const EmitterState& each) { return each.ended; })) {
        drop_ended_emitters();
    }
    if (pool.living == 0 && emitters.empty()) {
        pool.remove_all();
        scripts.clear();
        pool.now = last_wake = 0;
    } else if (pool.worth_compacting()) {
        pool.compact();
        collect_scripts();
    } else if (scripts.worth_collecting()) {
        collect_scripts();
    }
}

void World::drop_ended_emitters() {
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
        if (emitter.pattern == pattern) emitter.ended = true;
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

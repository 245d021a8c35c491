// What a boss's phases mean for the score and the player's records.
#include "world.hpp"

#include <tama/tick.hpp>

namespace danmaku {
namespace {

/// A count from the player's file may be anything.
int one_more(int count) { return tama::clamp(count, 0, 999'998) + 1; }

} // namespace

void World::update_boss(Tick& tick) {
    using Event = Boss::Event;
    if (boss->fighting() && (blast || struck())) boss->clean = false;
    if (boss->can_be_hurt()) {
        const int damage = damage_to(tick, boss->at, boss->plan->radius);
        boss->health = tama::max(boss->health - damage, 0);
        if (damage > 0) boss->flash = flash_ticks;
    }

    const Event event = boss->update(tick, bullets);
    if (boss->plates > boss->plates_due()) {
        const Plate plate = plate_of(*boss->plan, --boss->plates, static_cast<float>(boss->age));
        effects.plate_broken(tick, boss->at, plate, stage().color);
    }
    const bool exploding = boss->state == Boss::State::exploding;
    switch (event) {
    case Event::none:
        if (exploding) effects.boss_burning(tick, boss->at, boss->ticks, stage().color);
        if (!boss->fighting()) break;
        fire_lasers(tick, boss->phase().lasers, {boss->at, boss->ticks});
        effects.count_down(tick, boss->ticks_left());
        break;
    case Event::phase_began: begin_phase(tick); break;
    case Event::phase_won:
    case Event::phase_timed_out: end_phase(tick, event); break;
    case Event::gone:
        if (exploding) {
            effects.boss_destroyed(tick, boss->at, boss->plan->radius, stage().color);
        }
        if (exploding && !drill()) {
            drop(tick, Item::Kind::gem, 12, boss->at);
            drop(tick, Item::Kind::bomb, boss->plan->bombs, boss->at);
        }
        boss.reset();
        break;
    }
}

const PhaseRecord* World::record_of(const Phase& phase) const {
    if (!campaign->keeps_records || phase.number > Progress::most_phases) return nullptr;
    return &saved->record(campaign->difficulty, stage_number, phase.number);
}

PhaseRecord* World::record_to_keep() { return const_cast<PhaseRecord*>(record_of(boss->phase())); }

void World::begin_phase(Tick& tick) {
    tick.play(effects.sounds.phase);
    score_before_phase_ = score;
    if (PhaseRecord* kept = record_to_keep()) kept->tries = one_more(kept->tries);
}

void World::retry_phase() {
    if (!boss || !boss->fighting()) return;
    bullets.stop(boss->emitter);
    boss->ready_phase();
    boss->plates = boss->plates_due();
    ships.front().safe = Boss::ready_ticks;
    score = 0;
    record.graze = 0;
}

void World::end_phase(Tick& tick, Boss::Event ending) {
    const bool won = ending == Boss::Event::phase_won;
    const int bonus = won ? boss->bonus() : 0;
    earn(tick, bonus);
    ++record.phases;
    effects.phase_ended(tick, boss->at, stage().color, won, bonus);
    if (won && boss->clean) {
        ++record.clean_phases;
        if (PhaseRecord* kept = record_to_keep()) {
            const std::int64_t points = score - score_before_phase_;
            if (kept->clean > 0 && points > kept->best) effects.record_broken(tick);
            kept->clean = one_more(kept->clean);
            kept->best = tama::max(kept->best, points);
        }
    }
    bullets.stop(boss->emitter);
    cancel_bullets();
    if (drill()) return boss->leave(ending);
    if (won) {
        drop(tick, Item::Kind::gem, 6, boss->at);
        drop(tick, Item::Kind::power, 2, boss->at);
    }
    boss->move_on(ending);
}

} // namespace danmaku

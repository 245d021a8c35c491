// Finding bullets: hits, grazes, cancels and the checksum.
#include "sim/bullets/kernels.hpp"
#include "sim/bullets/world.hpp"

#include <tama/inspector.hpp>

namespace tama {
namespace {

using bullet_engine::largest_coordinate;
using bullet_engine::Pool;
using bullet_engine::Sieve;
using bullet_engine::Slot;

Bullet describe(const bullet_engine::World& world, Slot slot) {
    const Pool& pool = world.pool;
    const bullet_engine::Marks marks = pool.marks(slot);
    return {pool.position(slot), pool.velocity(slot), (*world.styles)[marks.style].hit_radius,
            marks.style,         marks.grazed,        pool.records[slot.block()].id[slot.lane()]};
}

/// Visits at least the live bullets whose last move came within `reach` of `center`.
template <class Visit>
void for_each_near(const Pool& pool, Vec2 center, float reach, const Visit& visit,
                   const Crowd* index = nullptr) {
    // The sieve's sums are rounded; the margin leaves every close call to the exact test.
    const Sieve sieve{.kind = Sieve::Kind::near, .center = center, .reach = reach * 1.001F + 0.01F};
    const auto visit_living = [&](Slot slot) {
        if (pool.alive(slot)) visit(slot);
    };
    const float half_side = sieve.reach + (abs(center.x) + abs(center.y)) * 0x1p-20F;
    if (!index || !(half_side > 0 && half_side < largest_coordinate))
        return for_each_slot(pool, sieve, visit_living);
    for (const std::size_t slot : index->touching(Rect{center.x, center.y}.grown(half_side)))
        visit_living({static_cast<std::uint32_t>(slot)});
}

template <class Visit>
void for_each_within(const Pool& pool, Vec2 center, float radius, const Visit& visit) {
    if (!(radius >= 0)) return;
    for_each_near(pool, center, radius, [&](Slot slot) {
        const Vec2d gap = pool.position(slot).as<double>() - center.as<double>();
        if (dot(gap, gap) <= double{radius} * radius) visit(slot);
    });
}

/// The square of the least distance from the origin to a point that has moved by `path` to `end`.
double closest_approach(Vec2d end, Vec2d path) {
    const double along = dot(end, path);
    if (along > 0) end -= path * min(along / dot(path, path), 1);
    return dot(end, end);
}

} // namespace

Contact Bullets::touch(const Probe& probe, BulletVisitor on_hit, BulletVisitor on_graze) {
    Pool& pool = world_->pool;
    const std::vector<BulletStyle>& styles = *world_->styles;
    const float reach = max(probe.radius, probe.graze_radius) + world_->largest_hit_radius +
                        max(abs(probe.moved.x), abs(probe.moved.y));
    Contact contact;
    const auto test = [&](Slot slot) {
        // A newborn was not there while the probe moved.
        const Vec2d path = slot.index < pool.moved
                               ? pool.velocity(slot).as<double>() - probe.moved.as<double>()
                               : Vec2d{};
        const double square =
            closest_approach(pool.position(slot).as<double>() - probe.at.as<double>(), path);
        bullet_engine::Marks& marks = pool.records[slot.block()].marks[slot.lane()];
        const auto within = [&](double radius) {
            const double limit = radius + styles[marks.style].hit_radius;
            return square <= limit * limit;
        };
        if (within(probe.radius)) {
            ++contact.hits;
            if (on_hit) on_hit(describe(*world_, slot));
            if (probe.absorbs) pool.remove(slot);
        } else if (!marks.grazed && probe.graze_radius > 0 && within(probe.graze_radius)) {
            ++contact.grazes;
            marks.grazed = true;
            if (on_graze) on_graze(describe(*world_, slot));
        }
    };
    for_each_near(pool, probe.at, reach, test, world_->probe_index.for_probe(pool));
    return contact;
}

int Bullets::cancel(BulletVisitor on_each) {
    const int count = size();
    each(on_each);
    world_->pool.remove_all();
    world_->collect_scripts();
    return count;
}

int Bullets::cancel_within(Vec2 center, float radius, BulletVisitor on_each) {
    const int before = size();
    for_each_within(world_->pool, center, radius, [&](Slot slot) {
        if (on_each) on_each(describe(*world_, slot));
        world_->pool.remove(slot);
    });
    return before - size();
}

void Bullets::each(BulletVisitor visit) const {
    if (!visit) return;
    for_each_slot(world_->pool, {Sieve::Kind::alive},
                  [&](Slot slot) { visit(describe(*world_, slot)); });
}

void Bullets::each_within(Vec2 center, float radius, BulletVisitor visit) const {
    if (!visit) return;
    for_each_within(world_->pool, center, radius,
                    [&](Slot slot) { visit(describe(*world_, slot)); });
}

void Bullets::inspect(Inspector& out) const {
    const Pool& pool = world_->pool;
    const auto& emitters = world_->emitters;
    out("count", size());
    out("fired", pool.next_id);
    out("emitters", std::count_if(emitters.begin(), emitters.end(),
                                  [](const auto& each) { return !each.ended; }));

    // Live bullets only, so that a recording's checksums do not depend on how they are stored.
    constexpr std::size_t numbers_per_bullet = 5;
    std::array<float, 512 * numbers_per_bullet> numbers;
    float* next = numbers.data();
    for_each_slot(pool, {Sieve::Kind::alive}, [&](Slot slot) {
        if (next == numbers.data() + numbers.size()) {
            out.bulk("bullets", numbers);
            next = numbers.data();
        }
        const Vec2 at = pool.position(slot);
        const Vec2 velocity = pool.velocity(slot);
        const bullet_engine::Marks marks = pool.marks(slot);
        *next++ = at.x;
        *next++ = at.y;
        *next++ = velocity.x;
        *next++ = velocity.y;
        *next++ = static_cast<float>(2 * marks.style + marks.grazed);
    });
    out.bulk("bullets", std::span{numbers.data(), next});
}

} // namespace tama

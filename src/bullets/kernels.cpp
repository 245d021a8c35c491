#include "bullets/kernels.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullets/kernels.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tama::bullet_engine::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, block_size>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;
constexpr hn::RebindToSigned<FloatTag> integers;
constexpr hn::RebindToUnsigned<FloatTag> words;

/// `constant + factor * square`, rounded twice: a fused step would differ between CPUs.
HWY_INLINE Floats pair(float constant, float factor, Floats square) {
    return hn::Add(hn::Set(floats, constant), hn::Mul(hn::Set(floats, factor), square));
}

HWY_INLINE void sine_and_cosine(hn::Vec<decltype(words)> heading, Floats& sine, Floats& cosine) {
    // Split into the nearest quarter turn, in the top two bits, and a rest within 45 degrees.
    const auto quarters = hn::Add(heading, hn::Set(words, 1U << 29));
    const auto rest = hn::ShiftRight<2>(hn::BitCast(integers, hn::ShiftLeft<2>(heading)));
    const Floats angle =
        hn::Mul(hn::ConvertTo(floats, rest), hn::Set(floats, static_cast<float>(pi * 0x1p-31)));
    const Floats square = hn::Mul(angle, angle);

    // Taylor's series, in pairs of terms that do not wait for each other.
    const Floats fourth = hn::Mul(square, square);
    const Floats odd_rest = hn::Add(pair(-1.0F / 6, 1.0F / 120, square),
                                    hn::Mul(fourth, pair(-1.0F / 5040, 1.0F / 362880, square)));
    const Floats even_rest = hn::Add(pair(-0.5F, 1.0F / 24, square),
                                     hn::Mul(fourth, pair(-1.0F / 720, 1.0F / 40320, square)));
    const Floats odd = hn::Add(angle, hn::Mul(hn::Mul(angle, square), odd_rest));
    const Floats even = hn::Add(hn::Set(floats, 1), hn::Mul(square, even_rest));

    const auto swapped = hn::RebindMask(floats, hn::TestBit(quarters, hn::Set(words, 1U << 30)));
    const auto sign = hn::Set(words, 1U << 31);
    const auto next_quarter = hn::Add(quarters, hn::Set(words, 1U << 30));
    sine =
        hn::Xor(hn::IfThenElse(swapped, even, odd), hn::BitCast(floats, hn::And(quarters, sign)));
    cosine = hn::Xor(hn::IfThenElse(swapped, odd, even),
                     hn::BitCast(floats, hn::And(next_quarter, sign)));
}

HWY_INLINE Steady steer_block(MotionBlock& motion, const SteeringBlock& steering,
                              const DriftBlock* drift, Time now) {
    auto last_end = hn::Zero(integers);
    for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
        const auto ramp_values = [&](const RampColumns& ramp) HWY_ATTR {
            const auto end = hn::Load(integers, &ramp.end[lane]);
            last_end = hn::Max(last_end, end);
            const auto elapsed = hn::Sub(hn::Min(hn::Set(integers, now), end),
                                         hn::Load(integers, &ramp.begin[lane]));
            return hn::Add(
                hn::Load(floats, &ramp.start[lane]),
                hn::Mul(hn::Load(floats, &ramp.rate[lane]), hn::ConvertTo(floats, elapsed)));
        };
        const auto end = hn::Load(integers, &steering.heading_end[lane]);
        last_end = hn::Max(last_end, end);
        const auto until = hn::BitCast(words, hn::Min(hn::Set(integers, now), end));
        const auto turned = hn::Mul(hn::Load(words, &steering.heading_rate[lane]), until);
        Floats sine;
        Floats cosine;
        sine_and_cosine(hn::Add(hn::Load(words, &steering.heading_base[lane]), turned), sine,
                        cosine);
        const Floats speed = ramp_values(steering.speed);
        const Floats drift_x = drift ? ramp_values(drift->axes[0]) : hn::Zero(floats);
        const Floats drift_y = drift ? ramp_values(drift->axes[1]) : hn::Zero(floats);
        hn::Store(hn::Add(drift_x, hn::Mul(speed, sine)), floats, &motion.velocity_x[lane]);
        hn::Store(hn::Sub(drift_y, hn::Mul(speed, cosine)), floats, &motion.velocity_y[lane]);
    }
    return hn::AllFalse(integers, hn::Gt(last_end, hn::Set(integers, now))) ? Steady::yes
                                                                            : Steady::no;
}

HWY_INLINE auto inside(Floats x, Floats y, const Rect& bounds) {
    return hn::And(
        hn::And(hn::Ge(x, hn::Set(floats, bounds.x)), hn::Lt(x, hn::Set(floats, bounds.right()))),
        hn::And(hn::Ge(y, hn::Set(floats, bounds.y)), hn::Lt(y, hn::Set(floats, bounds.bottom()))));
}

HWY_NOINLINE void steer_blocks(Pool& pool, std::size_t first_block, std::size_t end_block) {
    // Vector stores may alias anything, so the loop works on copies.
    MotionBlock* const motion = pool.motion.data();
    const SteeringBlock* const steering = pool.steering.data();
    const DriftBlock* const drift = pool.drift.empty() ? nullptr : pool.drift.data();
    Steady* const steady = pool.steady.data();
    const Time now = pool.now;
    for (std::size_t block = first_block; block < end_block; ++block) {
        if (steady[block] == Steady::yes) continue;
        steady[block] =
            steer_block(motion[block], steering[block], drift ? drift + block : nullptr, now);
    }
}

/// Moves the first `count` slots, and says how many bullets it removed.
HWY_INLINE std::size_t move_block(MotionBlock& motion, std::size_t count, Rect bounds) {
    std::size_t removed = 0;
    for (std::size_t lane = 0; lane < count; lane += hn::Lanes(floats)) {
        const Floats x = hn::Load(floats, &motion.x[lane]);
        const Floats y = hn::Load(floats, &motion.y[lane]);
        auto leaves = hn::AndNot(inside(x, y, bounds), hn::Lt(x, hn::Set(floats, vacant)));
        Floats step_x = hn::Load(floats, &motion.velocity_x[lane]);
        Floats step_y = hn::Load(floats, &motion.velocity_y[lane]);
        if (count < block_size) {
            const auto moves = hn::FirstN(floats, count - lane);
            leaves = hn::And(leaves, moves);
            step_x = hn::IfThenElseZero(moves, step_x);
            step_y = hn::IfThenElseZero(moves, step_y);
        }
        hn::Store(hn::Add(x, step_x), floats, &motion.x[lane]);
        hn::Store(hn::Add(y, step_y), floats, &motion.y[lane]);
        // A branch, so that the next tick's move need not wait for this tick's comparisons.
        if (hn::AllFalse(floats, leaves)) continue;
        hn::Store(hn::IfThenElse(leaves, hn::Set(floats, vacant), hn::Add(x, step_x)), floats,
                  &motion.x[lane]);
        removed += hn::CountTrue(floats, leaves);
    }
    return removed;
}

void advance_blocks(Pool& pool, const Rect& area, std::size_t first_block, std::size_t end_block) {
    std::size_t unsteady = first_block;
    while (unsteady < end_block && pool.steady[unsteady] == Steady::yes) ++unsteady;
    if (unsteady < end_block) steer_blocks(pool, unsteady, end_block);

    MotionBlock* const motion = pool.motion.data();
    const Rect bounds = area;
    // Vacant slots may move too, so only newborns make a block partial.
    const std::size_t moved = pool.moved;
    const std::size_t whole_end =
        moved == pool.slots ? end_block : std::min(end_block, moved / block_size);

    std::size_t removed = 0;
    for (std::size_t block = first_block; block < whole_end; ++block) {
        removed += move_block(motion[block], block_size, bounds);
    }
    if (whole_end >= first_block && whole_end < end_block) {
        removed += move_block(motion[whole_end], moved % block_size, bounds);
    }
    pool.living -= static_cast<std::uint32_t>(removed);
}

void squeeze_columns(std::uint32_t* blocks, std::size_t columns, const MotionBlock* motion,
                     std::size_t count) {
    // Survivors wait here until they fill a block. A compressing store may write a whole vector.
    HWY_ALIGN std::uint32_t waiting[max_squeezed_columns][3 * block_size] = {};
    std::size_t filled = 0;
    std::uint32_t* out = blocks;
    const auto flush = [&] {
        for (std::size_t column = 0; column < columns; ++column, out += block_size) {
            std::memcpy(out, waiting[column], sizeof(Column<std::uint32_t>));
            std::memcpy(waiting[column], waiting[column] + block_size,
                        sizeof(Column<std::uint32_t>));
        }
    };
    for (std::size_t block = 0; block < count; ++block) {
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
            const auto alive = hn::RebindMask(
                words, hn::Lt(hn::Load(floats, &motion[block].x[lane]), hn::Set(floats, vacant)));
            if (hn::AllFalse(words, alive)) continue;
            for (std::size_t column = 0; column < columns; ++column) {
                const auto values =
                    hn::Load(words, blocks + (block * columns + column) * block_size + lane);
                hn::StoreU(hn::Compress(values, alive), words, waiting[column] + filled);
            }
            filled += hn::CountTrue(words, alive);
        }
        if (filled < block_size) continue;
        flush();
        filled -= block_size;
    }
    if (filled == 0) return;
    for (auto& column : waiting) std::fill(column + filled, column + block_size, 0);
    flush();
}

template <Sieve::Kind kind>
HWY_INLINE auto passes(const MotionBlock& motion, const RecordBlock& records, std::size_t lane,
                       const Sieve& sieve, Time now) {
    if constexpr (kind == Sieve::Kind::due) {
        const auto due = hn::Eq(hn::Load(integers, &records.wake[lane]), hn::Set(integers, now));
        return hn::And(hn::RebindMask(floats, due),
                       inside(hn::Load(floats, &motion.x[lane]), hn::Load(floats, &motion.y[lane]),
                              sieve.bounds));
    } else if constexpr (kind == Sieve::Kind::scripted) {
        return hn::RebindMask(floats,
                              hn::Gt(hn::Load(integers, &records.wake[lane]), hn::Zero(integers)));
    } else if constexpr (kind == Sieve::Kind::style) {
        const auto style_bits = [](StyleIndex style) {
            return std::bit_cast<std::uint32_t>(Marks{style, false, 0});
        };
        const auto marks =
            hn::Load(words, reinterpret_cast<const std::uint32_t*>(&records.marks[lane]));
        const auto same = hn::Eq(hn::And(marks, hn::Set(words, style_bits(0xff))),
                                 hn::Set(words, style_bits(sieve.style)));
        return hn::And(hn::RebindMask(floats, same),
                       hn::Lt(hn::Load(floats, &motion.x[lane]), hn::Set(floats, vacant)));
    } else {
        const Floats gap_x =
            hn::Sub(hn::AbsDiff(hn::Load(floats, &motion.x[lane]), hn::Set(floats, sieve.center.x)),
                    hn::Abs(hn::Load(floats, &motion.velocity_x[lane])));
        const Floats gap_y =
            hn::Sub(hn::AbsDiff(hn::Load(floats, &motion.y[lane]), hn::Set(floats, sieve.center.y)),
                    hn::Abs(hn::Load(floats, &motion.velocity_y[lane])));
        return hn::Le(hn::Max(gap_x, gap_y), hn::Set(floats, sieve.reach));
    }
}

template <Sieve::Kind kind>
std::size_t select_kind(const Pool& pool, const Sieve& wanted, std::size_t first_block,
                        std::uint32_t* out) {
    const Sieve sieve = wanted; // which the stores cannot alias
    const MotionBlock* const motion = pool.motion.data();
    const RecordBlock* const records = pool.records.data();
    const Time now = pool.now;
    const std::size_t end = std::min(first_block + stretch_blocks, pool.blocks());
    const auto step = hn::Set(words, static_cast<std::uint32_t>(hn::Lanes(words)));
    auto slots = hn::Iota(words, static_cast<std::uint32_t>(first_block * block_size));
    std::size_t count = 0;
    for (std::size_t block = first_block; block < end; ++block) {
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
            const auto chosen = hn::RebindMask(
                words, passes<kind>(motion[block], records[block], lane, sieve, now));
            // Most vectors hold no bullet near a point; for the other sieves a branch would be a
            // gamble.
            if (kind != Sieve::Kind::near || !hn::AllFalse(words, chosen)) {
                hn::StoreU(hn::Compress(slots, chosen), words, out + count);
                count += hn::CountTrue(words, chosen);
            }
            slots = hn::Add(slots, step);
        }
    }
    return count;
}

Time earliest_wake(const Pool& pool, std::size_t first_block) {
    const RecordBlock* const records = pool.records.data();
    const std::size_t end = std::min(first_block + stretch_blocks, pool.blocks());
    const auto now = hn::Set(integers, pool.now);
    const auto none = hn::Set(integers, never);
    auto earliest = none;
    for (std::size_t block = first_block; block < end; ++block) {
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
            const auto wake = hn::Load(integers, &records[block].wake[lane]);
            earliest = hn::Min(earliest, hn::IfThenElse(hn::Gt(wake, now), wake, none));
        }
    }
    return hn::GetLane(hn::MinOfLanes(integers, earliest));
}

std::size_t select_slots(const Pool& pool, const Sieve& sieve, std::size_t first_block,
                         std::uint32_t* out) {
    using enum Sieve::Kind;
    if (sieve.kind == due) return select_kind<due>(pool, sieve, first_block, out);
    if (sieve.kind == scripted) return select_kind<scripted>(pool, sieve, first_block, out);
    if (sieve.kind == style) return select_kind<style>(pool, sieve, first_block, out);
    return select_kind<near>(pool, sieve, first_block, out);
}

const Kernels* kernel_table() {
    static constexpr Kernels table{steer_blocks, advance_blocks, squeeze_columns, select_slots,
                                   earliest_wake};
    return &table;
}

} // namespace tama::bullet_engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama::bullet_engine {

HWY_EXPORT(kernel_table);

const Kernels* best_kernels() { return HWY_DYNAMIC_DISPATCH(kernel_table)(); }

} // namespace tama::bullet_engine
#endif

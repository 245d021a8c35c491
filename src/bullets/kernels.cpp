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

HWY_INLINE Floats ramp_values(const RampColumns& ramp, std::size_t lane, Time now) {
    const auto until = hn::Min(hn::Set(integers, now), hn::Load(integers, &ramp.end[lane]));
    const auto elapsed =
        hn::ConvertTo(floats, hn::Sub(until, hn::Load(integers, &ramp.begin[lane])));
    return hn::Add(hn::Load(floats, &ramp.start[lane]),
                   hn::Mul(hn::Load(floats, &ramp.rate[lane]), elapsed));
}

/// `constant + square * rest`, rounded twice: a fused step would differ between CPUs.
HWY_INLINE Floats series(float constant, Floats square, Floats rest) {
    return hn::Add(hn::Set(floats, constant), hn::Mul(square, rest));
}

HWY_INLINE void sine_and_cosine(hn::Vec<decltype(words)> heading, Floats& sine, Floats& cosine) {
    // Split into the nearest quarter turn, in the top two bits, and a rest within 45 degrees.
    const auto quarters = hn::Add(heading, hn::Set(words, 1U << 29));
    const auto rest = hn::ShiftRight<2>(hn::BitCast(integers, hn::ShiftLeft<2>(heading)));
    const Floats angle =
        hn::Mul(hn::ConvertTo(floats, rest), hn::Set(floats, static_cast<float>(pi * 0x1p-31)));
    const Floats square = hn::Mul(angle, angle);

    Floats odd = series(-1.0F / 5040, square, hn::Set(floats, 1.0F / 362880));
    odd = series(-1.0F / 6, square, series(1.0F / 120, square, odd));
    odd = hn::Add(angle, hn::Mul(hn::Mul(angle, square), odd));
    Floats even = series(-1.0F / 720, square, hn::Set(floats, 1.0F / 40320));
    even = series(1, square, series(-0.5F, square, series(1.0F / 24, square, even)));

    const auto swapped = hn::RebindMask(floats, hn::TestBit(quarters, hn::Set(words, 1U << 30)));
    const auto sign = hn::Set(words, 1U << 31);
    const auto next_quarter = hn::Add(quarters, hn::Set(words, 1U << 30));
    sine =
        hn::Xor(hn::IfThenElse(swapped, even, odd), hn::BitCast(floats, hn::And(quarters, sign)));
    cosine = hn::Xor(hn::IfThenElse(swapped, odd, even),
                     hn::BitCast(floats, hn::And(next_quarter, sign)));
}

HWY_INLINE void steer_block(MotionBlock& motion, const SteeringBlock& steering,
                            const DriftBlock* drift, Time now) {
    for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
        const auto until =
            hn::Min(hn::Set(integers, now), hn::Load(integers, &steering.heading_end[lane]));
        const auto turned =
            hn::Mul(hn::Load(words, &steering.heading_rate[lane]), hn::BitCast(words, until));
        Floats sine;
        Floats cosine;
        sine_and_cosine(hn::Add(hn::Load(words, &steering.heading_base[lane]), turned), sine,
                        cosine);
        const Floats speed = ramp_values(steering.speed, lane, now);
        const Floats drift_x = drift ? ramp_values(drift->axes[0], lane, now) : hn::Zero(floats);
        const Floats drift_y = drift ? ramp_values(drift->axes[1], lane, now) : hn::Zero(floats);
        hn::Store(hn::Add(drift_x, hn::Mul(speed, sine)), floats, &motion.velocity_x[lane]);
        hn::Store(hn::Sub(drift_y, hn::Mul(speed, cosine)), floats, &motion.velocity_y[lane]);
    }
}

void steer_blocks(Pool& pool, std::size_t first_block) {
    for (std::size_t block = first_block; block < pool.blocks(); ++block) {
        steer_block(pool.motion[block], pool.steering[block],
                    pool.drift.empty() ? nullptr : &pool.drift[block], pool.now);
    }
}

/// Moves the first `count` slots, and says how many bullets it removed.
HWY_INLINE std::size_t move_block(MotionBlock& motion, std::size_t count, Rect bounds) {
    std::size_t removed = 0;
    for (std::size_t lane = 0; lane < count; lane += hn::Lanes(floats)) {
        const Floats x = hn::Load(floats, &motion.x[lane]);
        const Floats y = hn::Load(floats, &motion.y[lane]);
        const auto inside = hn::And(hn::And(hn::Ge(x, hn::Set(floats, bounds.x)),
                                            hn::Lt(x, hn::Set(floats, bounds.right()))),
                                    hn::And(hn::Ge(y, hn::Set(floats, bounds.y)),
                                            hn::Lt(y, hn::Set(floats, bounds.bottom()))));
        auto leaves = hn::AndNot(inside, hn::Lt(x, hn::Set(floats, vacant)));
        Floats next_x =
            hn::IfThenElse(inside, hn::Add(x, hn::Load(floats, &motion.velocity_x[lane])),
                           hn::Set(floats, vacant));
        Floats next_y = hn::Add(y, hn::Load(floats, &motion.velocity_y[lane]));
        if (count < block_size) {
            const auto moves = hn::FirstN(floats, count - lane);
            leaves = hn::And(leaves, moves);
            next_x = hn::IfThenElse(moves, next_x, x);
            next_y = hn::IfThenElse(moves, next_y, y);
        }
        hn::Store(next_x, floats, &motion.x[lane]);
        hn::Store(next_y, floats, &motion.y[lane]);
        removed += hn::CountTrue(floats, leaves);
    }
    return removed;
}

void advance_blocks(Pool& pool, const Rect& area, std::size_t first_block) {
    // Vector stores may alias anything, so the loop works on copies.
    MotionBlock* const motion = pool.motion.data();
    const SteeringBlock* const steering = pool.steering.data();
    const DriftBlock* const drift = pool.drift.empty() ? nullptr : pool.drift.data();
    const Time* const steered_until = pool.steered_until.data();
    const Time now = pool.now;
    const Rect bounds = area;
    const std::size_t moved = pool.moved;
    const std::size_t end = std::min(first_block + stretch_blocks, pool.blocks());

    std::size_t removed = 0;
    for (std::size_t block = first_block; block < end; ++block) {
        if (steered_until[block] >= now) {
            steer_block(motion[block], steering[block], drift ? drift + block : nullptr, now);
        }
        if (block < moved / block_size) {
            removed += move_block(motion[block], block_size, bounds);
        } else if (block == moved / block_size) {
            removed += move_block(motion[block], moved % block_size, bounds);
        }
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
        return hn::RebindMask(
            floats, hn::Eq(hn::Load(integers, &records.wake[lane]), hn::Set(integers, now)));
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
std::size_t select_kind(const Pool& pool, const Sieve sieve, std::size_t first_block,
                        std::uint32_t* out) {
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
            if (!hn::AllFalse(words, chosen)) {
                hn::StoreU(hn::Compress(slots, chosen), words, out + count);
                count += hn::CountTrue(words, chosen);
            }
            slots = hn::Add(slots, step);
        }
    }
    return count;
}

std::size_t select_slots(const Pool& pool, const Sieve& sieve, std::size_t first_block,
                         std::uint32_t* out) {
    using enum Sieve::Kind;
    if (sieve.kind == due) return select_kind<due>(pool, sieve, first_block, out);
    if (sieve.kind == scripted) return select_kind<scripted>(pool, sieve, first_block, out);
    if (sieve.kind == style) return select_kind<style>(pool, sieve, first_block, out);
    return select_kind<near>(pool, sieve, first_block, out);
}

} // namespace tama::bullet_engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama::bullet_engine {

HWY_EXPORT(steer_blocks);
HWY_EXPORT(advance_blocks);
HWY_EXPORT(squeeze_columns);
HWY_EXPORT(select_slots);

void steer(Pool& pool, std::size_t first_block) {
    HWY_DYNAMIC_DISPATCH(steer_blocks)(pool, first_block);
}

void advance(Pool& pool, const Rect& bounds, std::size_t first_block) {
    HWY_DYNAMIC_DISPATCH(advance_blocks)(pool, bounds, first_block);
}

void squeeze(std::uint32_t* blocks, std::size_t columns, const MotionBlock* motion,
             std::size_t count) {
    HWY_DYNAMIC_DISPATCH(squeeze_columns)(blocks, columns, motion, count);
}

std::size_t select(const Pool& pool, const Sieve& sieve, std::size_t first_block, Selection& out) {
    return HWY_DYNAMIC_DISPATCH(select_slots)(pool, sieve, first_block, out.data());
}

} // namespace tama::bullet_engine
#endif

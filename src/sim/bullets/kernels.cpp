#include "sim/bullets/kernels.hpp"

#include "base/angles.hpp"
#include "base/simd_targets.hpp"

#include <bit>
#include <cstring>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/bullets/kernels.cpp"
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

using Words = hn::Vec<decltype(words)>;
using Integers = hn::Vec<decltype(integers)>;

// A velocity takes three stages: the angle, its sine and cosine, and the products.

HWY_INLINE Words heading_of(const SteeringBlock& steering, std::size_t lane, Integers now) {
    const auto until = hn::Min(now, hn::Load(integers, &steering.heading_end[lane]));
    const auto turned =
        hn::Mul(hn::Load(words, &steering.heading_rate[lane]), hn::BitCast(words, until));
    return hn::Add(hn::Load(words, &steering.heading_base[lane]), turned);
}

/// In radians from the nearest quarter turn, so within 45 degrees.
HWY_INLINE Floats small_angle(Words heading) {
    const auto rest = hn::ShiftRight<2>(hn::BitCast(integers, hn::ShiftLeft<2>(heading)));
    return hn::Mul(hn::ConvertTo(floats, rest), hn::Set(floats, static_cast<float>(pi * 0x1p-31)));
}

/// Taylor's series, in pairs of terms that do not wait for each other.
HWY_INLINE void small_sine_and_cosine(Floats angle, Floats& odd, Floats& even) {
    const Floats square = hn::Mul(angle, angle);
    const Floats fourth = hn::Mul(square, square);
    const Floats odd_rest = hn::Add(pair(-1.0F / 6, 1.0F / 120, square),
                                    hn::Mul(fourth, pair(-1.0F / 5040, 1.0F / 362880, square)));
    const Floats even_rest = hn::Add(pair(-0.5F, 1.0F / 24, square),
                                     hn::Mul(fourth, pair(-1.0F / 720, 1.0F / 40320, square)));
    odd = hn::Add(angle, hn::Mul(hn::Mul(angle, square), odd_rest));
    even = hn::Add(hn::Set(floats, 1), hn::Mul(square, even_rest));
}

/// Stores the velocities, and returns the tick in which the last of their ramps ends.
HWY_INLINE Integers set_velocity(MotionBlock& motion, const SteeringBlock& steering,
                                 const DriftBlock* drift, std::size_t lane, Integers now,
                                 Words heading, Floats odd, Floats even) {
    const auto quarters = hn::Add(heading, hn::Set(words, 1U << 29)); // in the top two bits
    const auto swapped = hn::RebindMask(floats, hn::TestBit(quarters, hn::Set(words, 1U << 30)));
    const auto sign = hn::Set(words, 1U << 31);
    const auto next_quarter = hn::Add(quarters, hn::Set(words, 1U << 30));
    const Floats sine =
        hn::Xor(hn::IfThenElse(swapped, even, odd), hn::BitCast(floats, hn::And(quarters, sign)));
    const Floats cosine = hn::Xor(hn::IfThenElse(swapped, odd, even),
                                  hn::BitCast(floats, hn::And(next_quarter, sign)));

    Integers last_end = hn::Load(integers, &steering.heading_end[lane]);
    const auto ramp_values = [&](const RampColumns& ramp) HWY_ATTR {
        const auto end = hn::Load(integers, &ramp.end[lane]);
        last_end = hn::Max(last_end, end);
        const auto elapsed = hn::Sub(hn::Min(now, end), hn::Load(integers, &ramp.begin[lane]));
        return hn::Add(hn::Load(floats, &ramp.start[lane]),
                       hn::Mul(hn::Load(floats, &ramp.rate[lane]), hn::ConvertTo(floats, elapsed)));
    };
    const Floats speed = ramp_values(steering.speed);
    const Floats drift_x = drift ? ramp_values(drift->axes[0]) : hn::Zero(floats);
    const Floats drift_y = drift ? ramp_values(drift->axes[1]) : hn::Zero(floats);
    hn::Store(hn::Add(drift_x, hn::Mul(speed, sine)), floats, &motion.velocity_x[lane]);
    hn::Store(hn::Sub(drift_y, hn::Mul(speed, cosine)), floats, &motion.velocity_y[lane]);
    return last_end;
}

HWY_INLINE auto inside(Floats x, Floats y, const Bounds& bounds) {
    const auto within = [](Floats value, float least, float beyond) HWY_ATTR {
        return hn::And(hn::Ge(value, hn::Set(floats, least)),
                       hn::Lt(value, hn::Set(floats, beyond)));
    };
    return hn::And(within(x, bounds.least.x, bounds.beyond.x),
                   within(y, bounds.least.y, bounds.beyond.y));
}

/// Moves one vector of bullets, or those of them among the first `count` of their block, and says
/// how many have left. With `few` bullets, a branch for leavers saves the next tick from waiting
/// for this one's test; with many, it would be a gamble.
template <bool few>
HWY_INLINE std::size_t move_vector(MotionBlock& motion, std::size_t lane, const Bounds& bounds,
                                   std::size_t count = block_size) {
    const Floats x = hn::Load(floats, &motion.x[lane]);
    const Floats y = hn::Load(floats, &motion.y[lane]);
    const Floats gone = hn::Set(floats, vacant);
    auto leaves = hn::AndNot(inside(x, y, bounds), hn::Lt(x, gone));
    Floats step_x = hn::Load(floats, &motion.velocity_x[lane]);
    Floats step_y = hn::Load(floats, &motion.velocity_y[lane]);
    if (count < block_size) {
        const auto moves = hn::FirstN(floats, count - lane);
        leaves = hn::And(leaves, moves);
        // Adding +0 would change a -0, in as many lanes as the vector happens to have.
        const Floats still = hn::SignBit(floats);
        step_x = hn::IfThenElse(moves, step_x, still);
        step_y = hn::IfThenElse(moves, step_y, still);
    }
    hn::Store(hn::Add(y, step_y), floats, &motion.y[lane]);
    if (few && HWY_LIKELY(hn::AllFalse(floats, leaves))) {
        hn::Store(hn::Add(x, step_x), floats, &motion.x[lane]);
        return 0;
    }
    hn::Store(hn::IfThenElse(leaves, gone, hn::Add(x, step_x)), floats, &motion.x[lane]);
    return hn::CountTrue(floats, leaves);
}

/// Moves `count` slots from the start of a block on, and as many more as fill the last vector.
template <bool few>
HWY_INLINE std::size_t move_slots(MotionBlock* motion, std::ptrdiff_t count, Bounds bounds) {
    std::size_t left = 0;
    for (; count > 0; ++motion) {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
            left += move_vector<few>(*motion, lane, bounds);
            count -= static_cast<std::ptrdiff_t>(hn::Lanes(floats));
            if (count <= 0) break;
        }
    }
    return left;
}

void coast_pool(Pool& pool) {
    constexpr std::ptrdiff_t few_slots = 64;
    const auto slots = static_cast<std::ptrdiff_t>(pool.slots);
    pool.note_removed(slots <= few_slots
                          ? move_slots<true>(pool.motion.data(), slots, pool.bounds)
                          : move_slots<false>(pool.motion.data(), slots, pool.bounds));
}

/// The processor's own prefetching stops at each page's end.
template <class Block>
HWY_INLINE void prefetch_block(const Block& block) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < sizeof block; at += sizeof(Column<float>))
        __builtin_prefetch(reinterpret_cast<const std::byte*>(&block) + at, 0, 2);
}

/// Steers the blocks from `block` up to a steady one, whose number it returns.
///
/// Each round runs the three stages of a velocity on three successive vectors. The processor would
/// not overlap them by itself, as one vector's long chain of steps fills its queues.
HWY_INLINE std::size_t steer_run(Pool& pool, std::size_t block, std::size_t end_block) {
    MotionBlock* const motion = pool.motion.data();
    const SteeringBlock* const steering = pool.steering.data();
    const DriftBlock* const drift = pool.drift.empty() ? nullptr : pool.drift.data();
    Steady* const steady = pool.steady.data();
    const Integers now = hn::Set(integers, pool.now);
    const std::size_t lanes = hn::Lanes(floats);
    const auto heading_ahead = [&](std::size_t slots) HWY_ATTR {
        const std::size_t ahead = std::min(block + slots / block_size, end_block - 1);
        return heading_of(steering[ahead], slots % block_size, now);
    };

    Words heading = heading_ahead(0);
    Floats odd;
    Floats even;
    small_sine_and_cosine(small_angle(heading), odd, even);
    Words next_heading = heading_ahead(lanes);
    Floats next_angle = small_angle(next_heading);
    bool ramps_go_on = false;
    do {
        if (HWY_UNLIKELY(pool.slots > cached_slots)) {
            const std::size_t later = std::min(block + 32, pool.blocks() - 1);
            prefetch_block(steering[later]);
            prefetch_block(motion[later]);
            if (drift) prefetch_block(drift[later]);
        }
        Integers last_end = hn::Zero(integers);
        for (std::size_t lane = 0; lane < block_size; lane += lanes) {
            const Words third_heading = heading_ahead(lane + 2 * lanes);
            const Floats third_angle = small_angle(third_heading);
            Floats next_odd;
            Floats next_even;
            small_sine_and_cosine(next_angle, next_odd, next_even);
            last_end = hn::Max(last_end, set_velocity(motion[block], steering[block],
                                                      drift ? drift + block : nullptr, lane, now,
                                                      heading, odd, even));
            heading = next_heading;
            odd = next_odd;
            even = next_even;
            next_heading = third_heading;
            next_angle = third_angle;
        }
        const bool ended = hn::AllFalse(integers, hn::Gt(last_end, now));
        steady[block] = ended ? Steady::yes : Steady::no;
        ramps_go_on |= !ended;
        ++block;
    } while (block < end_block && steady[block] == Steady::no);
    if (ramps_go_on) pool.coasting = false;
    return block;
}

HWY_INLINE void steer_blocks(Pool& pool, std::size_t block, std::size_t end_block) {
    while (block < end_block)
        block = pool.steady[block] == Steady::yes ? block + 1 : steer_run(pool, block, end_block);
}

HWY_INLINE void advance_cached(Pool& pool, std::size_t first_block, std::size_t end_block) {
    steer_blocks(pool, first_block, end_block);
    MotionBlock* const motion = pool.motion.data();
    const Slot newborn{pool.moved};
    // Vacant slots may move too, so only newborns make a block partial.
    const std::size_t partial = newborn.index == pool.slots ? 0 : newborn.lane();
    const std::size_t end = std::min(end_block * block_size, newborn.index - partial);
    std::size_t left =
        move_slots<false>(motion + first_block,
                          static_cast<std::ptrdiff_t>(end - first_block * block_size), pool.bounds);
    if (partial > 0 && newborn.block() >= first_block && newborn.block() < end_block) {
        for (std::size_t lane = 0; lane < partial; lane += hn::Lanes(floats))
            left += move_vector<false>(motion[newborn.block()], lane, pool.bounds, partial);
    }
    pool.note_removed(left);
}

void advance_blocks(Pool& pool, std::size_t block, std::size_t end_block) {
    constexpr std::size_t cached_blocks = 32;
    for (; block < end_block; block += cached_blocks)
        advance_cached(pool, block, std::min(block + cached_blocks, end_block));
}

void squeeze_columns(std::uint32_t* blocks, std::size_t columns, const MotionBlock* motion,
                     std::size_t count) {
    // A stretch's survivors are lined up here, after those that did not fill a block before. A
    // compressing store may write a whole vector, and zeros follow the last.
    constexpr std::size_t at_once = 16;
    HWY_ALIGN std::uint32_t lines[max_squeezed_columns][(at_once + 2) * block_size];
    const auto copy_column = [](const std::uint32_t* from, std::uint32_t* to) HWY_ATTR {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(words))
            hn::Store(hn::Load(words, from + lane), words, to + lane);
    };
    std::size_t filled = 0;
    std::uint32_t* out = blocks;
    for (std::size_t first = 0; first < count; first += at_once) {
        const std::size_t end = std::min(first + at_once, count);
        for (std::size_t block = first; block < end; ++block) {
            for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
                const auto alive =
                    hn::RebindMask(words, hn::Lt(hn::Load(floats, &motion[block].x[lane]),
                                                 hn::Set(floats, vacant)));
                for (std::size_t column = 0; column < columns; ++column) {
                    const auto values =
                        hn::Load(words, blocks + (block * columns + column) * block_size + lane);
                    hn::StoreU(hn::Compress(values, alive), words, lines[column] + filled);
                }
                filled += hn::CountTrue(words, alive);
            }
        }
        for (std::size_t column = 0; column < columns; ++column) {
            for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(words))
                hn::StoreU(hn::Zero(words), words, lines[column] + filled + lane);
        }
        std::size_t written = 0;
        for (; written + (end == count ? 1 : block_size) <= filled; written += block_size) {
            for (std::size_t column = 0; column < columns; ++column, out += block_size)
                copy_column(lines[column] + written, out);
        }
        if (end == count) return;
        for (std::size_t column = 0; column < columns; ++column)
            copy_column(lines[column] + written, lines[column]);
        filled -= written;
    }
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
    } else if constexpr (kind == Sieve::Kind::alive) {
        return hn::Lt(hn::Load(floats, &motion.x[lane]), hn::Set(floats, vacant));
    } else if constexpr (kind == Sieve::Kind::style) {
        const auto style_bits = [](StyleIndex style) {
            return std::bit_cast<std::uint32_t>(Marks{style, false, 0});
        };
        const auto marks =
            hn::Load(words, reinterpret_cast<const std::uint32_t*>(&records.marks[lane]));
        const auto same = hn::Eq(hn::And(marks, hn::Set(words, style_bits(0xff))),
                                 hn::Set(words, style_bits(sieve.style)));
        return hn::And(hn::RebindMask(floats, same),
                       passes<Sieve::Kind::alive>(motion, records, lane, sieve, now));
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

/// Most blocks hold no bullet that is due or near a point.
template <Sieve::Kind kind>
HWY_INLINE bool may_pass(const MotionBlock& motion, const RecordBlock& records, const Sieve& sieve,
                         Time now) {
    if constexpr (kind != Sieve::Kind::due && kind != Sieve::Kind::near) return true;
    auto any = hn::MaskFromVec(hn::Zero(floats));
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats))
        any = hn::Or(any, passes<kind>(motion, records, lane, sieve, now));
    return !hn::AllFalse(floats, any);
}

template <Sieve::Kind kind>
std::size_t select_kind(const Pool& pool, const Sieve& wanted, std::size_t first_block,
                        std::uint32_t* out) {
    const Sieve sieve = wanted; // which the stores cannot alias
    const MotionBlock* const motion = pool.motion.data();
    const RecordBlock* const records = pool.records.data();
    const Bounds bounds = pool.bounds;
    const Time now = pool.now;
    const std::size_t end = std::min(first_block + stretch_blocks, pool.blocks());
    const auto step = hn::Set(words, static_cast<std::uint32_t>(hn::Lanes(words)));
    // From any other start, `Iota` goes through memory a lane at a time, and stalls.
    const auto first_slots = hn::Iota(words, 0);
    // Listed first, as a branch on whether a block has a bullet due would be a gamble.
    std::array<std::uint32_t, stretch_blocks> candidates;
    std::size_t listed = 0;
    for (std::size_t block = first_block; block < end; ++block) {
        const bool candidate = may_pass<kind>(motion[block], records[block], sieve, now);
        if (kind == Sieve::Kind::near && HWY_LIKELY(!candidate)) continue;
        candidates[listed] = static_cast<std::uint32_t>(block);
        listed += candidate;
    }
    std::size_t count = 0;
    for (const std::size_t block : std::span{candidates.data(), listed}) {
        auto slots =
            hn::Add(first_slots, hn::Set(words, static_cast<std::uint32_t>(block * block_size)));
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(floats)) {
            auto passed = passes<kind>(motion[block], records[block], lane, sieve, now);
            if constexpr (kind == Sieve::Kind::due) {
                passed = hn::And(passed, inside(hn::Load(floats, &motion[block].x[lane]),
                                                hn::Load(floats, &motion[block].y[lane]), bounds));
            }
            const auto chosen = hn::RebindMask(words, passed);
            hn::StoreU(hn::Compress(slots, chosen), words, out + count);
            count += hn::CountTrue(words, chosen);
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
    if (sieve.kind == alive) return select_kind<alive>(pool, sieve, first_block, out);
    if (sieve.kind == style) return select_kind<style>(pool, sieve, first_block, out);
    return select_kind<near>(pool, sieve, first_block, out);
}

void aim_slots(const Pool& pool, std::span<const std::uint32_t> slots, Vec2d target,
               double* headings) {
    constexpr std::size_t width = HWY_MAX_BYTES >= 32 && !HWY_HAVE_SCALABLE ? 4 : 2;
    using Singles [[gnu::vector_size(width * sizeof(float))]] = float;
    using Doubles [[gnu::vector_size(width * sizeof(double))]] = double;
    const std::size_t vectors = (slots.size() + width - 1) / width;
    std::array<float, max_aims> xs;
    std::array<float, max_aims> ys;
    for (std::size_t index = 0; index < vectors * width; ++index) {
        const Vec2 at = pool.position({slots[std::min(index, slots.size() - 1)]});
        xs[index] = at.x;
        ys[index] = at.y;
    }
    // Step by step, as one angle's long chain of sums would leave the processor idle.
    std::array<Arctangent<Doubles>, max_aims / width> angles;
    for (std::size_t index = 0; index < vectors; ++index) {
        Singles x;
        Singles y;
        std::memcpy(&x, &xs[index * width], sizeof x);
        std::memcpy(&y, &ys[index * width], sizeof y);
        angles[index].x = __builtin_convertvector(y, Doubles) - target.y;
        angles[index].y = target.x - __builtin_convertvector(x, Doubles);
        angles[index].reduce();
    }
    for (std::size_t index = 0; index < vectors; ++index) {
        angles[index].finish();
        const Doubles angle = angles[index].angle;
        const Doubles turned = angle < 0 ? angle + 360 : angle;
        const Doubles heading = turned < 360 ? turned : Doubles{};
        std::memcpy(headings + index * width, &heading, sizeof heading);
    }
}

const Kernels* kernel_table() {
    static constexpr Kernels table{steer_blocks, advance_blocks, coast_pool, squeeze_columns,
                                   select_slots, earliest_wake,  aim_slots};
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

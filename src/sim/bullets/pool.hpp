// Where bullets are stored: in blocks of 16, column by column, in the order of their birth.
//
// A bullet that dies leaves a hole, and holes are closed only when a quarter of the slots are
// holes, so that a tick touches just the columns that move. Velocity is a pure function of the
// tick and a bullet's ramps, so a script that waits costs nothing while its bullet turns.
#pragma once

#include "sim/bullets/buffer.hpp"
#include "sim/bullets/ramp.hpp"

#include <tama/pattern.hpp>

#include <array>
#include <cstdint>

namespace tama::bullet_engine {

/// The same on every SIMD target, so that no result depends on the width of a vector.
inline constexpr std::size_t block_size = 16;

template <class Number>
using Column = std::array<Number, block_size>;

/// The x of a slot with no bullet. No speed is high enough to change it.
inline constexpr float vacant = 1e30F;

struct Slot {
    std::uint32_t index = 0;

    std::size_t block() const { return index / block_size; }
    std::size_t lane() const { return index % block_size; }
};

struct MotionBlock {
    Column<float> x, y, velocity_x, velocity_y;
};

/// Values that are `start + rate * (min(now, end) - begin)`.
struct RampColumns {
    Column<float> start, rate;
    Column<Time> begin, end;

    float at(std::size_t lane, Time now) const {
        return start[lane] +
               rate[lane] * static_cast<float>(std::min(now, end[lane]) - begin[lane]);
    }
};

struct SteeringBlock {
    // A heading is `base + rate * min(now, end)` in 2^32 steps to the turn. The sum wraps round
    // with the circle, so it stays precise however long a bullet spins.
    Column<std::uint32_t> heading_base, heading_rate;
    Column<Time> heading_end;
    RampColumns speed;

    std::uint32_t heading(std::size_t lane, Time now) const {
        return heading_base[lane] +
               heading_rate[lane] * static_cast<std::uint32_t>(std::min(now, heading_end[lane]));
    }
};

inline constexpr double heading_steps_per_degree = 0x1p32 / 360;

/// For degrees from -360 to 360.
inline std::uint32_t heading_steps(double degrees) {
    constexpr double rounding = 0x1p32 + 0.5; // one more turn makes it positive
    return static_cast<std::uint32_t>(
        static_cast<std::int64_t>(degrees * heading_steps_per_degree + rounding));
}

struct DriftBlock {
    std::array<RampColumns, 2> axes;
};

/// A place in a world's list of patterns; 0 stands for C++.
using PatternIndex = std::uint16_t;

struct Marks {
    StyleIndex style;
    bool grazed;
    PatternIndex pattern;
};

struct RecordBlock {
    Column<Time> wake; ///< when the script goes on; 0 if there is none
    Column<std::uint32_t> script;
    Column<std::uint32_t> id;
    Column<Marks> marks;
};

/// Whether a block's velocities stay as they are.
enum class Steady : std::uint32_t { no, yes };

/// A bullet is inside from `least` up to, but not at, `beyond`.
struct Bounds {
    Vec2 least, beyond;
};

struct Kernels;

/// Those that suit this CPU.
const Kernels* best_kernels();

struct Pool {
    const Kernels* kernels =
        best_kernels(); ///< chosen once, as a quiet tick takes only nanoseconds

    Buffer<MotionBlock> motion;
    Buffer<SteeringBlock> steering;
    Buffer<DriftBlock> drift; ///< empty until a bullet uses `<accel>`
    Buffer<RecordBlock> records;
    Buffer<Steady> steady; ///< one for each block

    /// In full precision, as which way a half turn goes hangs on the last bit. One for each slot
    /// up to the last that has had a script.
    Buffer<Ramp> headings;

    Bounds bounds;
    std::uint32_t slots = 0; ///< holes included
    std::uint32_t moved = 0; ///< the slots from here on hold bullets that have not moved yet
    std::uint32_t living = 0;
    std::uint32_t next_id = 0;
    Time now = 0;

    /// Since the last tick began no tidying fell due, and all blocks have become steady.
    bool coasting = false;

    std::size_t blocks() const { return motion.size(); }
    bool alive(Slot slot) const { return motion[slot.block()].x[slot.lane()] != vacant; }
    Marks marks(Slot slot) const { return records[slot.block()].marks[slot.lane()]; }
    Time& wake(Slot slot) { return records[slot.block()].wake[slot.lane()]; }
    std::uint32_t& script(Slot slot) { return records[slot.block()].script[slot.lane()]; }

    Vec2 position(Slot slot) const {
        return {motion[slot.block()].x[slot.lane()], motion[slot.block()].y[slot.lane()]};
    }

    Vec2 velocity(Slot slot) const {
        const MotionBlock& block = motion[slot.block()];
        return {block.velocity_x[slot.lane()], block.velocity_y[slot.lane()]};
    }

    /// Its velocity is worked out by the next `steer` or `advance`. `heading` is 0 to 360.
    Slot add(Vec2 at, double heading, float speed, Marks new_marks) {
        const Slot slot{slots++};
        const std::size_t block = slot.block();
        const std::size_t lane = slot.lane();
        if (lane == 0) add_block();
        // All addresses first, as a load may have to wait for those of the stores before it.
        MotionBlock& its_motion = motion[block];
        SteeringBlock& its_steering = steering[block];
        RecordBlock& record = records[block];
        const std::uint32_t id = next_id++;
        steady[block] = Steady::no;
        its_motion.x[lane] = at.x;
        its_motion.y[lane] = at.y;
        its_steering.heading_base[lane] = heading_steps(heading);
        its_steering.speed.start[lane] = speed;
        record.id[lane] = id;
        record.marks[lane] = new_marks;
        ++living;
        return slot;
    }

    /// Makes the newest bullet run a script from the next tick on.
    void give_script(Slot slot, std::uint32_t address, double heading) {
        script(slot) = address;
        wake(slot) = now + 1;
        headings.extend(slot.index + 1 - headings.size());
        headings[slot.index] = {.to = heading};
    }

    void remove(Slot slot) {
        if (!alive(slot)) return;
        motion[slot.block()].x[slot.lane()] = vacant;
        note_removed(1);
    }

    void note_removed(std::size_t count) {
        if (count == 0) [[likely]]
            return;
        living -= static_cast<std::uint32_t>(count);
        if (worth_compacting()) coasting = false;
    }

    /// Starts a tick.
    void begin_tick() {
        ++now;
        moved = slots;
        coasting = true; // until something happens
    }

    /// Gives every block its drift columns.
    void add_drift();

    bool worth_compacting() const {
        constexpr std::uint32_t whole_block = block_size;
        return slots - living >=
               std::max(slots / 4, std::clamp<std::uint32_t>(slots, 1, whole_block));
    }

    /// Closes the holes, keeping the order.
    void compact();

    void reserve(std::size_t bullets);
    void remove_all() { keep(0); }

private:
    void add_block();
    void keep(std::uint32_t count);
};

} // namespace tama::bullet_engine

// Bullets that share one script.
//
// A script's way through its program hangs on its parameters, the rank and `$rand`, never on where
// its bullet is. So bullets that are born in one tick with the same script and parameters, a
// volley, stay in step unless `$rand` sets their timing. If their script only steers, one copy
// serves them all: it runs once for each wake and leaves orders, which every bullet follows exactly
// as it would have followed its own copy.
#pragma once

#include "sim/bullets/program.hpp"
#include "sim/bullets/script.hpp"

#include <bitset>

namespace tama::bullet_engine {

/// A command that starts a ramp.
struct Order {
    const Instruction* goal = nullptr; ///< none if there was no such command
    double value = 0;                  ///< of the goal, unless each bullet draws its own
    std::optional<std::uint32_t> draw; ///< how many of a bullet's draws come before that one
    Term term;
};

/// What a shared script did in one wake. A new ramp leaves the present value as it is, so only the
/// last order for each quantity matters.
struct Orders {
    Order turn;
    std::array<Order, 3> changes;    ///< by `Quantity`
    std::uint32_t draws = 0;         ///< of `$rand`, by each bullet
    std::uint32_t moved_to = nobody; ///< the script's new address, if its stack has grown
    Time wake = 0;
    bool vanish = false;

    /// Whether they only turn and change speed.
    bool usual() const {
        return !vanish && moved_to == nobody && !changes[drift_x].goal && !changes[drift_y].goal;
    }
};

/// The scripts of this tick's latest births, which more bullets may share.
class Volleys {
public:
    /// The address of a script that starts like this. If there is none, it is `scripts.size()`,
    /// where the caller must make one.
    std::uint32_t join(const ScriptArena& scripts, PatternIndex pattern, std::uint32_t start,
                       std::span<const Cell> parameters) {
        constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15;
        std::uint64_t hash = start * mixer;
        for (const Cell cell : parameters) hash = (hash ^ cell ^ cell >> 32) * mixer;

        const std::size_t home = hash >> (64 - place_bits);
        std::size_t place = home;
        for (; taken_[place]; place = (place + 1) % places) {
            const Script& other = scripts[addresses_[place]];
            if (other.next == start && other.pattern == pattern &&
                std::ranges::equal(parameters, std::span{other.stack(), other.top}))
                return addresses_[place];
        }
        if (taken_.count() == places / 2) { // bullets that all differ must not make searches long
            taken_.reset();
            place = home;
        }
        taken_[place] = true;
        return addresses_[place] = scripts.size();
    }

private:
    static constexpr int place_bits = 6;
    static constexpr std::size_t places = 1 << place_bits;

    std::array<std::uint32_t, places> addresses_; ///< left unwritten, as most ticks use none
    std::bitset<places> taken_;
};

} // namespace tama::bullet_engine

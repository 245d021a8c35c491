// What each round of the endless game brings, and what things are worth, from rounds.toml.
#pragma once

#include "actors.hpp"

#include <tama/data.hpp>
#include <tama/random.hpp>

#include <array>
#include <vector>

namespace stones {

/// The keys are explained in rounds.toml.
struct Round {
    int stones = 0;
    int singles = 0;
    int pairs = 0;
    int needed = 0;
    tama::Vec2 speed;
    tama::Vec2 height;
    double gap = 0;
    double from_behind = 0;
    double guide = 0;

    int birds() const { return singles + 2 * pairs; }
};

struct Points {
    std::array<int, species_names.size()> species{};
    int off_the_ground = 0;
    int spare_stone = 0;
    int whole_flock = 0;
};

/// Only the first `species` need be given.
Points read_points(const tama::Data& data, std::size_t species);

class Endless {
public:
    explicit Endless(const tama::Data& data);

    /// Rounds count from 1 and never run out.
    Round round(int number) const;

    Points points;

private:
    std::vector<Round> rounds_;
    float speed_up_ = 1;
};

/// Lines up a round's birds beyond the sides of the meadow, so that they arrive one after another.
void release_flock(const Round& round, tama::Random& random,
                   tama::signal::Population<Actor>& population);

} // namespace stones

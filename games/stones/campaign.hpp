// The designed rounds of campaign.toml, and the medals that a player has won in them.
#pragma once

#include "birds.hpp"
#include "rounds.hpp"
#include "terrain.hpp"

#include <tama/saved.hpp>

#include <array>
#include <string>
#include <vector>

namespace stones {

inline constexpr int land_count = 4;
inline constexpr int stages_in_a_land = 6;
inline constexpr int stage_count = land_count * stages_in_a_land;
inline constexpr int most_arrivals = 8;

/// The land of a round, which counts from 1, counted from 0.
constexpr int land_of(int round) { return (round - 1) / stages_in_a_land; }

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// A round of the campaign. The keys are explained in campaign.toml.
struct Stage {
    std::string name;
    std::string hint;
    Round round;
    int par = 0;
    Wind wind;
    std::vector<Arrival> birds;
    std::vector<Obstacle> obstacles;

    Medal medal_for(int hits, int throws) const {
        if (hits < round.needed) return Medal::none;
        if (hits < round.birds()) return Medal::bronze;
        return throws <= par ? Medal::gold : Medal::silver;
    }
};

struct Campaign {
    explicit Campaign(const tama::Data& data);

    Points points;
    std::vector<Stage> stages;
};

struct Progress {
    std::array<Medal, stage_count> medals{};
    std::array<int, stage_count> records{}; ///< the most points that each round has been won with
    int unfinished = 0;                     ///< the round that was last begun, until it is won

    /// The round after the furthest that has been won.
    int next() const;

    /// One round may be passed over, so that nobody is stuck for good.
    bool is_open(int round) const { return round <= next() + 1; }

    /// Where the map opens.
    int suggested() const {
        return unfinished > 0 && unfinished <= stage_count && is_open(unfinished) ? unfinished
                                                                                  : next();
    }

    int stars() const; ///< one for each bronze medal, two for silver and three for gold
    std::int64_t total() const;

    void declare(tama::SavedFields& fields) {
        fields.highest("medals", medals);
        fields.highest("records", records);
        fields("unfinished", unfinished);
    }
};

/// From 0 to 3, whatever an edited progress file holds.
constexpr int stars_for(Medal medal) {
    return static_cast<int>(medal > Medal::gold ? Medal::gold : medal);
}

} // namespace stones

#include "rounds.hpp"

namespace stones {

namespace {

tama::Vec2 read_range(const tama::Data& data) {
    const tama::Vec2 range = data.point();
    if (range.x <= 0 || range.y < range.x) data.fail("expected [least, most], both above 0");
    return range;
}

Round read_round(const tama::Data& data) {
    data.allow(
        {"stones", "singles", "pairs", "needed", "speed", "height", "gap", "from_behind", "guide"});
    Round round;
    round.stones = data["stones"].integer(1, 10);
    data.read("singles", round.singles, 0, 6);
    data.read("pairs", round.pairs, 0, 3);
    round.needed = data["needed"].integer(1, round.birds());
    round.speed = read_range(data["speed"]);
    round.height = read_range(data["height"]);
    data.read("gap", round.gap, 0, 60);
    data.read("from_behind", round.from_behind, 0, 1);
    round.guide = data["guide"].number(0, 5);
    return round;
}

Species species_at(double speed) {
    if (speed < 3.2) return Species::dove;
    return speed < 4.8 ? Species::finch : Species::swift;
}

} // namespace

Points read_points(const tama::Data& data, std::size_t species) {
    const auto points_for = [&](std::string_view key) { return data[key].integer(0, 100'000); };
    Points points{
        {}, points_for("off_the_ground"), points_for("spare_stone"), points_for("whole_flock")};
    for (std::size_t kind = 0; kind < species; ++kind)
        points.species[kind] = points_for(species_names[kind]);
    return points;
}

Endless::Endless(const tama::Data& data) {
    data.allow({"speed_up", "points", "round"});
    data.read("speed_up", speed_up_, 1, 2);
    points = read_points(data["points"], 3);
    for (const tama::Data& round : data.items("round")) rounds_.push_back(read_round(round));
    if (rounds_.empty()) data.fail("there is no [[round]]");
}

Round Endless::round(int number) const {
    const int listed = tama::min(number, static_cast<int>(rounds_.size()));
    Round round = rounds_[listed - 1];
    for (int repeat = listed; repeat < number; ++repeat) round.speed *= speed_up_;
    return round;
}

void release_flock(const Round& round, tama::Random& random,
                   tama::signal::Population<Actor>& population) {
    constexpr Vec2d partner{1.3, 1.0}; // up and to the right, along a rising stone's path
    const int arrivals = round.singles + round.pairs;
    int pairs_left = round.pairs;
    for (int arrival = 0; arrival < arrivals; ++arrival) {
        const double speed = random.between(round.speed.x, round.speed.y);
        const double height = random.between(round.height.x, round.height.y);
        const bool from_behind = random.chance(round.from_behind);
        const bool paired = random.integer(1, arrivals - arrival) <= pairs_left;

        const double wait = arrival * round.gap * speed + 0.7;
        const Body start = from_behind ? Body{{meadow_left - partner.x - wait, height}, {speed, 0}}
                                       : Body{{meadow_right + wait, height}, {-speed, 0}};
        population.spawn(bird(start, species_at(speed), Bounds::meadow));
        if (!paired) continue;
        --pairs_left;
        population.spawn(
            bird({start.position + partner, start.velocity}, species_at(speed), Bounds::meadow));
    }
}

} // namespace stones

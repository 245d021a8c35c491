#include "campaign.hpp"

namespace stones {

namespace {

/// Birds wait this far beyond the sides, where no stone goes.
constexpr double wings = 2.5;

Arrival read_arrival(const tama::Data& data) {
    data.allow({"kind", "height", "speed", "wait", "x", "behind"});
    bool behind = false;
    data.read("behind", behind);
    const double speed = data["speed"].number(0.5, 12);
    Arrival arrival{static_cast<Species>(data["kind"].choice(species_names)),
                    {{behind ? meadow_left - wings : meadow_right + wings,
                      data["height"].number(1, sky_top - 1)},
                     {behind ? speed : -speed, 0}}};
    if (arrival.species == Species::owl)
        arrival.start.position.x = data["x"].number(0, meadow_right);
    data.read("wait", arrival.wait, 0, 60);
    return arrival;
}

Obstacle read_obstacle(const tama::Data& data) {
    const auto kind = static_cast<Obstacle::Kind>(data["kind"].choice({"wall", "tree", "balloon"}));
    const double x = data["x"].number(2, meadow_right);
    if (kind != Obstacle::Kind::wall) {
        data.allow({"kind", "x", "height", "radius"});
        const double radius = data["radius"].number(0.5, 4);
        return {kind, {x, data["height"].number(0, sky_top)}, {radius, radius}};
    }
    // A stone goes a third of a metre in a tick, and must not get past the middle of a wall.
    constexpr double thinnest = 0.6;
    data.allow({"kind", "x", "width", "bottom", "top"});
    double bottom = 0;
    data.read("bottom", bottom, 0, sky_top - 1);
    const double top = data["top"].number(bottom + thinnest, sky_top);
    return {kind,
            {x, (bottom + top) / 2},
            {data["width"].number(thinnest, 20) / 2, (top - bottom) / 2}};
}

Stage read_stage(const tama::Data& data) {
    data.allow({"name", "hint", "stones", "needed", "par", "guide", "wind", "gusts", "birds",
                "obstacles"});
    Stage stage{data["name"].text(), data["hint"].text()};
    for (const tama::Data& bird : data.items("birds")) stage.birds.push_back(read_arrival(bird));
    for (const tama::Data& obstacle : data.items("obstacles")) {
        stage.obstacles.push_back(read_obstacle(obstacle));
    }
    const int birds = static_cast<int>(stage.birds.size());
    if (birds < 1 || birds > most_arrivals) data.fail("a round has 1 to 8 birds");
    stage.round = {.stones = data["stones"].integer(1, 10),
                   .singles = birds,
                   .needed = data["needed"].integer(1, birds),
                   .guide = data["guide"].number(0, 5)};
    stage.par = data["par"].integer(1, stage.round.stones);
    data.read("wind", stage.wind.steady, -9, 9);
    data.read("gusts", stage.wind.gusts, -9, 9);
    return stage;
}

} // namespace

Campaign::Campaign(const tama::Data& data) {
    data.allow({"points", "round"});
    points = read_points(data["points"], species_names.size());
    for (const tama::Data& round : data.items("round")) stages.push_back(read_stage(round));
    if (std::ssize(stages) != stage_count)
        data.fail("the map has room for exactly 24 of [[round]]");
}

int Progress::next() const {
    int round = stage_count;
    while (round > 1 && medals[round - 2] == Medal::none && medals[round - 1] == Medal::none)
        --round;
    return round;
}

int Progress::stars() const {
    int sum = 0;
    for (const Medal medal : medals) sum += stars_for(medal);
    return sum;
}

std::int64_t Progress::total() const {
    std::int64_t sum = 0;
    for (const int record : records) sum += record;
    return sum;
}

} // namespace stones

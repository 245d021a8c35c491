#include "sim/signals/trace.hpp"
#include "support/allocations.hpp"

#include <tama/random.hpp>

#include <gtest/gtest.h>

#include <map>

namespace tama::test {
namespace {

using namespace tama::signal;

struct Report {
    int value = 0;
    bool kill = false;
};

using Critter = Behaviour<int, Report>;

Critter echo() {
    return lift([](int value) { return Report{value}; });
}

Critter mayfly(double seconds) {
    return after(seconds) >> [](Event<> end) { return Report{-1, end.has_value()}; };
}

std::vector<Id> ids_in(const Outputs<Report>& outputs) {
    std::vector<Id> ids;
    for (const auto& member : outputs) ids.push_back(member.id);
    return ids;
}

TEST(SignalCollection, AKillRequestShowsOnceAndIsThenGranted) {
    auto critters = collection<int, Critter>(broadcast, grant_kill_requests);
    critters.population().spawn(mayfly(tick_seconds));
    const Id survivor = critters.population().spawn(echo());
    EXPECT_EQ(ids_in(critters.step(5)), (std::vector<Id>{1, 2}));
    EXPECT_TRUE(critters.step(6).find(1)->kill);
    EXPECT_EQ(critters.population().size(), 1U);
    EXPECT_EQ(ids_in(critters.step(7)), std::vector{survivor});
    EXPECT_EQ(critters.outputs().find(survivor)->value, 7);
    EXPECT_EQ(critters.outputs().find(1), nullptr);
}

TEST(SignalCollection, TheRouteSeesOnlyTheLastTick) {
    const auto from_neighbour = [](int first, Id id, const Outputs<Report>& before) {
        const Report* neighbour = before.find(id - 1);
        return id == 1 ? first : (neighbour ? neighbour->value : 0);
    };
    auto line = collection<int, Critter>(from_neighbour, grant_kill_requests);
    for (int count = 0; count < 3; ++count) line.population().spawn(echo());
    const auto last = [](const Outputs<Report>& outputs) { return outputs.find(3)->value; };
    EXPECT_EQ(outputs_for(line >> last, {7, 8, 9, 10}), (std::vector{0, 0, 7, 8}));
}

TEST(SignalCollection, KillingTwiceOrAStrangerOrANewcomerIsHarmless) {
    auto critters = collection<int, Critter>(broadcast, grant_kill_requests);
    Population<Critter>& population = critters.population();
    const Id unborn = population.spawn(echo());
    population.spawn(echo());
    population.kill(unborn);
    population.kill(unborn);
    population.kill(99);
    EXPECT_EQ(population.size(), 1U);
    EXPECT_EQ(ids_in(critters.step(0)), std::vector<Id>{2});
    EXPECT_EQ(population.spawn(echo()), 3);
}

TEST(SignalCollection, NeighboursOfAnyKindsShowWhatEachWouldAlone) {
    Random random{3};
    const auto any_critter = [&]() -> Critter {
        const double seconds = random.integer(0, 9) * tick_seconds;
        if (random.chance(0.3)) return echo();
        if (random.chance(0.5)) return mayfly(seconds);
        return until(constant(Report{-2}), after(seconds), [](Nothing) { return echo(); });
    };
    auto critters = collection<int, Critter>(broadcast, grant_kill_requests);
    std::map<Id, Critter> alone;
    for (int tick = 0; tick < 60; ++tick) {
        for (int count = random.integer(0, 4); count > 0; --count) {
            const Critter critter = any_critter();
            alone.emplace(critters.population().spawn(critter), critter);
        }
        const Outputs<Report>& outputs = critters.step(tick);
        ASSERT_EQ(outputs.size(), alone.size());
        for (const auto& [id, report] : outputs) {
            const Report expected = alone.at(id).step(tick);
            EXPECT_EQ(report.value, expected.value);
            if (expected.kill) alone.erase(id);
        }
    }
}

TEST(SignalCollection, AnAssignedPopulationShowsUnderItsOwnIds) {
    auto critters = collection<int, Critter>(broadcast, grant_kill_requests);
    auto others = critters;
    critters.population().spawn(echo());
    others.population().kill(others.population().spawn(echo()));
    others.population().spawn(echo());
    critters.step(0);
    others.step(0);
    critters.population() = others.population();
    EXPECT_EQ(ids_in(critters.step(0)), std::vector<Id>{2});
}

TEST(SignalCollection, GoesOnEmptyWhenItsPopulationHasMovedAway) {
    auto critters = collection<int, Critter>(broadcast, grant_kill_requests);
    auto others = critters;
    critters.population().spawn(echo());
    critters.population().spawn(mayfly(0));
    critters.step(0);
    others.population() = std::move(critters.population());
    EXPECT_EQ(critters.population().size(), 0U);
    critters.population().spawn(echo());
    EXPECT_EQ(ids_in(critters.step(0)), std::vector<Id>{3});
    EXPECT_EQ(ids_in(others.step(0)), std::vector<Id>{1});
}

TEST(SignalCollection, AnActorDerivedFromABehaviourTakesItsOwnStep) {
    struct Boosted : Critter {
        Report step(int value) { return Critter::step(value + boost); }

        int boost = 0;
    };
    auto critters = collection<int, Boosted>(broadcast, grant_kill_requests);
    for (const int boost : {10, 20}) critters.population().spawn({echo(), boost});
    critters.step(1);
    EXPECT_EQ(critters.outputs().find(1)->value, 11);
    EXPECT_EQ(critters.outputs().find(2)->value, 21);
}

auto hatchery(std::size_t room) {
    return collection<int, Critter>(
        broadcast,
        [](int eggs, const Outputs<Report>& outputs, Population<Critter>& population) {
            grant_kill_requests(eggs, outputs, population);
            for (int egg = 1; egg <= eggs; ++egg) population.spawn(mayfly(egg * 0.05));
        },
        room);
}

TEST(SignalCollection, SteppingSpawningAndRewindingAllocateNothing) {
    const auto empty = hatchery(64);
    auto swarm = empty;
    auto snapshot = empty;
    const std::size_t before = allocations();
    for (int tick = 0; tick < 200; ++tick) {
        swarm.step(tick % 5);
        if (tick % 20 == 5) snapshot = swarm;
        if (tick % 20 == 15) swarm = snapshot;
    }
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(swarm.outputs().size(), 5U);
}

TEST(SignalCollection, GrowsPastItsRoomAndCopiesGoOnAlike) {
    auto swarm = hatchery(1);
    for (int tick = 0; tick < 40; ++tick) {
        auto copy = swarm;
        ASSERT_EQ(ids_in(copy.step(3)), ids_in(swarm.step(3)));
    }
    EXPECT_EQ(swarm.outputs().size(), 3U + 6 + 9);
}

} // namespace
} // namespace tama::test

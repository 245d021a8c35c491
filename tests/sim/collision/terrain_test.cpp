// Slopes, corner help, rays and flow fields.
#include "support/allocations.hpp"

#include <tama/content.hpp>
#include <tama/flow_field.hpp>
#include <tama/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace tama {
namespace {

constexpr Solids hills{
    .walls = {1}, .platforms = {2}, .slopes = {{3, 0, 1}, {4, 1, 0}, {5, 0, 0.5F}, {6, 0.5F, 1}}};

Tiles terrain(std::string_view map, float size = 16) {
    return {parse_grid({"map", map}, ".#=ABab"), size}; // A rises, B falls, and ab rises gently
}

/// A walled room with some of its cells given codes up to `last_code`.
Tiles random_terrain(Random& random, int last_code, double share) {
    Tiles tiles{{12, 9, std::vector<int>(108)}, random.chance(0.5) ? 16 : random.between(0.3F, 50)};
    for (const Vec2i cell : tiles.cells()) {
        if (random.chance(share)) tiles.set(cell, random.integer(1, last_code));
        if (cell.x % 11 == 0 || cell.y % 8 == 0) tiles.set(cell, 1);
    }
    return tiles;
}

/// Whether a box is inside anything of `hills` but platforms, by more than `margin`.
bool is_buried(const Tiles& tiles, Rect body, float margin) {
    body = body.grown(-margin);
    for (const Vec2i cell : tiles.cells(body)) {
        if (tiles.at(cell) == 1) return true;
        const Slope* slope = hills.slopes.find(tiles.at(cell));
        if (!slope) continue;
        const Rect box = tiles.box(cell);
        for (const float x : {body.x, body.right()}) {
            const float height = lerp(slope->left, slope->right, clamp((x - box.x) / box.w, 0, 1));
            if (body.bottom() > box.bottom() - height * box.h) return true;
        }
    }
    return false;
}

TEST(Terrain, ASpeedThatIsNoNumberMovesNothing) {
    const Tiles tiles = terrain("..\n##");
    Rect body{4, 4, 8, 8};
    Vec2 velocity{NAN, INFINITY};
    EXPECT_TRUE(tiles.slide(body, velocity, hills).down);
    EXPECT_EQ(velocity, Vec2{});
    velocity = {1, NAN};
    tiles.slide(body, velocity, hills);
    EXPECT_EQ(body, (Rect{5, 8, 8, 8}));
}

TEST(Slopes, ABodyRunsOverHillsBothWaysAndNeverLeavesTheGround) {
    Random random;
    for (int round = 0; round < 300; ++round) {
        const Tiles tiles = terrain("#..................#\n"
                                    "#..................#\n"
                                    "#...A#B............#\n"
                                    "#..A###B..ab#BAB...#\n"
                                    "####################",
                                    round % 2 == 0 ? 16 : random.between(0.3F, 50));
        const Vec2 size = random.point_in({0.2F, 0.2F, 1.2F, 1.5F}) * tiles.size;
        const float floor_y = 4 * tiles.size - size.y;
        Rect body{tiles.size, floor_y, size.x, size.y};
        const float speed = tiles.size * (round % 4 == 0 ? 0.125F : random.between(0.1F, 3));
        for (const float way : {1.0F, -1.0F}) {
            for (Blocked blocked; !blocked.left && !blocked.right;) {
                Vec2 velocity{way * speed, tiles.size / 40};
                blocked = tiles.slide(body, velocity, hills);
                ASSERT_TRUE(blocked.down) << round << " at " << body.x / tiles.size;
                ASSERT_FALSE(is_buried(tiles, body, tiles.size / 500)) << round;
            }
            ASSERT_NEAR(body.x, way > 0 ? 19 * tiles.size - size.x : tiles.size, 1e-3F) << round;
            ASSERT_NEAR(body.y, floor_y, 1e-3F);
        }
    }
}

TEST(Slopes, ABodyLandsOnOneStandsStillAndCanJumpOff) {
    const Tiles tiles = terrain("...\n.A.\n###");
    Rect body{16, -500, 4, 8};
    for (int tick = 0; tick < 3; ++tick) {
        Vec2 velocity{0, 1e5F};
        EXPECT_TRUE(tiles.slide(body, velocity, hills).down);
        EXPECT_EQ(body, (Rect{16, 20, 4, 8}));
    }
    Vec2 jump{-2, -5};
    EXPECT_FALSE(tiles.slide(body, jump, hills).down);
    EXPECT_EQ(body, (Rect{14, 15, 4, 8}));
}

TEST(Slopes, TheTallSideTheUndersideAndALowCeilingStopABody) {
    const auto slid = [](std::string_view map, Rect body, Vec2 velocity) {
        terrain(map).slide(body, velocity, hills);
        return body.top_left();
    };
    EXPECT_EQ(slid(".B.\n###", {0, 8, 8, 8}, {30, 1}), (Vec2{8, 8}));
    EXPECT_EQ(slid(".A.\n...", {20, 24, 8, 8}, {0, -30}), (Vec2{20, 16}));
    EXPECT_EQ(slid("###\n.A#\n###", {0, 22, 8, 10}, {30, 1}), (Vec2{14, 16}));
}

TEST(Slopes, ABodyNeverEndsInsideAnyGroundWithOrWithoutCornerHelp) {
    for (int round = 0; round < 1500; ++round) {
        Random random(round);
        Tiles tiles = random_terrain(random, 6, 0.35);
        tiles.set({5, 4}, 0);
        Solids solids = hills;
        solids.corner_help = round % 2 == 0 ? 0 : tiles.size / 4;
        Rect body =
            tiles.box({5, 4}).grown(round % 5 == 0 ? 0 : -tiles.size * random.between(0, 0.4F));
        for (int tick = 0; tick < 100; ++tick) {
            const Vec2 way = random.direction();
            Vec2 velocity = way * tiles.size * std::exp2(random.between(-4, 2));
            tiles.slide(body, velocity, solids);
            ASSERT_TRUE(tiles.bounds().contains(body.center()));
            ASSERT_FALSE(is_buried(tiles, body, tiles.size / 30)) << round << " " << tick;
        }
    }
}

TEST(Slopes, FollowTheFlipsOfAMap) {
    const auto landing = [](std::string_view map, Flips flips) {
        Tiles tiles = terrain(map);
        tiles.grid.flips = {flips};
        Rect body{2, -9, 2, 2};
        Vec2 velocity{0, 99};
        tiles.slide(body, velocity, hills);
        return body.bottom();
    };
    EXPECT_EQ(landing("A", {}), 12);
    EXPECT_EQ(landing("A", {.x = true}), 2);
    EXPECT_EQ(landing("A", {.y = true}), 0);
    EXPECT_EQ(landing("A", {.x = true, .diagonal = true}), 2);
    EXPECT_EQ(landing("B", {.y = true, .diagonal = true}), 12);
    EXPECT_EQ(landing("a", {.diagonal = true}), 0);
}

TEST(Slopes, HeightsOutsideTheTileAreRefused) { EXPECT_THROW((Slopes{{1, 0, 16}}), Error); }

TEST(CornerHelp, ATileSizedBodyEntersASideCorridorAtAnySpeedAndFromAnySide) {
    Random random;
    for (int round = 0; round < 400; ++round) {
        Tiles tiles{{9, 9, std::vector<int>(81, 1)}, round < 200 ? 16 : random.between(0.3F, 50)};
        const Vec2i along = Vec2i{0, 1}.rotated(90.0F * static_cast<float>(round % 4));
        const Vec2i aside = along.rotated(round % 8 < 4 ? 90 : -90);
        const Vec2i middle{4, 4};
        for (int step = -3; step <= 3; ++step) tiles.set(middle + along * step, 0);
        for (int step = 1; step <= 3; ++step) tiles.set(middle + aside * step, 0);
        Rect body = tiles.box(middle - along * 3);
        const float speed = tiles.size * random.between(0.05F, 0.45F);
        for (int tick = 0; tick < 130; ++tick) {
            Vec2 velocity = (along + aside) * speed;
            tiles.slide(body, velocity, {.walls = {1}, .corner_help = tiles.size / 8});
        }
        ASSERT_EQ(tiles.cell_at(body.center()), middle + aside * 3) << round;
    }
}

TEST(CornerHelp, ReachesOnlySoFarAndNotAgainstTheWayThatIsHeld) {
    const auto slid = [](Vec2 from, Vec2 velocity, bool hold_ledges = false) {
        Rect body{from.x, from.y, 8, 8};
        terrain("...\n.#.\n...")
            .slide(body, velocity, {.walls = {1}, .corner_help = 3, .hold_ledges = hold_ledges});
        return body.top_left();
    };
    EXPECT_EQ(slid({8, 11}, {2, 0}), (Vec2{10, 8}));
    EXPECT_EQ(slid({8, 12}, {2, 0}), (Vec2{8, 12}));
    EXPECT_EQ(slid({8, 11}, {2, 1}), (Vec2{8, 12}));
    EXPECT_EQ(slid({30, 8}, {0, 2}), (Vec2{32, 10}));
    EXPECT_EQ(slid({30, 8}, {0, 2}, true), (Vec2{30, 8}));
    EXPECT_EQ(slid({30, 32}, {0, -2}, true), (Vec2{32, 30}));
}

TEST(Rays, MeetTilesAsTheyDoAListOfTheirBoxes) {
    Random random;
    int clear = 0;
    for (int round = 0; round < 60; ++round) {
        const Tiles tiles = random_terrain(random, 1, 0.1);
        std::vector<Rect> boxes;
        for (const Vec2i cell : tiles.cells()) {
            if (tiles.at(cell) == 1) boxes.push_back(tiles.box(cell));
        }
        for (int shot = 0; shot < 60; ++shot) {
            const auto point = [&] { // every other ray runs along edges or through corners
                const Vec2 at = random.point_in(tiles.bounds().grown(tiles.size));
                return shot % 2 == 0 ? at : tiles.box(tiles.cell_at(at)).top_left();
            };
            const Vec2 from = point();
            const Vec2 to = point();
            const std::optional<BoxHit> expected = ray(from, to, boxes);
            const std::optional<TileHit> hit = tiles.ray(from, to, hills);
            ASSERT_EQ(hit.has_value(), expected.has_value()) << round << " " << shot;
            clear += hit ? 0 : 1;
            if (!hit) continue;
            ASSERT_EQ(hit->time, expected->time);
            ASSERT_EQ(tiles.box(hit->cell), boxes[expected->index]);
        }
    }
    EXPECT_GT(clear, 100);
}

TEST(Rays, PassThroughNoSeamAndNoCorner) {
    const std::array seam{Rect{10, 0, 10, 10}, Rect{10, 10, 10, 10}};
    EXPECT_EQ(ray({0, 10}, {40, 10}, seam).value().time, 0.25F);
    for (int length = 11; length < 300; ++length) {
        const Vec2 to = Vec2{1, 1} * static_cast<float>(length);
        ASSERT_TRUE(ray({0, 0}, to, seam[1])) << length;
        ASSERT_TRUE(terrain(".#\n#.", 10).ray({0, 0}, to, hills)) << length;
    }
}

TEST(Rays, MeetSlopesOnTheirLineAndPlatformsFromAbove) {
    const Tiles tiles = terrain("....\n.A.=");
    const TileHit hit = tiles.ray({0, 28}, {40, 28}, hills).value();
    EXPECT_FLOAT_EQ(hit.time, 0.5F);
    EXPECT_LT(distance(hit.normal, Vec2{-1, -1}.with_length(1)), 1e-6F);
    EXPECT_EQ(hit.cell, (Vec2i{1, 1}));
    EXPECT_EQ(tiles.ray({40, 28}, {0, 28}, hills).value().normal, (Vec2{1, 0}));
    EXPECT_FALSE(tiles.ray({10, 30}, {35, 10}, hills));
    EXPECT_TRUE(tiles.ray({50, 0}, {50, 40}, hills));
    EXPECT_FALSE(tiles.ray({50, 40}, {50, 0}, hills));
    EXPECT_TRUE(tiles.ray({-1e30F, 28}, {1e30F, 28}, {.walls = {3}}));
    EXPECT_FALSE(tiles.ray({NAN, 28}, {40, 28}, hills));
}

/// The length of each cell's way in tiles, by trying every step until none helps.
std::vector<double> slow_ways(const Tiles& tiles, std::span<const Vec2> goals) {
    std::vector<double> ways(tiles.grid.codes.size(), INFINITY);
    const auto way = [&](Vec2i cell) -> double& {
        return ways[cell.y * tiles.grid.columns + cell.x];
    };
    for (const Vec2 goal : goals) way(tiles.cell_at(goal)) = 0;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Vec2i cell : tiles.cells()) {
            if (tiles.at(cell) != 0) continue;
            for (const Vec2i step : Cells{{-1, -1}, {3, 3}}) {
                if (tiles.at(cell + Vec2i{step.x, 0}) + tiles.at(cell + Vec2i{0, step.y}) > 0)
                    continue;
                const double length = way(cell + step) + step.as<double>().length();
                changed = changed || length < way(cell);
                way(cell) = min(way(cell), length);
            }
        }
    }
    return ways;
}

TEST(FlowField, WaysAreTheShortestAndChasersArrive) {
    Random random;
    FlowField field;
    for (int round = 0; round < 40; ++round) {
        Tiles tiles = random_terrain(random, 1, 0.3);
        std::vector<Vec2> goals(1 + round % 3);
        for (Vec2& goal : goals) {
            goal = random.point_in(tiles.bounds().grown(-tiles.size * 1.1F));
            tiles.set(tiles.cell_at(goal), 0);
        }
        const double range = round % 2 == 0 ? 1e9 : 4.5;
        field.lead_to(goals, tiles, {1}, static_cast<float>(range * tiles.size));
        const FlowField copy = field;
        const std::vector<double> ways = slow_ways(tiles, goals);
        for (const Vec2i cell : tiles.cells()) {
            const double way = ways[cell.y * tiles.grid.columns + cell.x];
            const Rect box = tiles.box(cell);
            ASSERT_EQ(copy.distance(box.center()).has_value(), way <= range) << round;
            if (way > range) continue;
            ASSERT_NEAR(*copy.distance(box.center()) / tiles.size, way, way * 1e-3);
            Rect body =
                Rect::around(random.point_in(box.grown(-tiles.size * 0.4F)), box.size() * 0.75F);
            for (int tick = 0; tick < way * 6 + 2 && copy.distance(body.center()) != 0.0F; ++tick) {
                Vec2 velocity = copy.direction(body.center()) * tiles.size / 4;
                tiles.slide(body, velocity, hills);
            }
            ASSERT_EQ(copy.distance(body.center()), 0.0F) << round;
            ASSERT_EQ(std::ranges::count(goals, copy.next(body.center()).value()), 1);
        }
    }
}

TEST(FlowField, InAGoalsTileLeadsToTheNearestThereAndOfEqualsToTheFirst) {
    const Tiles tiles{Grid{3, 1, std::vector<int>(3)}, 10};
    const std::vector<Vec2> goals{{28, 5}, {18, 5}, {9, 5}, {12, 5}, {22, 5}, {15, 9}};
    FlowField ways;
    ways.lead_to(goals, tiles, {1});
    EXPECT_EQ(ways.next({10.1F, 5}), (Vec2{12, 5}));
    EXPECT_EQ(ways.next({15, 5}), (Vec2{18, 5}));
    EXPECT_EQ(ways.next({25, 5}), (Vec2{28, 5}));
    EXPECT_EQ(ways.next({1, 1}), (Vec2{9, 5}));
}

TEST(FlowField, LeadsOutOfAWallAndNowhereWithoutAWay) {
    const Tiles tiles = terrain("..#.");
    FlowField field;
    EXPECT_FALSE(field.next({8, 8}));
    field.lead_to(Vec2{3, 3}, tiles, {1});
    EXPECT_EQ(field.next({40, 8}), (Vec2{24, 8}));
    for (const Vec2 lost : {Vec2{56, 8}, Vec2{-1, 8}, Vec2{8, 1e30F}, Vec2{NAN, 8}}) {
        EXPECT_FALSE(field.next(lost));
        EXPECT_EQ(field.direction(lost), Vec2{});
    }
    const std::size_t before = test::allocations();
    field.lead_to(Vec2{-3, 3}, tiles, {1});
    EXPECT_FALSE(field.next({8, 8}));
    field.lead_to(Vec2{60, 3}, tiles, {});
    EXPECT_EQ(field.distance({8, 8}), 48.0F);
    EXPECT_EQ(test::allocations(), before);
}

} // namespace
} // namespace tama

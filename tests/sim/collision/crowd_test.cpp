#include "support/allocations.hpp"

#include <tama/crowd.hpp>
#include <tama/error.hpp>
#include <tama/random.hpp>

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <cmath>

namespace tama {
namespace {

bool finite(Disc disc) {
    return std::isfinite(disc.center.x) && std::isfinite(disc.center.y) &&
           std::isfinite(disc.radius);
}
bool finite(Rect box) { return finite(Disc{box.top_left(), box.w}) && std::isfinite(box.h); }

template <class One, class Other>
bool touch(One one, Other other) {
    if constexpr (requires { overlaps(one, other); }) {
        return overlaps(one, other) && finite(one) && finite(other);
    } else {
        return touch(other, one);
    }
}

/// Shapes of one of nine kinds of crowd.
struct Shapes {
    Random& random;
    int kind = 0;
    Vec2 last{};

    float odd_number() {
        constexpr std::array numbers{NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 0.0F, 1e-40F, -5.0F};
        return random.pick(numbers);
    }

    Rect box() {
        Vec2 at = random.point_in({-200, -200, 400, 400});
        Vec2 size = random.point_in({4, 4, 12, 12});
        if (kind == 1) at /= 6;                                                       // a heap
        if (kind == 2) size *= std::exp2(random.between(-8, 3));                      // all sizes
        if (kind == 3 && random.chance(0.03)) size *= 100;                            // a few huge
        if (kind == 3 && random.chance(0.2)) at *= std::exp2(random.between(0, 100)); // far-flung
        if (kind == 4) return {floor(at.x / 16) * 8, floor(at.y / 16) * 8, 8, 8};  // edge to edge
        if (kind == 5) at = at / 4 + Vec2{random.chance(0.5) ? 4e6F : -900, 1e5F}; // two clumps
        if (kind == 6) size = random.chance(0.5) ? Vec2{} : Vec2{size.x * 9, 0};   // points, lines
        if (kind == 8) last = at = random.chance(0.3) ? last + at / 20 : at * 6;   // sparse couples
        std::array numbers{at.x, at.y, size.x, size.y};
        for (float& number : numbers) {
            if (kind == 7 && random.chance(0.1)) number = odd_number();
        }
        return {numbers[0], numbers[1], numbers[2], numbers[3]};
    }

    template <class Shape>
    Shape make() {
        const Rect made = box();
        if constexpr (std::is_same_v<Shape, Rect>) {
            return made;
        } else {
            return {made.top_left(), made.w / 2};
        }
    }
};

template <class Shape>
std::vector<Crowd::Pair> all_against_all(const std::vector<Shape>& bodies) {
    std::vector<Crowd::Pair> pairs;
    for (std::uint32_t first = 0; first < bodies.size(); ++first) {
        for (std::uint32_t second = first + 1; second < bodies.size(); ++second) {
            if (touch(bodies[first], bodies[second])) pairs.push_back({first, second});
        }
    }
    return pairs;
}

template <class Probe>
std::vector<std::size_t> found_in(const Crowd& crowd, Probe probe) {
    std::vector<std::size_t> found;
    for (const std::size_t index : crowd.touching(probe)) found.push_back(index);
    return found;
}

template <class Shape, class Probe>
void expect_found(const Crowd& crowd, const std::vector<Shape>& bodies, Probe probe) {
    std::vector<std::size_t> expected;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (touch(bodies[index], probe)) expected.push_back(index);
    }
    EXPECT_EQ(found_in(crowd, probe), expected);
}

template <class Shape>
void compare_with_brute_force() {
    Random random{11};
    Crowd crowd;
    for (int round = 0; round < 72 && !testing::Test::HasFailure(); ++round) {
        SCOPED_TRACE(round);
        Shapes shapes{random, round % 9};
        std::vector<Shape> bodies(round < 16 ? round : random.integer(1, 400));
        for (Shape& body : bodies) body = shapes.make<Shape>();
        const std::vector<Crowd::Pair> expected = all_against_all(bodies);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            crowd.place(bodies);
            const std::span<const Crowd::Pair> pairs = crowd.pairs();
            EXPECT_TRUE(std::vector(pairs.begin(), pairs.end()) == expected);
            for (int probe = 0; probe < 6; ++probe) {
                expect_found(crowd, bodies, shapes.make<Disc>());
                expect_found(crowd, bodies, shapes.box().grown(random.between(0, 40)));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Crowd, DiscsTouchAsByBruteForceOnEveryInstructionSet) { compare_with_brute_force<Disc>(); }
TEST(Crowd, BoxesTouchAsByBruteForceOnEveryInstructionSet) { compare_with_brute_force<Rect>(); }

TEST(Crowd, SweepsAndBouncesAsAListDoes) {
    Random random{12};
    Crowd crowd;
    int hits = 0;
    for (int round = 0; round < 21; ++round) {
        Shapes shapes{random, round % 7};
        std::vector<Rect> boxes(200);
        for (Rect& box : boxes) box = shapes.box();
        crowd.place(boxes);
        for (int shot = 0; shot < 30; ++shot) {
            Disc disc = shapes.make<Disc>();
            Vec2 move = random.direction() * std::exp2(random.between(0, 10));
            if (shot % 3 == 0) move.x = 0;
            Disc twin = disc;
            Vec2 twin_move = move;
            const Bounces listed = bounce(disc, move, boxes);
            const Bounces crowded = bounce(twin, twin_move, crowd);
            ASSERT_EQ(listed.indices, crowded.indices) << round << " " << shot;
            ASSERT_EQ(disc.center, twin.center);
            ASSERT_EQ(move, twin_move);
            hits += static_cast<int>(listed.count);
        }
    }
    EXPECT_GT(hits, 500);
}

TEST(Crowd, ARayMeetsTheNearestDisc) {
    struct Foe {
        Disc body;
    };
    const std::array foes{Foe{{{90, 0}, 5}}, Foe{{{NAN, 0}, 5}}, Foe{{{50, 3}, 5}}};
    Crowd crowd;
    crowd.place(foes, &Foe::body);
    const std::optional<BoxHit> hit = ray({0, 0}, {100, 0}, crowd);
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->index, 2U);
    EXPECT_FLOAT_EQ(hit->time, 0.46F);
    EXPECT_FALSE(ray({0, 0}, {45, 0}, crowd));
    EXPECT_FALSE(ray({0, 0}, {INFINITY, 0}, crowd));
}

TEST(Crowd, FindsThousandsAtOnceAndInsideAnotherSearch) {
    std::vector<Disc> discs;
    discs.reserve(3'000);
    for (int index = 0; index < 3'000; ++index) discs.push_back({Vec2i{index, 0} * 1.5F, 1});
    Crowd crowd;
    crowd.place(discs);
    std::size_t next = 0;
    std::size_t neighbours = 0;
    for (const std::size_t index : crowd.touching(Rect{-9, -9, 9'000, 20})) {
        ASSERT_EQ(index, next++);
        neighbours += found_in(crowd, discs[index]).size();
    }
    EXPECT_EQ(next, 3'000U);
    EXPECT_EQ(neighbours, 3 * 3'000U - 2);
}

TEST(Crowd, ACopyAnswersAsTheOriginalDid) {
    Crowd crowd;
    EXPECT_TRUE(crowd.pairs().empty() && crowd.touching(Disc{{}, 9}).empty());
    crowd.place(std::array{Rect{0, 0, 9, 9}, Rect{50, 0, 9, 9}, Rect{5, 5, 9, 9}});
    Crowd copy = crowd;
    crowd.place(std::vector<Disc>{});
    EXPECT_THAT(copy.pairs(), testing::ElementsAre(Crowd::Pair{0, 2}));
    EXPECT_THAT(found_in(copy, Disc{{49, 0}, 2}), testing::ElementsAre(1));
    EXPECT_TRUE(crowd.pairs().empty());
}

TEST(Crowd, SteadyPlayAndSnapshotsAllocateNothing) {
    Random random{13};
    std::vector<Disc> discs(500);
    Crowd crowd;
    Crowd snapshot;
    std::size_t before = 0;
    for (int tick = 0; tick < 40; ++tick) {
        if (tick == 2) before = test::allocations();
        for (Disc& disc : discs) disc = {random.point_in({0, 0, 400, 400}), 8};
        crowd.place(discs);
        ASSERT_FALSE(crowd.pairs().empty());
        snapshot = crowd;
    }
    EXPECT_EQ(test::allocations(), before);
}

TEST(Crowd, TooManyPairsAreRefused) {
    Crowd crowd;
    crowd.place(std::vector(50'000, Disc{{}, 1}));
    EXPECT_THROW(crowd.pairs(), Error);
}

} // namespace
} // namespace tama

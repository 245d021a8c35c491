#include "sim/signals/trace.hpp"
#include "support/errors.hpp"
#include "support/property.hpp"

#include <limits>

namespace tama::test {
namespace {

using namespace tama::signal;

using Stage = Behaviour<double, double, 160>;

/// Goes on from its last output with the opposite sign whenever that passes `limit`.
Stage zigzag(double start, double sign, double limit) {
    return until<Timing::delayed>([sign](double x) { return sign * tama::abs(x); } >>
                                      integral(start),
                                  when([=](double y) { return sign * y > limit; }) >> not_yet(),
                                  [=](double y) { return zigzag(y, -sign, limit); });
}

/// One of each sort of signal function, chosen by a number.
Stage stage_from(std::pair<unsigned, std::int8_t> choice) {
    const double k = choice.second;
    const auto positive = when([](double x) { return x > 0; });
    switch (choice.first % 9) {
    case 0: return lift([k](double x) { return x * k + 1; });
    case 1: return integral(k);
    case 2: return derivative();
    case 3: return delay<3>(k);
    case 4: return positive >> take(4) >> hold(k);
    case 5: return feedback(k, [](double x, double before) { return x - before / 2; });
    case 6: return repeatedly(0.04, k) >> accumulate(0.0, std::plus{});
    case 7: return until(integral(), after(0.1), [k] { return previous(k); });
    default: return zigzag(0, 1, tama::abs(k) / 50);
    }
}

using Choice = std::pair<unsigned, std::int8_t>;

std::vector<double> as_inputs(const std::vector<std::int8_t>& numbers) {
    return {numbers.begin(), numbers.end()};
}

TEST(SignalLaws, CompositionIsAssociative) {
    check_property(
        [](Choice a, Choice b, Choice c, const std::vector<std::int8_t>& numbers) {
            const Stage f = stage_from(a);
            const Stage g = stage_from(b);
            const Stage h = stage_from(c);
            const std::vector<double> inputs = as_inputs(numbers);
            const auto in_turn = outputs_for(h, outputs_for(g, outputs_for(f, inputs)));
            RC_ASSERT(outputs_for((f >> g) >> h, inputs) == in_turn);
            RC_ASSERT(outputs_for(f >> (g >> h), inputs) == in_turn);
        },
        300);
}

TEST(SignalLaws, IdentityChangesNothing) {
    check_property([](Choice choice, const std::vector<std::int8_t>& numbers) {
        const Stage f = stage_from(choice);
        const std::vector<double> inputs = as_inputs(numbers);
        RC_ASSERT(outputs_for(input<double>() >> f, inputs) == outputs_for(f, inputs));
        RC_ASSERT(outputs_for(f >> identity(), inputs) == outputs_for(f, inputs));
    });
}

TEST(SignalLaws, ACopyGoesOnAsTheOriginal) {
    check_property(
        [](Choice a, Choice b, const std::vector<std::int8_t>& past,
           const std::vector<std::int8_t>& future) {
            auto original = stage_from(a) >> stage_from(b);
            auto assigned = stage_from(b) >> stage_from(a);
            for (const double x : as_inputs(past)) original.step(x);
            auto copy = original;
            assigned = original;
            for (const double x : as_inputs(future)) {
                const double expected = original.step(x);
                RC_ASSERT(copy.step(x) == expected);
                RC_ASSERT(assigned.step(x) == expected);
            }
        },
        300);
}

TEST(Signals, AssigningCarriesALambdasCaptures) {
    const auto greeter = [](const std::string& word) {
        return lift([word, count = 0]() mutable { return word + std::to_string(++count); });
    };
    auto first = greeter("a word too long to be stored within the string ");
    auto second = greeter("b");
    first.step({});
    second = first;
    EXPECT_EQ(second.step({}), "a word too long to be stored within the string 2");
    EXPECT_EQ(first.step({}), "a word too long to be stored within the string 2");
}

TEST(Signals, MembersAreLifted) {
    auto measured = fan_out(&Vec2::x, &Vec2::length);
    EXPECT_EQ(measured.step({3, 4}), std::tuple(3.0F, 5.0F));
}

TEST(Signals, FanOutGivesEveryBranchTheInputAndItsOwnState) {
    const auto last = previous(0);
    const auto both = fan_out<Vec2i>(last, last >> last);
    EXPECT_EQ(outputs_for(both, {1, 2, 3}), (std::vector<Vec2i>{{0, 0}, {1, 0}, {2, 1}}));
}

TEST(Signals, CalculusKeepsVectorsAndWidensWholeNumbers) {
    auto glide = constant(Vec2{60, -120}) >> integral(Vec2{5, 5});
    auto speed = glide >> derivative();
    EXPECT_EQ(glide.step({}), (Vec2{5, 5}));
    EXPECT_EQ(speed.step({}), Vec2{});
    EXPECT_LT(distance(glide.step({}), Vec2{6, 3}), 1e-5);
    EXPECT_LT(distance(speed.step({}), Vec2{60, -120}), 1e-3);
    EXPECT_EQ(outputs_for(integral(1), {30, 0}), (std::vector{1.0, 1.5}));
}

TEST(Signals, EventsAreTaggedMappedAndFiltered) {
    using Number = Event<int>;
    const std::vector<Number> events{Number{1}, {}, Number{2}};
    const auto from = input<Number>();
    EXPECT_EQ(outputs_for(from >> tag(7), events), (std::vector<Number>{Number{7}, {}, Number{7}}));
    EXPECT_EQ(outputs_for(from >> (map([](int n) { return n * 10; }) >>
                                   filter([](int n) { return n > 10; })),
                          events),
              (std::vector<Number>{{}, {}, Number{20}}));
}

TEST(Signals, MergingPrefersTheFirstEventUnlessToldHowToCombine) {
    auto merged = fan_out(after(0.05, 1), repeatedly(0.025, 2)) >> merge() >> hold(0);
    EXPECT_EQ(outputs_for(merged, std::vector<Any>(6)), (std::vector{0, 0, 2, 1, 1, 2}));
    EXPECT_EQ(merge(Event{1}, Event{2}, std::plus{}), Event{3});
    EXPECT_EQ(merge({}, Event{2}, std::plus{}), Event{2});
    EXPECT_FALSE(merge(Event<int>{}, Event<int>{}));
}

TEST(Signals, ChangesAreEvents) {
    EXPECT_EQ(outputs_for(changes(1), {1, 2, 2, 1}),
              (std::vector<Event<int>>{{}, Event{2}, {}, Event{1}}));
}

TEST(SignalTimers, EveryWholeNumberOfTicksIsOnTime) {
    for (int ticks = 1; ticks <= 600; ++ticks) {
        ASSERT_EQ(event_ticks(after(ticks / 60.0), 610), std::vector{ticks});
        ASSERT_EQ(ticks_in(static_cast<float>(ticks) / 60), ticks);
    }
}

TEST(SignalTimers, RepeatingDoesNotDrift) {
    const std::vector<int> ticks = event_ticks(repeatedly(1.0 / 7), 36'000);
    ASSERT_EQ(ticks.size(), 4200U);
    for (int second = 1; second <= 600; ++second) ASSERT_EQ(ticks[second * 7 - 1], second * 60);
}

TEST(SignalTimers, OddDurations) {
    constexpr double forever = std::numeric_limits<double>::infinity();
    EXPECT_EQ(event_ticks(after(-1), 5), std::vector{0});
    EXPECT_EQ(event_ticks(after(1e-6), 5), std::vector{1});
    EXPECT_TRUE(event_ticks(after(forever), 5).empty());
    EXPECT_TRUE(event_ticks(repeatedly(forever), 5).empty());
    EXPECT_EQ(error_of([] { after(std::numeric_limits<double>::quiet_NaN()); }),
              "a timer's seconds are not a number");
    EXPECT_EQ(error_of([] { repeatedly(0); }), "repeatedly() needs a period above 0 seconds");
    EXPECT_EQ(delay<0>(1).step(2), 2);
}

} // namespace
} // namespace tama::test

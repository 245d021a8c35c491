// Each combinator against a recording of its namesake in Yampa.
#include "sim/signals/trace.hpp"

#include <gtest/gtest.h>

namespace tama::test {
namespace {

using namespace tama::signal;

double read_number(const std::string& text) { return std::stod(text); }
bool read_flag(const std::string& text) { return text == "1"; }

Event<double> read_event(const std::string& text) {
    return text == "-" ? Event<double>{} : Event{read_number(text)};
}

/// `function` takes the input column as text.
template <class Function>
void expect_case(std::string_view name, Function function) {
    int tick = 0;
    for (const Sample& sample : read_case(name)) {
        EXPECT_PRED2(same_output, spelled(function.step(sample.input)), sample.output)
            << name << " at tick " << tick;
        ++tick;
    }
}

/// The ticks in which a recorded timer fired.
std::vector<int> recorded_ticks(std::string_view name) {
    const std::vector<Sample> samples = read_case(name);
    std::vector<int> ticks;
    for (std::size_t tick = 0; tick < samples.size(); ++tick) {
        if (samples[tick].output == "*") ticks.push_back(static_cast<int>(tick));
    }
    return ticks;
}

auto running_sum() {
    return feedback(0.0, [](double x, double sum) { return sum + x; });
}

/// Shows its name, the sum of its inputs and its own time.
auto probe(const std::string& name) {
    return fan_out(running_sum(), time()) >> [name](double sum, double seconds) {
        return name + ";" + spelled(sum) + ";" + spelled(seconds);
    };
}

TEST(Yampa, Calculus) {
    expect_case("integral", read_number >> integral());
    expect_case("imIntegral", read_number >> implicit_integral(5));
    expect_case("trapezoidIntegral", read_number >> trapezoid_integral());
    expect_case("derivative", read_number >> derivative());
    expect_case("time", time());
}

TEST(Yampa, Edges) {
    expect_case("edge", read_flag >> edge());
    expect_case("iEdge_true", read_flag >> edge_from(true));
    expect_case("iEdge_false", read_flag >> edge_from(false));
    expect_case("iEdge_false", when(read_flag) >> tag(Nothing{}));
}

TEST(Yampa, Events) {
    const auto doubled_plus = [](double total, double value) { return 2 * total + value; };
    expect_case("hold", read_event >> hold(9.0));
    expect_case("dHold", read_event >> hold(9.0) >> previous(9.0));
    expect_case("accumHold", read_event >> accumulate(1.0, doubled_plus));
    expect_case("accumBy", read_event >> accumulate_events(1.0, doubled_plus));
    expect_case("once", read_event >> once());
    expect_case("takeEvents", read_event >> take(3));
    expect_case("notYet", read_event >> not_yet());
}

TEST(Yampa, Memory) {
    expect_case("iPre", read_number >> previous(9.0));
    expect_case("loopPre", read_number >> feedback(1.0, [](double x, double state) {
                               return std::tuple{x + state, 2 * state - x};
                           }));
}

TEST(Yampa, TimersAgreeWhereYampaIsOnTime) {
    expect_case("after_0", after(0));
    expect_case("repeatedly_0.01", repeatedly(0.01));
    expect_case("delay_0.04", read_number >> delay<ticks_in(0.04)>(-1.0));
    expect_case("delay_0.05", read_number >> delay<ticks_in(0.05)>(-1.0));
}

// Yampa sums 1/60 in floating point, and so misses most whole ticks by a hair.
TEST(Yampa, TimersAreATickEarlierWhereYampaIsLate) {
    const auto earlier = [](std::vector<int> ticks) {
        for (int& tick : ticks) --tick;
        return ticks;
    };
    for (const std::string seconds : {"0.05", "0.1", "0.25", "0.5"}) {
        EXPECT_EQ(event_ticks(after(read_number(seconds)), 100),
                  earlier(recorded_ticks("after_" + seconds)));
    }
    EXPECT_EQ(event_ticks(after(0.5), 100), std::vector{30});
    EXPECT_EQ(event_ticks(repeatedly(0.1), 32), earlier(recorded_ticks("repeatedly_0.1")));

    EXPECT_EQ(recorded_ticks("repeatedly_0.04"), (std::vector{3, 5, 8, 10, 13, 15}));
    EXPECT_EQ(event_ticks(repeatedly(0.04), 15), (std::vector{3, 5, 8, 10, 12, 15}));
    expect_case("delay_0.1", read_number >> delay<ticks_in(0.1)>(-1.0) >> previous(-1.0));
}

template <Timing When>
void expect_switch(const std::string& name) {
    const auto negative = when([](double x) { return x < 0; });
    const auto switching =
        until_input<When>(probe("A"), negative, [](double x) { return probe("B" + spelled(-x)); });
    for (const std::string& variant : {name, name + "_tick0"}) {
        expect_case(variant, read_number >> switching);
        expect_case(variant, read_number >> Behaviour<double, std::string, 160>{switching});
    }
}

TEST(Yampa, Switch) { expect_switch<Timing::immediate>("switch"); }
TEST(Yampa, DelayedSwitch) { expect_switch<Timing::delayed>("dSwitch"); }

TEST(Yampa, SwitchOnAnIncomingEvent) {
    const auto read_order = [](const std::string& text) {
        const Fields fields = fields_of(text, ";");
        return std::tuple{read_number(fields[0]), event_if(fields[1] != "-", probe(fields[1]))};
    };
    expect_case("rSwitch", read_order >> replaceable(probe("A")));
    expect_case("drSwitch", read_order >> replaceable<Timing::delayed>(probe("A")));
}

TEST(Yampa, Collection) {
    using Order = std::tuple<double, Event<double>>;
    using Reading = std::tuple<double, double>;
    using Counter = Behaviour<double, Reading>;
    const Counter counter = fan_out(running_sum(), time());

    auto counters = collection<Order, Counter>(
        [](const Order& order, Id id, const auto& /*before*/) {
            return static_cast<double>(id) * std::get<0>(order);
        },
        [counter](const Order& order, const Outputs<Reading>& outputs, auto& population) {
            for (const auto& [id, reading] : outputs) {
                if (std::get<0>(reading) >= 12) population.kill(id);
            }
            if (std::get<1>(order)) population.spawn(counter);
        });
    counters.population().spawn(counter);
    counters.population().spawn(counter);

    const auto field = [](std::size_t index) {
        return lift([index](const std::string& text) { return fields_of(text, ";")[index]; });
    };
    const auto spell = [](const Outputs<Reading>& outputs) {
        std::string text;
        for (const auto& [id, reading] : outputs) {
            text += "|" + std::to_string(id) + ";" + spelled(std::get<0>(reading)) + ";" +
                    spelled(std::get<1>(reading));
        }
        return text.empty() ? "empty" : text.substr(1);
    };
    expect_case("dpSwitch", fan_out(field(0) >> read_number, field(1) >> read_event >> not_yet()) >>
                                counters >> spell);
}

} // namespace
} // namespace tama::test

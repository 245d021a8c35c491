#include "support/errors.hpp"

#include <tama/options.hpp>

#include <gtest/gtest.h>

namespace tama {
namespace {

struct Choices {
    enum class Speed : std::uint8_t { slow, fast };
    Speed speed = Speed::slow;
    int stage = 0;
    double rank = 0.5;
    bool endless = false;
    std::vector<std::array<double, 2>> points;

    explicit Choices(const OptionValues& given) {
        OptionList list{given};
        list.choice("speed", speed, {"slow", "fast"}, "");
        list.number("stage", stage, 1, 3, "");
        list.number("rank", rank, 0, 1, "");
        list.flag("endless", endless, "");
        list.tuples("point", points, "X,Y", "");
        values = list.values();
    }
    OptionValues values;
};

TEST(Options, GivenTextBecomesTypedValuesAndReadsBackTheSame) {
    const Choices choices{
        {{"speed", "FAST"}, {"rank", "1e-1"}, {"point", "1, +2"}, {"point", "3,4"}}};
    EXPECT_EQ(choices.speed, Choices::Speed::fast);
    EXPECT_EQ(choices.rank, 0.1);
    EXPECT_EQ(choices.points, (std::vector<std::array<double, 2>>{{1, 2}, {3, 4}}));
    const OptionValues standard{{"speed", "fast"},    {"stage", "0"},   {"rank", "0.1"},
                                {"endless", "false"}, {"point", "1,2"}, {"point", "3,4"}};
    EXPECT_EQ(choices.values, standard);
    EXPECT_EQ(Choices{standard}.values, standard);
}

TEST(Options, ABadValueIsNamed) {
    const auto error = [](const char* name, const char* text) {
        return test::error_of([&] { return Choices{{{name, text}}}; });
    };
    EXPECT_EQ(error("speed", "warp"), "--speed needs one of slow|fast, not 'warp'");
    EXPECT_EQ(error("stage", "4"), "--stage needs a whole number from 1 to 3, not '4'");
    EXPECT_EQ(error("rank", "nan"), "--rank needs a number from 0 to 1, not 'nan'");
    EXPECT_EQ(error("point", "1,inf"), "--point needs 2 finite numbers, X,Y, not '1,inf'");
    EXPECT_EQ(error("point", "1,2,3"), "--point needs 2 finite numbers, X,Y, not '1,2,3'");
}

} // namespace
} // namespace tama

#include "sim/recorded_state.hpp"

#include "sim/state_difference.hpp"
#include "support/files.hpp"

#include <tama/error.hpp>
#include <tama/inspector.hpp>
#include <tama/trace.hpp>

#include <gmock/gmock.h>

namespace tama {
namespace {

RecordedState state_of(const Inspection& fields) {
    RecordedState state;
    state.record(fields);
    return state;
}

TEST(RecordedStates, FieldsMayComeGoMoveAndChangeTheirType) {
    std::vector<Vec2> foes(42, {310.5F, 0.1F});
    const RecordedState was = state_of([&](Inspector& out) {
        out("gone", 1);
        out("lives", 3);
        out("foes", foes);
    });
    const auto reworked = [&](Inspector& out) {
        out("foes", foes);
        out("shield", true);
        out("lives", 3.0);
    };
    EXPECT_EQ(first_difference(was, state_of(reworked), LoneFields::ignored), std::nullopt);
    EXPECT_EQ(first_difference(was, state_of(reworked)), "shield is new");
    EXPECT_EQ(first_difference(was, {}), "gone is gone");
    foes[41].x = 312;
    EXPECT_EQ(difference_at(187, was, state_of(reworked), LoneFields::ignored),
              "tick 187: foes[41].x was 310.5, is 312");
}

TEST(RecordedStates, AGroupThatComesAndALongTextThatEndsOtherwiseDiffer) {
    const auto boss = [](auto value) {
        return state_of([&](Inspector& out) { out("boss", value); });
    };
    EXPECT_EQ(first_difference(boss(std::optional<Vec2>{}), boss(Vec2{1, 2}), LoneFields::ignored),
              "boss was null, is {x 1, y 2}");
    const std::string start(300, 'a');
    EXPECT_EQ(first_difference(boss(start + "b"), boss(start + "c")),
              R"(boss was "...aaaaaaaaaaaaaaaaaaaab", is "...aaaaaaaaaaaaaaaaaaaac")");
    EXPECT_EQ(first_difference(boss(std::string{"ab"}), boss(std::string{"a"})),
              R"(boss was "ab", is "a")");
}

TEST(RecordedStates, WhatChangedIsMarkedWithAllThatHoldsIt) {
    const auto balls = [](const std::vector<Vec2>& list) {
        return state_of([&](Inspector& out) {
            out("balls", list);
            out("lives", 3);
        });
    };
    std::vector<bool> marks;
    mark_changes(balls({{1, 2}}), balls({{1, 5}, {0, 0}}), marks);
    EXPECT_THAT(marks,
                testing::ElementsAre(true, true, true, false, true, true, true, true, false));
}

class TraceFiles : public testing::Test {
protected:
    static std::string line(int tick, const std::string& hash, const std::string& fields) {
        return R"({"tick":)" + std::to_string(tick) + R"(,"hash":")" + hash + R"(","state":{)" +
               fields + "}}\n";
    }

    std::string compared(const std::string& was, const std::string& is) const {
        try {
            return trace_difference(folder.write("was", was), folder.write("is", is))
                .value_or("same");
        } catch (const Error& error) {
            return error.what();
        }
    }

    test::TempFolder folder;
};

TEST_F(TraceFiles, AreComparedFromTheirFirstCommonTick) {
    const std::string wide = R"("name":")" + std::string(100'000, 'x') + "\",";
    const std::string was = line(0, "0", "") + line(1, "1", R"("a":1)") + "the game's own print\n" +
                            line(2, "2", wide + R"("a":[{"x":310.5}])");
    EXPECT_EQ(compared(was, was), "same");
    EXPECT_EQ(compared(was, line(1, "1", "") + line(2, "3", wide + R"("a":[{"x":312}])")),
              "tick 2: a[0].x was 310.5, is 312");
    EXPECT_EQ(compared(was, line(1, "1", "")),
              "tick 1: " + folder.path("is") + " ends here, and the other goes on");
}

TEST_F(TraceFiles, AChecksumThatPartsFirstIsToldToo) {
    const std::string was = line(0, "0", R"("a":1)") + line(1, "1", R"("a":1)");
    EXPECT_EQ(compared(was, line(0, "7", R"("a":1,"b":0)") + line(1, "8", R"("a":2,"b":0)")),
              "tick 0: b is new\ntick 1: a was 1, is 2");
    EXPECT_EQ(compared(was, line(0, "0", R"("a":1)") + line(1, "8", R"("a":1)")),
              "tick 1: the checksum differs, in no traced field");
}

TEST_F(TraceFiles, ABadOneIsRefusedWithItsLine) {
    using testing::HasSubstr;
    const std::string was = line(0, "0", "") + line(1, "1", "");
    EXPECT_THAT(compared(was, ""), HasSubstr("is: this has no line of a trace"));
    EXPECT_THAT(compared(was, was.substr(0, was.size() - 4)),
                HasSubstr("is:2: this line is damaged"));
    EXPECT_EQ(compared(was, line(5, "0", "")), "the two traces have no tick in common");
}

} // namespace
} // namespace tama

#include "sim/replay/walker.hpp"
#include "sim/state_json.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <tama/testing.hpp>
#include <tennis/tennis.hpp>

#include <gmock/gmock.h>

#include <filesystem>

namespace tama::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

TEST(Playtest, PlaysScriptsOneAfterAnother) {
    Playtest<Walker> test;
    test.play(20, "1 +right\n11 -right\n15 pointer 3 4");
    test.play(5, "1 +up");
    EXPECT_EQ(test.game().at, (Vec2{42, 19}));
    EXPECT_EQ(test.number("at.x"), 42);
    EXPECT_EQ(test.field("at"), R"({"x":42,"y":19})");
    EXPECT_EQ(test.run.last_input().pointer, (Vec2i{48, 64}));
    EXPECT_TRUE(test.play_until([](const Walker& game) { return game.at.x == 45; }, 3, "1 +right"));
    EXPECT_FALSE(test.play_until([](const Walker& game) { return game.at.x == 0; }, 10));
    EXPECT_EQ(test.run.ticks(), 38);
}

TEST(Playtest, FindsAFieldAtAnyDepth) {
    const Inspection state = [](Inspector& out) {
        out("rows", std::vector<std::vector<Vec2>>{{{1, 2}}, {}, {{3, 0.1F}, {5, 6}}});
        out("name", std::string{"玉\"\xff"});
    };
    EXPECT_EQ(field_json(state, "rows[2][0].y"), "0.1");
    EXPECT_EQ(field_json(state, "rows.2"), R"([{"x":3,"y":0.1},{"x":5,"y":6}])");
    EXPECT_EQ(field_json(state, "rows[1]"), "[]");
    EXPECT_EQ(field_json(state, "name"), "\"玉\\\"\uFFFD\"");
    EXPECT_EQ(json_string("玉\n\xff\\uAB"), R"("\u7389\n\ufffd\\uAB")");
    for (const char* path : {"rows[3]", "rows[1][0]", "x", "name.x", "rows.x"})
        EXPECT_EQ(field_json(state, path), std::nullopt) << path;
}

TEST(Playtest, LetsTheBotPlayAndStopsAtGameOver) {
    Playtest<tennis::Game> test;
    EXPECT_TRUE(
        test.play_bot_until([&](const auto& /*game*/) { return test.run.score() == 3; }, 5000));
    test.play(100'000, "1 +left");
    EXPECT_EQ(test.number("lives"), 0);
    EXPECT_LT(test.run.ticks(), 100'000);
}

TEST(Playtest, ComparesPicturesWhereAGameNamesNoFields) {
    struct Leaky {
        std::shared_ptr<float> outside = std::make_shared<float>(); // copies share it
        float x = 0;
        void update(Tick& /*tick*/) { x = *outside += 5; }
        void draw(Canvas& canvas) const { canvas.disc({x, 9}, 4, white); }
    };
    Playtest<Leaky> test;
    test.check_determinism();
    EXPECT_THAT(error_of([&] { test.play(1); }), HasSubstr("they draw different pictures"));
}

TEST(Playtest, ReadsListsAndNamesItsMistakes) {
    struct Lists : Walker {
        void inspect(Inspector& out) const { out("balls", std::array{at, at * 2}); }
    };
    Playtest<Lists> test;
    EXPECT_EQ(test.number("balls[1].y"), 48);
    EXPECT_THAT(error_of([&] { test.number("balls[2].y"); }),
                HasSubstr("the state has no 'balls[2].y'"));
    EXPECT_THAT(error_of([&] { test.number("balls"); }), HasSubstr("'balls' is not a number"));
    EXPECT_THAT(error_of([&] { test.play(1, "\n1 +jump"); }),
                HasSubstr("script:2: unknown action"));
    EXPECT_EQ(error_of([&] { test.play_bot(1); }), "this game has no bot");
}

TEST(Playtest, FindsStateKeptOutsideTheGame) {
    struct Leaky : Walker {
        void update(Tick& /*tick*/) { history = ++updates; }
    };
    Walker::updates = 0;
    Playtest<Leaky> test;
    test.check_determinism();
    EXPECT_THAT(error_of([&] { test.play(5); }),
                HasSubstr("at tick 1 the run and a copy differ: history was 1, is 2"));
}

TEST(Playtest, CountsPixelsAndComparesWithAPng) {
    Playtest<Walker> test;
    EXPECT_EQ(count_pixels(test.picture(), white), 16);
    EXPECT_EQ(count_pixels(test.picture(), hex(0xfafafa), {0, 0, 32, 48}, 5), 8);

    const TempFolder folder;
    const std::string png = folder.path("start.png");
    EXPECT_THAT(picture_difference(test.picture(), png), Optional(HasSubstr("start.new.png")));
    std::filesystem::rename(folder.path("start.new.png"), png);
    EXPECT_EQ(picture_difference(test.picture(), png), std::nullopt);
    test.play(1, "1 +left");
    EXPECT_THAT(picture_difference(test.picture(), png),
                Optional(HasSubstr("8 pixels differ, the first at (29, 22)")));
}

} // namespace
} // namespace tama::test

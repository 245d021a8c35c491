#include "support/process.hpp"
#include "table.hpp"

#include <tama/picture.hpp>

#include <gtest/gtest.h>

namespace breakout {
namespace {

TEST(BreakoutPicture, TheCommittedImagesAreWhatTheArtProgramDraws) {
    const tama::test::TempFolder folder;
    const std::string program = tama::test::built_path("tests/games/breakout/art/breakout_art");
    ASSERT_EQ(tama::test::run_program({program, folder.path()}).status, 0);
    int images = 0;
    for (const tama::File& file : breakout_assets.files) {
        if (!file.name.ends_with(".png")) continue;
        ++images;
        EXPECT_TRUE(folder.read(file.name) == file.bytes) << file.name;
    }
    EXPECT_EQ(images, 7);
}

TEST(BreakoutPicture, BricksPaddleAndBallAreWhereTheRulesHaveThem) {
    const tama::Picture picture = tama::picture(start_run());
    const Color brick = picture.at(26, 18);
    EXPECT_GT(brick.r, 200);
    EXPECT_NEAR(brick.g, brick.r * 0.5, 2);
    EXPECT_EQ(brick.b, 0);
    EXPECT_LT(picture.at(346, 131).g, 60) << "a gap in the wall";
    EXPECT_GT(picture.at(400, 567).g, 200) << "the ball";
    EXPECT_GT(picture.at(357, 588).r, 200) << "the paddle's end";
    EXPECT_LT(picture.at(345, 588).r, 60);
}

TEST(BreakoutPicture, ConfuseFlipsThePictureAndNotTheRules) {
    Table table;
    table.game.gain(Power::confuse);
    table.hold(tama::Action::left, 60);
    EXPECT_EQ(table.game.paddle.x, 50);
    const tama::Picture picture = tama::picture(table.run);
    EXPECT_GT(picture.at(750, 32).g, 200) << "the ball";
    EXPECT_GT(picture.at(26, 581).r, 200) << "the first row of bricks";
}

TEST(BreakoutPicture, OnlyASolidBrickShakesIt) {
    for (const auto& [level, shakes] : {std::pair{"1 2", true}, {"2 2", false}}) {
        Table table{level};
        const auto far_brick = [&] {
            const tama::Picture picture = tama::picture(table.run);
            return std::vector(picture.pixels().begin() + 800 * 20 + 600,
                               picture.pixels().begin() + 800 * 21);
        };
        const auto still = far_brick();
        table.shoot({100, 315}, 0);
        table.step(2);
        EXPECT_EQ(far_brick() != still, shakes) << level;
    }
}

TEST(BreakoutPicture, TinyBricksMakeASeamlessMosaicWithHoles) {
    std::string text;
    for (int cell = 1; cell <= 256 * 256; ++cell) text += cell % 256 == 0 ? "5\n" : "5 ";
    Table table{text};
    for (int row = 100; row < 110; ++row) {
        for (int column = 128; column < 132; ++column) table.game.wall.remove(row * 256 + column);
    }
    const tama::Picture picture = tama::picture(table.run);
    EXPECT_LT(picture.at(406, 123).r, 60);
    for (int y = 0; y < 300; ++y) ASSERT_EQ(picture.at(390, y), tint_of(5)) << y;
    EXPECT_EQ(picture.at(420, 123), tint_of(5));
}

} // namespace
} // namespace breakout

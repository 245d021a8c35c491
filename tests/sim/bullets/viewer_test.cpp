#include "pattern_viewer/pattern_viewer.hpp"
#include "range.hpp"
#include "support/pseudo_terminal.hpp"

#include <tama/testing.hpp>

namespace tama::test {
namespace {

std::string volley(const std::string& count) {
    return pattern_with(loop(count, "<fire><speed>0</speed><bullet/></fire>") +
                        "<wait>99999</wait>");
}

TEST(PatternViewer, KeysChangeRankPauseStepRestartAndMoveTheTarget) {
    const TempFolder folder;
    Playtest<pattern_viewer::Game> test{
        {.options = {{"file", folder.write("p.xml", volley("$rank*100"))}}}};
    test.play(5, "1 +left");
    EXPECT_EQ(test.number("bullets.count"), 50);
    EXPECT_EQ(test.number("target.x"), 220);
    test.play(10, "1 +rank_up\n2 pointer 30 40");
    EXPECT_EQ(test.number("bullets.count"), 55);
    EXPECT_EQ(test.number("target.y"), 40);
    test.play(10, "1 +hold");
    EXPECT_EQ(test.number("age"), 10);
    test.play(10, "1 +step\n2 -step\n5 +step");
    EXPECT_EQ(test.number("age"), 12);
    test.play(10, "1 +restart");
    EXPECT_EQ(test.number("age"), 0);
    EXPECT_EQ(test.number("bullets.count"), 0);
}

TEST(PatternViewer, AScreenshotNamesTheKeys) {
    const TempFolder folder;
    const Playtest<pattern_viewer::Game> test{
        {.options = {{"file", folder.write("p.xml", volley("1"))}}}};
    constexpr Rect last_key{600, 450, 40, 20};
    EXPECT_GT(count_pixels(test.picture(), cyan, last_key, 90), 5);
}

TEST(PatternViewer, ReloadsWhenSavedAndKeepsTheLastGoodVersionOverAnError) {
    const TempFolder folder;
    PseudoTerminal terminal{
        {built_path("tama"), "pattern", folder.write("p.xml", volley("7000+$rank*200"))},
        {.size = {160, 50}}};
    ASSERT_TRUE(terminal.shows(" 7100"));
    terminal.type("e");
    ASSERT_TRUE(terminal.shows(" 7110"));
    folder.write("p.xml", volley("1+"));
    ASSERT_TRUE(terminal.shows("expression"));
    EXPECT_TRUE(terminal.shows(" 7110"));
    folder.write("p.xml", volley("8000+$rank*200"));
    EXPECT_TRUE(terminal.shows(" 8110")) << "the rank is kept";
    EXPECT_TRUE(terminal.stops_showing("expression"));
    folder.write("p.xml", volley("1/($rank-$rank)"));
    EXPECT_TRUE(terminal.shows("divided"));
}

} // namespace
} // namespace tama::test

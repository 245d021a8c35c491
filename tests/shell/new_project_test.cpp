// That the project builds and passes its own tests is shown by scripts/check-package.
#include "support/process.hpp"

#include <tama/replay.hpp>

#include <gmock/gmock.h>

#include <filesystem>

namespace tama::test {
namespace {

using testing::HasSubstr;

TEST(NewProject, AnyFolderNameStaysTextInTheCodeAndInTheCommands) {
    const TempFolder folder;
    const std::string name = R"(it's "玉" \ $(x))";
    const Outcome outcome = run_tama({"new", folder.path(name) + "/"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(R"(/it'\''s "玉" \ $(x)/')"));
    EXPECT_THAT(folder.read(name + "/game.hpp"), HasSubstr(R"x(.name = "it's \"玉\" \\ $(x)",)x"));
    EXPECT_THAT(folder.read(name + "/assets/star.png"), testing::StartsWith("\x89PNG"));
    EXPECT_EQ(Replay::open(folder.path(name + "/tests/bot.replay")).game(), name);
}

TEST(NewProject, NeverOverwritesAndThenWritesNothing) {
    const TempFolder folder;
    folder.write("main.cpp", "mine");
    const Outcome outcome = run_tama({"new", folder.path()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("main.cpp: already exists"));
    EXPECT_EQ(folder.read("main.cpp"), "mine");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

TEST(NewProject, AFileInPlaceOfTheFolderIsNamed) {
    const TempFolder folder;
    const Outcome outcome = run_tama({"new", folder.write("taken", "mine")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Not a directory"));
    EXPECT_EQ(run_tama({"new"}).status, 2);
}

} // namespace
} // namespace tama::test

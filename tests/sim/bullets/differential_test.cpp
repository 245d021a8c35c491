// tama beside libBulletML: the same ids on every tick, and positions within 0.02 units.
#include "platform/files.hpp"
#include "random_pattern.hpp"
#include "range.hpp"
#include "reference.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

// libBulletML's parser leaks some of the expressions that it reads.
extern "C" const char* __lsan_default_suppressions() { return "leak:libbulletml.so"; }

namespace tama::test {
namespace {

// These meet no borderline truncation and no tie between two half turns.
const std::array<reference::Setting, 3> settings{{
    {0.0313, 0.0419, {92.9, 410.3}},
    {0.4371, 0.6137, {187.3, 471.9}},
    {0.8713, 0.2719, {301.7, 443.3}},
}};

/// Returns the most bullets that were alive at once.
int compare(const std::string& path, const reference::Setting& setting, int ticks) {
    const auto program = compile_pattern({path, read_file(path)});
    Bullets ours = reference::started(Pattern{program.get()}, setting);
    reference::Engine theirs{path, setting};
    Random unused;
    int most = 0;
    for (int tick = 1; tick <= ticks; ++tick) {
        ours.update(unused);
        theirs.update();
        most = max(most, ours.size());
        if (const double distance = theirs.distance_to(ours); distance > 0.02) {
            ADD_FAILURE() << path << " at rank " << setting.rank << ", tick " << tick << ": "
                          << distance << " apart";
            break;
        }
    }
    return most;
}

class DebianPatterns : public testing::TestWithParam<int> {};

TEST_P(DebianPatterns, MatchLibBulletML) {
    const std::vector<std::string> paths = reference::corpus();
    ASSERT_EQ(paths.size(), 226U);
    int bullets = 0;
    for (const std::string& path : paths) bullets += compare(path, settings[GetParam()], 300);
    EXPECT_GT(bullets, 226 * 10) << "empty traces would match too";
}

INSTANTIATE_TEST_SUITE_P(Setting, DebianPatterns, testing::Range(0, 3));

TEST(RandomPatterns, MatchLibBulletML) {
    const TempFolder folder;
    int bullets = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const std::string path =
            folder.write(std::to_string(seed) + ".xml", RandomPattern(seed).xml());
        bullets += compare(path, settings[seed % 3], 100);
    }
    EXPECT_GT(bullets, 5000);
}

TEST(Differential, ARepeatWithSeveralCommandsMatches) {
    const TempFolder folder;
    const std::string call = "<actionRef label='shot'><param>150</param></actionRef>";
    const std::string action = "<action><fire><bullet/></fire><wait>2</wait></action>";
    const std::array<std::string, 5> parts{call, action, "<vanish/>", "<wait>3</wait>",
                                           "<fire><speed>2</speed><bullet/></fire>"};
    const std::string shot =
        "<action label='shot'><fire><direction "
        "type='absolute'>$1</direction><bullet/></fire><wait>5</wait></action>";
    const auto most_bullets = [&](const std::string& commands) {
        const std::string repeat = "<repeat><times>3</times>" + commands + "</repeat>";
        return compare(folder.write("p.xml", pattern_with(repeat + call, shot)), settings[1], 80);
    };
    EXPECT_EQ(most_bullets(call + call), 7);
    EXPECT_EQ(most_bullets(action + "<vanish/>"), 2);
    EXPECT_EQ(most_bullets("<vanish/>" + action), 4);
    for (const std::string& before : parts) {
        for (const std::string& after : parts) {
            SCOPED_TRACE(testing::Message{} << before << " ... " << after);
            most_bullets((before + call).append(after));
            most_bullets((before + action).append(after));
        }
    }
}

TEST(Differential, NoticesARampThatIsOneTickTooLong) {
    const TempFolder folder;
    const auto with_term = [](const std::string& term) {
        return "<bulletml><action "
               "label='top'><fire><bullet><action><changeSpeed><speed>1.1</speed><term>" +
               term + "</term></changeSpeed></action></bullet></fire></action></bulletml>";
    };
    const auto program = compile_pattern({"long", with_term("31")});
    Bullets ours = reference::started(Pattern{program.get()}, {});
    reference::Engine theirs{folder.write("short.xml", with_term("30")), {}};
    Random unused;
    for (int tick = 0; tick < 40; ++tick) {
        ours.update(unused);
        theirs.update();
    }
    EXPECT_NEAR(theirs.distance_to(ours), 0.05, 0.002);
}

} // namespace
} // namespace tama::test

#include "graphics/draw_list.hpp"
#include "sim/state_json.hpp"

#include <tama/scenes.hpp>

#include <gtest/gtest.h>

namespace tama {
namespace {

using Stack = Scenes<int>;

struct Results {
    int laps = 0;
    void update(Tick& /*tick*/, Stack& scenes) const { scenes.shared = laps; }
    void draw(Canvas& canvas) const { canvas.disc({5, 5}, static_cast<float>(laps), white); }
};

struct Race {
    int laps = 0;
    void update(Tick& /*tick*/, Stack& scenes) {
        if (laps == 2) scenes.replace(Results{.laps = laps});
        ++laps; // after asking to be replaced: the scene must still be alive
    }
    void draw(Canvas& canvas, const int& /*shared*/) const {
        canvas.disc({5, 5}, static_cast<float>(laps) + 1, white);
    }
    void inspect(Inspector& out) const { out("laps", laps); }
};

struct Sign {
    static constexpr bool overlay = true;
    static void update(Tick& /*tick*/, Stack& scenes) { scenes.pop(); }
    static void draw(Canvas& canvas) { canvas.disc({5, 5}, 1, white); }
};

void advance(Stack& scenes, int ticks) {
    Random random;
    Cues cues;
    Tick tick{1, {}, {}, random, cues};
    for (int done = 0; done < ticks; ++done) scenes.update(tick);
}

std::size_t scenes_drawn(const Stack& scenes) {
    DrawList list;
    list.begin(Surface::letterboxed({10, 10}, {10, 10}));
    const Host host;
    Canvas canvas{list, {10, 10}, host};
    scenes.draw(canvas);
    return list.shapes().size();
}

TEST(Scenes, PassTypedParametersAndShareState) {
    Stack scenes;
    scenes.push(Race{});
    advance(scenes, 4);
    ASSERT_NE(scenes.top<Results>(), nullptr);
    EXPECT_EQ(scenes.size(), 1);
    EXPECT_EQ(scenes.shared, 2);
}

TEST(Scenes, ACopyIsIndependentAndAssigningRewinds) {
    Stack scenes;
    scenes.push(Race{});
    advance(scenes, 1);
    const Stack saved = scenes;
    advance(scenes, 5);
    EXPECT_EQ(saved.top<Race>()->laps, 1);
    scenes = saved;
    EXPECT_EQ(state_json([&](Inspector& out) { scenes.inspect(out); }),
              R"({"scenes":[{"laps":1}],"shared":0})");
}

TEST(Scenes, OnlyTheTopRunsAndOverlaysShowWhatIsBelow) {
    Stack scenes;
    EXPECT_EQ(scenes_drawn(scenes), 0);
    scenes.push(Results{.laps = 1});
    scenes.push(Race{});
    EXPECT_EQ(scenes_drawn(scenes), 1);
    scenes.push(Sign{});
    EXPECT_EQ(scenes_drawn(scenes), 2);
    advance(scenes, 1);
    EXPECT_EQ(scenes.top<Race>()->laps, 0);
    EXPECT_NE(scenes.find<Results>(), nullptr);
    scenes.clear();
    EXPECT_TRUE(scenes.empty());
}

} // namespace
} // namespace tama

// A fox is a value, so the bot tries each plan on a copy of it, and takes the best.
#include "level.hpp"

namespace foxtrot {
namespace {

struct Plan {
    bool jumps = false;
    int running_ticks = 0;
};

/// How far a plan gets the fox, with a little more for coins; below 0 if it ends badly.
float worth(const Level& level, Fox fox, Plan plan) {
    float treats = 0;
    for (int tick = 1; tick <= 50 || (fox.footing == 0 && tick < 120); ++tick) {
        fox.move(level.tiles, tick <= plan.running_ticks ? 1 : 0, plan.jumps && tick == 1);
        bool hurt = fox.in_trouble(level.tiles);
        for (const Foe& foe : level.foes) {
            hurt = hurt || overlaps(fox.body, foe.body(level.age + tick));
        }
        if (hurt) return -1 / static_cast<float>(tick); // later is better
        if (level.tiles.at(level.tiles.cell_at(fox.body.center())) == coin) treats += 1;
    }
    return fox.body.x + treats;
}

} // namespace

void steer_fox(const Level& level, int player, tama::Controller& controller) {
    const Fox& fox = level.foxes[player];
    Plan best;
    float best_worth = -2;
    for (const bool jumps : {false, true}) {
        if (jumps && fox.footing == 0) break;
        for (const int running_ticks : {50, 30, 16, 6, 0}) {
            const float value = worth(level, fox, {jumps, running_ticks});
            if (value <= best_worth) continue;
            best = {jumps, running_ticks};
            best_worth = value;
        }
    }
    if (best.running_ticks > 0) controller.hold(tama::Action::right, player);
    if (best.jumps) controller.tap(jump, player);
}

} // namespace foxtrot

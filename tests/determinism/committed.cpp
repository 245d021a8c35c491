#include "committed.hpp"

#include "arcade/games.hpp"

#include <hwy/targets.h>

namespace tama::test {

std::string verify_on_every_target(const Replay& replay) {
    const Place place{replay.name()};
    if (replay.cut_short()) throw Error(place, "cut short");
    for (std::int64_t tick = 0; tick <= replay.ticks(); ++tick) {
        if (!replay.has_checksum(tick))
            throw Error(place, "not every tick has a checksum; use scripts/record-replay");
    }
    std::string names;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const auto desync = replay.verify(replay.game_among(arcade::games));
        hwy::SetSupportedTargetsForTest(0);
        const std::string name = hwy::TargetName(target);
        if (desync) throw Error(place, "on " + name + ", " + desync->message());
        names += ' ' + name;
    }
    return names;
}

} // namespace tama::test

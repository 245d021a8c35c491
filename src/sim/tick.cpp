#include <tama/tick.hpp>

namespace tama {

Tick::Tick(std::int64_t count, const InputFrame& before, const InputFrame& now, Random& generator,
           Cues& cues)
    : players{Input{before, now, 0}, Input{before, now, 1}, Input{before, now, 2},
              Input{before, now, 3}},
      input(players[0]), random(generator), number(count), cues_(cues) {}

void Cues::add(Cue cue) {
    if (!cue.sound) return;
    for (Cue& earlier : std::span{cues_.data(), count_}) {
        if (earlier.sound != cue.sound) continue;
        if (cue.volume > earlier.volume) earlier = cue;
        return;
    }
    if (count_ < cues_.size()) cues_[count_++] = cue;
}

} // namespace tama

// The campaign's way from the map to a round, its medal, and on.
#include "stones.hpp"

namespace stones {

void Game::begin_stage(int number) {
    for (const auto& [id, seen] : scene.outputs()) scene.population().kill(id);
    round = number;
    saved->unfinished = number;
    phase = Phase::hunting;
    phase_ticks = 0;
    attempt = {.round = stage().round, .stones_left = stage().round.stones};
    for (const Arrival& arrival : stage().birds) {
        const Id id = scene.population().spawn(wild_bird(arrival));
        if (attempt.first_bird == 0) attempt.first_bird = id;
    }
}

void Game::open_map(int at) {
    round = at;
    phase = Phase::map;
    phase_ticks = 0;
    menu = {.count = stage_count,
            .first = {140, 60, 108, 80},
            .columns = stages_in_a_land,
            .chosen = at - 1};
}

void Game::award_medal() {
    attempt.medal = stage().medal_for(attempt.hits, attempt.throws);
    if (attempt.medal != Medal::none) {
        Medal& kept = saved->medals[round - 1];
        if (attempt.medal > kept) kept = attempt.medal;
        int& record = saved->records[round - 1];
        attempt.is_record = record > 0 && attempt.points > record;
        record = tama::max(record, attempt.points);
        saved->unfinished = 0;
        score = saved->total();
    }
    const int count = static_cast<int>(ways_on().size());
    menu = {.count = count,
            .first = {field.x / 2 + 5 - 80 * static_cast<float>(count), 320, 150, 60},
            .gap = 10,
            .columns = count};
}

std::span<const WayOn> Game::ways_on() const {
    static constexpr std::array won{WayOn::next, WayOn::again, WayOn::map};
    static constexpr std::array won_the_last{WayOn::finish, WayOn::again, WayOn::map};
    if (phase == Phase::failed) return std::span{won}.subspan(1);
    return round == stage_count ? won_the_last : won;
}

void Game::choose(tama::Tick& tick) {
    if (phase == Phase::hunting || (judged() && phase_ticks < card_ticks)) return;
    const tama::Choices::Event event = menu.update(tick.input);
    if (event.moved) effects.moved(tick);
    if (phase == Phase::map) round = menu.chosen + 1;
    if (!event.picked) return;

    if (phase == Phase::map)
        return saved->is_open(round) ? begin_stage(round) : effects.empty_handed(tick);
    switch (ways_on()[*event.picked]) {
    case WayOn::next: return begin_stage(round + 1);
    case WayOn::again: return begin_stage(round);
    case WayOn::map: return open_map(round);
    case WayOn::finish: finished = true;
    }
}

} // namespace stones

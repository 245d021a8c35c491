#include "stones.hpp"

#include <algorithm>

namespace stones {

namespace {

std::vector<Body> bodies(const std::vector<std::array<double, 4>>& starts) {
    std::vector<Body> result;
    result.reserve(starts.size());
    for (const auto& [x, y, vx, vy] : starts) result.push_back({{x, y}, {vx, vy}});
    return result;
}

/// The height that a stone can still reach.
double ceiling(const Body& stone) {
    return stone.position.y + stone.velocity.y * stone.velocity.y / (2 * -gravity.y);
}

/// Names the bodies of one kind of actor as a list.
void inspect_kind(tama::Inspector& out, std::string_view name, const Cast& cast, Kind kind) {
    const auto of_kind = [kind](const auto& member) { return member.output.kind == kind; };
    auto next = cast.begin();
    out.list(name, std::ranges::count_if(cast, of_kind), [&](std::size_t /*index*/) {
        next = std::find_if(next, cast.end(), of_kind);
        return next++->output.body;
    });
}

} // namespace

Game::Game(tama::Setup& setup, const Options& options)
    : saved(setup), scene(make_scene(48 + options.stones.size() + 2 * options.birds.size())),
      scenery(setup), figures(setup), effects(setup), theme(setup.tune("theme.toml")) {
    if (options.campaign || options.round > 0) {
        campaign = setup.keep(Campaign{setup.content.data("campaign.toml")});
        score = saved->total();
        options.round > 0 ? begin_stage(options.round) : open_map(saved->suggested());
    } else {
        endless = setup.keep(Endless{setup.content.data("rounds.toml")});
        options.is_free_scene() ? set_free_scene(options) : begin_round(setup.random);
    }
    scene.step({});
}

void Game::set_free_scene(const Options& options) {
    phase = Phase::free_scene;
    round = 0;
    const std::vector<Body> stones = bodies(options.stones);
    const std::vector<Body> birds = bodies(options.birds);
    for (const Body& start : stones) scene.population().spawn(stone(start, Bounds::none));
    for (const Body& start : birds) {
        scene.population().spawn(bird(start, Species::dove, Bounds::none));
    }
    view = View::framing(stones, birds);
}

void Game::begin_round(tama::Random& random) {
    phase = Phase::hunting;
    phase_ticks = 0;
    const Round plan = endless->round(round);
    attempt = {.round = plan, .stones_left = plan.stones};
    release_flock(plan, random, scene.population());
}

double Game::wind(int ticks_ahead) const {
    if (!campaign) return 0;
    return stage().wind.at(static_cast<double>(phase_ticks + ticks_ahead) / tama::ticks_per_second);
}

void Game::update(tama::Tick& tick) {
    effects.update();
    scenery.update(wind());
    ++phase_ticks;
    if (endless && judged() && phase_ticks >= verdict_ticks && !over()) {
        if (phase == Phase::passed) ++round;
        begin_round(tick.random);
    }

    const Orders orders{throw_stone(tick), judged(), wind(),
                        campaign ? &stage().obstacles : nullptr};
    for (const auto& [id, seen] : scene.step(orders)) {
        effects.follow(tick, view, seen);
        if (seen.kind != Kind::bird || !seen.kill) continue;
        if (seen.hit) {
            reward(tick, seen);
        } else {
            ++attempt.escapes;
            effects.escaped(tick);
        }
    }
    if (phase == Phase::hunting && !orders.thrown && !can_still_hit()) judge(tick);
    if (campaign) choose(tick);
    // Not while a stone or a flock is still to join the scene, as those would stay.
    if (tick.input.pressed(retry) && !orders.thrown && phase_ticks > 0) give_up(tick);
}

/// A round of the campaign starts afresh at once. In the endless game it costs a try.
void Game::give_up(tama::Tick& tick) {
    if (campaign && phase != Phase::map) begin_stage(round);
    if (endless && phase == Phase::hunting && attempt.hits < attempt.round.needed) judge(tick);
}

Event<Body> Game::throw_stone(tama::Tick& tick) {
    if (phase == Phase::free_scene) return {};
    // In the campaign, the same keys work the map and the cards.
    sling = slinger.step(campaign && phase != Phase::hunting ? tama::Input{} : tick.input);
    if (!sling.let_go || phase != Phase::hunting) return {};
    if (attempt.stones_left == 0) {
        effects.empty_handed(tick);
        return {};
    }
    --attempt.stones_left;
    ++attempt.throws;
    attempt.last_throw = phase_ticks;
    effects.thrown(tick);
    return Event{sling.aim.launch()};
}

void Game::reward(tama::Tick& tick, const Seen& bird) {
    const Id striker = *bird.hit;
    std::shift_right(last_strikers.begin(), last_strikers.end(), 1);
    last_strikers.front() = striker;
    const Seen* stone = scene.outputs().find(striker);

    Award award{.birds = static_cast<int>(std::ranges::count(last_strikers, striker)),
                .off_the_ground = stone && stone->bounces > 0};
    const Points& points = worth();
    award.points =
        points.species[static_cast<std::size_t>(bird.species)] * award.birds * award.birds +
        (award.off_the_ground ? points.off_the_ground : 0);
    earn(award.points);
    ++attempt.hits;
    if (award.birds > 1 && phase == Phase::hunting) ++attempt.stones_left;
    effects.struck(tick, view, bird, award);
}

void Game::earn(int points) {
    attempt.points += points;
    if (endless) score += points;
}

/// Whether a bird is left, and a stone in hand or in the air that may reach it.
bool Game::can_still_hit() const {
    if (campaign && attempt.round.birds() - attempt.escapes < attempt.round.needed) return false;
    double reach = 0;
    for (const auto& [id, seen] : scene.outputs()) {
        if (seen.kind == Kind::stone) reach = tama::max(reach, ceiling(seen.body));
    }
    // Summing tick by tick, a stone rises a little higher than the formula says.
    constexpr double leeway = 0.5;
    return std::ranges::any_of(scene.outputs(), [&](const auto& member) {
        const bool in_reach = member.output.body.position.y <= reach + touch_distance + leeway;
        return is_quarry(member.output) && (attempt.stones_left > 0 || in_reach);
    });
}

void Game::judge(tama::Tick& tick) {
    const bool passed = attempt.hits >= attempt.round.needed;
    phase = passed ? Phase::passed : Phase::failed;
    phase_ticks = 0;
    if (passed) {
        const Points& points = worth();
        attempt.bonus = attempt.stones_left * points.spare_stone +
                        (attempt.hits == attempt.round.birds() ? points.whole_flock : 0);
        earn(attempt.bonus);
    } else if (endless) {
        ++failures;
    }
    if (campaign) award_medal();
    effects.judged(tick, passed);
}

void Game::inspect(tama::Inspector& out) const {
    out("round", round);
    inspect_kind(out, "stones", scene.outputs(), Kind::stone);
    inspect_kind(out, "birds", scene.outputs(), Kind::bird);
    if (phase == Phase::free_scene) return;
    out("phase", phase);
    out("failures", failures);
    out("stones_left", attempt.stones_left);
    out("hits", attempt.hits);
    out("needed", attempt.round.needed);
    out("aim", [&] {
        out("angle", sling.aim.angle);
        out("speed", sling.aim.speed);
    });
    if (!campaign) return;
    out("wind", wind());
    out("throws", attempt.throws);
    out("points", attempt.points);
    out("medal", stars_for(attempt.medal));
    out("stars", saved->stars());
    out("menu", menu);
}

} // namespace stones

#include "pattern_viewer/pattern_viewer.hpp"

namespace pattern_viewer {
namespace {

constexpr int rank_steps = 20;
constexpr int rest_ticks = 45;
constexpr int step_repeat_delay = 30;

tama::Pattern load(tama::Setup& setup, const tama::Path& file) {
    if (!file.given()) throw tama::Error{"name the BulletML file to watch"};
    constexpr auto others = std::to_array<tama::StyleIndex>({0, 1, 2, 3, 4, 5, 6});
    return tama::load_pattern(setup, file.name, {styles(), others});
}

std::string last_part(const std::string& path) { return path.substr(path.find_last_of('/') + 1); }

} // namespace

Game::Game(tama::Setup& setup, const Options& options)
    : name(setup.keep(last_part(setup.content.shown(options.file.name)))),
      pattern(load(setup, options.file)),
      bullets({.styles = styles(), .bounds = bounds, .reserve = 4096}) {
    bullets.rank = options.rank;
    begin();
}

void Game::begin() {
    bullets.clear();
    emitter = bullets.start(pattern, {.at = emitter_start, .loop = true, .rest = rest_ticks});
    age = peak = hits = flash = 0;
}

void Game::update(tama::Tick& tick) {
    const tama::Input& input = tick.input;
    const tama::Vec2 before = target;
    target += input.direction() * (input.held(tama::Action::slow) ? 1.5F : 4);
    target = field.nearest(target);
    const tama::Vec2 moved = target - before;
    if (input.pointer_moved && field.contains(input.pointer)) target = input.pointer;

    if (const int change = input.pressed(rank_up) - input.pressed(rank_down); change != 0) {
        const double steps = tama::floor(bullets.rank * rank_steps + 0.5) + change;
        bullets.rank = tama::clamp(steps / rank_steps, 0, 1);
        begin(); // a pattern reads its rank as it goes, so the old round would mislead
    }
    if (input.pressed(restart)) begin();
    if (input.pressed(hold)) paused = !paused;

    step_held_ = input.held(step) ? step_held_ + 1 : 0;
    if (step_held_ == 1) paused = true;
    const bool stepping =
        step_held_ == 1 || (step_held_ > step_repeat_delay && step_held_ % 4 == 0);
    if (!paused || stepping) advance(tick.random, moved);
}

void Game::advance(tama::Random& random, tama::Vec2 moved) {
    bullets.aim_at(target);
    bullets.update(random);
    const int new_hits = bullets.touch({.at = target, .radius = 2, .moved = moved}).hits;
    if (new_hits > 0 && flash == 0) ++hits;
    flash = new_hits > 0 ? 8 : tama::max(flash - 1, 0);
    peak = tama::max(peak, bullets.size());
    ++age;

    // A pattern that flies its emitter away would otherwise never be seen again.
    if (!bounds.contains(bullets.position(emitter).value_or(emitter_start)))
        bullets.restart(emitter);
}

void Game::reloaded(const Game& before) {
    target = before.target;
    bullets.rank = before.bullets.rank;
}

void Game::inspect(tama::Inspector& out) const {
    out("rank", bullets.rank);
    out("target", target);
    out("paused", paused);
    out("age", age);
    out("hits", hits);
    out("bullets", bullets);
    out("faults", bullets.faults());
}

} // namespace pattern_viewer

#include "squash.hpp"

#include "controls.hpp"

namespace squash {

Game::Game(tama::Setup& setup, const Options& options)
    : state((options.grow ? growing_start : classic_start)(setup.random.bits())), saved(setup),
      wall_sound_(setup.sound({.wave = tama::Wave::triangle, .pitch = 196, .seconds = 0.06F})),
      return_sound_(setup.sound({.wave = tama::Wave::pulse,
                                 .pitch = 330,
                                 .end_pitch = 440,
                                 .seconds = 0.08F,
                                 .volume = 0.35F})),
      brick_sound_(setup.sound({tama::Wave::noise, 1800, 400, 0.1F, 0.35F})),
      food_sound_(
          setup.sound({.pitch = 660, .seconds = 0.25F, .volume = 0.3F, .notes = {0, 4, 7, 12}})),
      growth_sound_(setup.sound({.wave = tama::Wave::triangle,
                                 .pitch = 131,
                                 .seconds = 0.8F,
                                 .volume = 0.7F,
                                 .notes = {0, 7, 12, 16, 19, 24}})),
      miss_sound_(setup.sound({.wave = tama::Wave::saw,
                               .pitch = 262,
                               .seconds = 0.7F,
                               .volume = 0.35F,
                               .notes = {0, -3, -6, -12}})) {}

void Game::update(tama::Tick& tick) {
    if (over()) return;
    state = next(state,
                 {.goal = new_goal(tick.input, state.paddle), .serve = asks_to_serve(tick.input)});
    view_.follow(state, tick);
    sound(tick);
    if (!state.grows) return;
    saved->level = tama::max(saved->level, state.court.level);
    saved->rally = tama::max(saved->rally, state.rally);
}

void Game::sound(tama::Tick& tick) const {
    // The returns climb a scale, which reaches the octave as the walls give way.
    constexpr std::array<float, returns_in_a_room> scale{2, 1, 1.125F, 1.25F, 1.5F, 1.667F};
    const Events& events = state.events;
    const float pan = tama::pan_at(static_cast<float>(state.ball.at.x), grid.x);
    if (events.served) tick.play(return_sound_, 1, pan, 0.75F);
    if (events.bounced) tick.play(wall_sound_, 1, pan);
    if (events.returned) tick.play(return_sound_, 1, pan, scale[state.returns % returns_in_a_room]);
    if (events.broke > 0) tick.play(brick_sound_, 1, pan);
    if (events.ate)
        tick.play(food_sound_, 1, pan, 1 + static_cast<float>(state.tail) / longest_tail);
    if (events.grew) tick.play(growth_sound_);
    if (events.lost_at || over()) tick.play(miss_sound_);
    if (events.lost_at || over() || events.grew) tick.rumble(0.6F, 0.3F);
}

void Game::inspect(tama::Inspector& out) const {
    out("ball", [&] {
        out("x", state.ball.at.x);
        out("y", state.ball.at.y);
        out("heading", state.ball.heading);
        out("progress", state.ball.progress);
    });
    out("paddle", [&] {
        out("x", state.paddle.x);
        out("w", Paddle::width);
        out("goal", state.paddle.goal);
        out("progress", state.paddle.progress);
    });
    out("food", state.food);
    out("food_age", state.food_age);
    out("rally", state.rally);
    out("random", state.random);
    if (!state.grows) return; // a further field would change the checksums in classic replays
    out("waiting", state.waiting);
    out("spare_balls", state.spare_balls);
    out("level", state.court.level);
    out("tail", state.tail);
    out("bricks", state.court.bricks);
}

} // namespace squash

#include "danmaku.hpp"

#include "bot.hpp"
#include "drawing.hpp"

namespace danmaku {

Game::Game(tama::Setup& setup, const Options& options) : scenes(World{setup, options}) {
    scenes.push(Play{.place = world().campaign->start});
}

void Game::draw(Canvas& canvas) const {
    Canvas on_field = canvas.clipped(field);
    const bool stopped = scenes.top<Defeat>() != nullptr;
    const bool playing = scenes.top<Play>() != nullptr;
    draw_world(on_field, world(), stopped);
    if (playing) scenes.draw(on_field); // its banners must hide neither ship nor bullet
    draw_ships_and_fire(on_field, world(), stopped);
    if (!playing) scenes.draw(on_field);
    draw_panel(canvas, world());
}

std::string_view Game::outcome() const {
    if (world().drill()) return "Drill over";
    if (world().lives <= 0) return {};
    return world().campaign->mode == Campaign::Mode::story ? "All clear" : "Stage clear";
}

tama::Music Game::music() const {
    const Campaign& campaign = *world().campaign;
    if (const Play* play = scenes.top<Play>()) {
        return play->is_finale(world()) ? campaign.boss_music
                                        : campaign.stage_music[world().stage_index];
    }
    const bool won = scenes.top<Ending>() || (over() && world().lives > 0);
    return won ? campaign.ending_music : tama::Music{};
}

void Game::loops(tama::Loops& out) const {
    if (!scenes.top<Play>()) return;
    for (const Laser& laser : world().lasers.all()) {
        if (laser.is_curve() || laser.lit < 0 || laser.lit >= laser.plan->lasts) continue;
        const float pitch = 1 + 0.5F * progress(laser.lit, laser.plan->lasts);
        return out(world().effects.sounds.hum, {.pitch = pitch});
    }
}

void Game::inspect(Inspector& out) const {
    world().inspect(out);
    scenes.inspect(out);
}

void Game::bot(tama::Controller& controller) const {
    for (const Ship& ship : world().ships)
        play_as_bot(world(), controller, Skill::human, ship.player);
}

} // namespace danmaku

// Loading, and the way from scene to scene.
#include "foxtrot.hpp"

namespace foxtrot {
namespace {

std::vector<tama::Grid> load_maps(tama::Content& content, std::string_view folder) {
    std::vector<tama::Grid> maps;
    for (const std::string& name : content.list(folder, {".txt"})) {
        const tama::Grid& map = maps.emplace_back(content.grid(name, legend));
        if (Level{map}.foxes.empty()) throw tama::Error({content.shown(name)}, "no P to start at");
    }
    if (maps.empty()) throw tama::Error({content.shown(folder)}, "no .txt file of a level");
    return maps;
}

} // namespace

Game::Game(tama::Setup& setup, const Options& options) : theme(setup.music("theme.toml")) {
    using tama::Wave;
    const tama::TextureOptions crisp{.wrap_y = tama::Wrap::clamp,
                                     .mag_filter = tama::Filter::nearest};
    const std::string folder = options.levels.given() ? options.levels.name : "levels";
    scenes.shared = {
        .maps = setup.keep(load_maps(setup.content, folder)),
        .tiles = {setup.texture("tiles.png", crisp), {16, 16}},
        .actors = {setup.texture("actors.png", crisp), {16, 16}},
        .hills = setup.texture("hills.png", crisp),
        .hop = setup.sound({.wave = Wave::pulse, .pitch = 260, .end_pitch = 620, .volume = 0.25F}),
        .boing =
            setup.sound({.wave = Wave::triangle, .pitch = 150, .end_pitch = 900, .seconds = 0.3F}),
        .chime = setup.sound({.pitch = 988, .seconds = 0.16F, .volume = 0.25F, .notes = {0, 5}}),
        .stomp = setup.sound({.wave = Wave::noise, .pitch = 900, .end_pitch = 150}),
        .ouch = setup.sound({.wave = Wave::saw, .pitch = 500, .end_pitch = 60, .seconds = 0.4F}),
        .fanfare = setup.sound({.pitch = 523, .seconds = 0.9F, .notes = {0, 4, 7, 12, 7, 12}}),
        .lives = options.lives,
    };
    scenes.push(Intro{});
}

void Intro::update(tama::Tick& tick, tama::Scenes<Shared>& scenes) {
    Shared& shared = scenes.shared;
    if (tick.players[1].pressed(jump)) shared.players = 2;
    if (--ticks_left == 0) scenes.replace(Level{(*shared.maps)[shared.level]});
}

void Cleared::update(tama::Tick& /*tick*/, tama::Scenes<Shared>& scenes) {
    Shared& shared = scenes.shared;
    if (--ticks_left > 0) return;
    shared.over = shared.level + 1 == std::ssize(*shared.maps);
    if (shared.over) return;
    ++shared.level;
    scenes.clear();
    scenes.push(Intro{});
}

void Game::inspect(tama::Inspector& out) const {
    out("level", scenes.shared.level + 1);
    out("lives", scenes.shared.lives);
    scenes.inspect(out);
}

void Game::bot(tama::Controller& controller) const {
    const auto* level = scenes.top<Level>();
    if (!level) return;
    steer_fox(*level, 0, controller);
    if (level->foxes.size() == 1) return controller.tap(jump, 1);
    // The blue fox waits its turn, or the two would run as one.
    const Fox& blue = level->foxes[1];
    const bool crowds = tama::abs(level->foxes[0].body.x - blue.body.x) < 20;
    if (!crowds || blue.footing == 0) steer_fox(*level, 1, controller);
}

} // namespace foxtrot

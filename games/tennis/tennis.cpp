#include "tennis.hpp"

namespace tennis {

Game::Game(tama::Setup& setup, const Options& options)
    : mode(options.is_match() ? Mode{Duel{setup, options}} : Mode{Solo{setup}}), saved(setup) {}

void Game::update(tama::Tick& tick) {
    std::visit([&](auto& played) { played.update(tick); }, mode);
    if (const Duel* duel = std::get_if<Duel>(&mode)) duel->record(*saved);
}

void Game::draw(tama::Canvas& canvas) const {
    std::visit([&](const auto& played) { played.draw(canvas); }, mode);
}

void Game::loops(tama::Loops& out) const {
    std::visit([&](const auto& played) { played.loops(out); }, mode);
}

void Game::bot(tama::Controller& hands) const {
    std::visit([&](const auto& played) { played.bot(hands); }, mode);
}

void Game::inspect(tama::Inspector& out) const {
    std::visit([&](const auto& played) { played.inspect(out); }, mode);
}

std::int64_t Game::score() const {
    return std::visit([](const auto& played) { return played.score(); }, mode);
}

bool Game::over() const {
    return std::visit([](const auto& played) { return played.over(); }, mode);
}

tama::Text Game::outcome() const {
    const Duel* duel = std::get_if<Duel>(&mode);
    return duel ? duel->outcome() : tama::Text{};
}

} // namespace tennis

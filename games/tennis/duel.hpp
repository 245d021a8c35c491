#pragma once

#include "options.hpp"
#include "stadium.hpp"

#include <optional>

namespace tennis {

/// A match as it is played: the rules, with people or a rival at the rackets, seen and heard.
class Duel {
public:
    Duel(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    void loops(tama::Loops& out) const;
    void bot(tama::Controller& hands) const;
    void inspect(tama::Inspector& out) const { match.inspect(out); }
    std::int64_t score() const;
    bool over() const { return match.phase == Phase::over; }
    tama::Text outcome() const;

    /// Adds what the last update achieved.
    void record(Progress& progress) const;

    Match match;

private:
    Intent intent_of(const tama::Input& input, int side);
    void sound(tama::Tick& tick) const;
    std::string_view name(int side) const;
    void draw_board(tama::Canvas& canvas) const;
    void draw_call(tama::Canvas& canvas) const;
    void draw_hint(tama::Canvas& canvas) const;

    std::optional<std::size_t> rival_; ///< none against a friend
    std::optional<float> pointed_at_;  ///< where the home racket is running, until a key is used
    bool awaits_friend_ = false;
    int games_won_ = 0;

    Stadium stadium_{match};
    tama::Sound stroke_;
    tama::Sound smash_;
    tama::Sound bounce_;
    tama::Sound glass_;
    tama::Sound toss_;
    tama::Sound won_;
    tama::Sound lost_;
    tama::Sound crowd_;
};

} // namespace tennis

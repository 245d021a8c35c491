#include "duel.hpp"

#include "view.hpp"

namespace tennis {

using tama::Action;
using tama::Wave;

Duel::Duel(tama::Setup& setup, const Options& options)
    : match{.tally = {.sets_to_win = options.sets}, .luck = setup.random.bits()},
      stroke_(setup.sound({Wave::sine, 520, 260, 0.08F, 0.9F})),
      smash_(setup.sound({Wave::noise, 2400, 300, 0.16F, 0.5F})),
      bounce_(setup.sound({Wave::sine, 210, 130, 0.06F, 0.55F})),
      glass_(setup.sound({Wave::triangle, 1250, 1180, 0.14F, 0.25F})),
      toss_(setup.sound({Wave::sine, 300, 900, 0.6F, 0.2F})),
      won_(setup.sound(
          {.wave = Wave::triangle, .pitch = 523, .seconds = 0.45F, .notes = {0, 4, 7, 12}})),
      lost_(setup.sound(
          {.wave = Wave::triangle, .pitch = 311, .seconds = 0.4F, .notes = {0, -3, -7}})),
      crowd_(setup.sound({.wave = Wave::noise, .pitch = 1300, .seconds = 2, .volume = 0.22F})) {
    if (options.versus && options.rival > 0)
        throw tama::Error("a match is against a --rival or --versus a friend, not both");
    if (options.rival > 0) rival_ = static_cast<std::size_t>(options.rival - 1);
}

void Duel::update(tama::Tick& tick) {
    std::array intents{intent_of(tick.input, home), rival_ ? rivals[*rival_].intent(match, away)
                                                           : intent_of(tick.players[away], away)};
    awaits_friend_ = !rival_ && !tick.players[away].present && match.phase == Phase::serve;
    if (awaits_friend_) intents[home].swing = false;

    match.step(intents, tick.random);
    if (match.events.called && match.prize >= Prize::game && match.winner == home) ++games_won_;
    stadium_.follow(match, tick);
    sound(tick);
}

Intent Duel::intent_of(const tama::Input& input, int side) {
    Intent intent{input.axes().x, input.pressed(Action::fire) || input.pressed(Action::click)};
    if (side != home) return intent;
    if (input.pointer_moved) pointed_at_ = input.pointer.x - seen({}).x;
    if (intent.run != 0) pointed_at_.reset();
    if (pointed_at_) intent.run = match.rackets[home].run_to(*pointed_at_);
    return intent;
}

void Duel::sound(tama::Tick& tick) const {
    const Match::Events& events = match.events;
    const Shot& shot = match.shot;
    const float pan = shot.at.x / half_width / 2;
    const float nearness = scale_at(shot.at.y);
    if (events.tossed) tick.play(toss_, nearness, pan);
    if (events.bounced) tick.play(bounce_, nearness, pan);
    if (events.met_wall) tick.play(glass_, nearness, pan);
    if (events.struck) {
        tick.play(stroke_, nearness, pan, 0.6F + shot.pace / 16);
        if (shot.smashed) tick.play(smash_, nearness, pan);
        tick.rumble(shot.smashed ? 0.8F : 0.3F, 0.08F, shot.striker);
    }
    if (!events.called) return;
    const bool glad = match.call != Call::fault && (!rival_ || match.winner == home);
    tick.play(glad ? won_ : lost_, 1, 0, match.prize == Prize::point ? 1 : 0.67F);
}

void Duel::loops(tama::Loops& out) const {
    if (!over())
        out(crowd_, {.volume = 0.06F + 0.9F * stadium_.cheer(), .pitch = 0.7F + stadium_.cheer()});
}

// Two friends share one record: their longest rally.
std::int64_t Duel::score() const {
    if (!rival_) return match.longest_rally;
    const int lead = tama::max(match.points_won[home] - match.points_won[away], 0);
    const bool won = match.prize == Prize::match && match.winner == home;
    return 10 * match.points_won[home] + 100 * games_won_ + (won ? 500 + 50 * lead : 0);
}

void Duel::record(Progress& progress) const {
    progress.longest_rally = tama::max(progress.longest_rally, match.longest_rally);
    if (rival_ && match.events.called && match.prize == Prize::match && match.winner == home)
        ++progress.wins[*rival_];
}

// With no rival it plays at both ends.
void Duel::bot(tama::Controller& hands) const {
    for (int side = home; side <= (rival_ ? home : away); ++side) {
        const Intent intent = stand_in.intent(match, side);
        hands.join(side);
        hands.tilt({intent.run, 0}, side);
        if (intent.swing) hands.tap(Action::fire, side);
    }
}

} // namespace tennis

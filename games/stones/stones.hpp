// Stones: sling stones at passing birds. Every actor is a signal function.
#pragma once

#include "campaign.hpp"
#include "effects.hpp"
#include "figures.hpp"
#include "scene.hpp"
#include "scenery.hpp"
#include "sling.hpp"

#include <stones_assets.hpp>
#include <tama/choices.hpp>
#include <tama/demo.hpp>
#include <tama/tama.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace stones {

inline constexpr int failures_allowed = 3;
inline constexpr int verdict_ticks = 120;
inline constexpr int card_ticks = 50; ///< from a campaign's verdict until its card takes input

inline constexpr tama::Action retry = tama::own_action(0);

enum class Phase : std::uint8_t { hunting, passed, failed, free_scene, map };

/// What the card after a round of the campaign offers.
enum class WayOn : std::uint8_t { next, finish, again, map };

/// One try at a round.
struct Attempt {
    Round round;
    int stones_left = 0;
    int hits = 0;
    int escapes = 0;
    std::int64_t last_throw = 0; ///< ticks into the attempt
    int bonus = 0;               ///< the points that passing it earned
    int points = 0;              ///< with the bonus
    int throws = 0;

    // Only in the campaign.
    Id first_bird = 0; ///< the others follow in the order of `Stage::birds`
    Medal medal = Medal::none;
    bool is_record = false;
};

struct Game {
    static constexpr std::array controls{
        tama::Binding{.action = retry, .name = "retry", .keys = {tama::Key::r, tama::Key::pad_y}}};

    static constexpr tama::Info info{.name = "stones",
                                     .title = "Stones",
                                     .tagline = "Two birds with one stone",
                                     .help = "{up}/{down}: angle\n{left}/{right}: power\n"
                                             "{fire} or drag: throw  {retry}: again",
                                     .field = field,
                                     .accent = tama::hex(0xffa95e),
                                     .controls = controls,
                                     .assets = &stones_assets,
                                     .look = {.side = tama::Side::right,
                                              .ink = tama::hex(0x1d1430),
                                              .weight = tama::Weight::regular},
                                     .actions = {tama::Action::left, tama::Action::right,
                                                 tama::Action::up, tama::Action::down,
                                                 tama::Action::fire}};

    struct Options {
        std::vector<std::array<double, 4>> stones{};
        std::vector<std::array<double, 4>> birds{};
        bool campaign = false;
        int round = 0; ///< of the campaign, to start on

        bool is_free_scene() const { return !stones.empty() || !birds.empty(); }
        void declare(tama::OptionList& list);
    };

    struct Title;

    Game(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    void bot(tama::Controller& controller) const;
    void inspect(tama::Inspector& out) const;
    tama::Music music() const { return phase == Phase::free_scene ? tama::Music{} : theme; }
    std::string_view outcome() const { return finished ? "Campaign complete" : ""; }
    bool over() const {
        return finished || (failures == failures_allowed && phase_ticks >= verdict_ticks);
    }

    bool judged() const { return phase == Phase::passed || phase == Phase::failed; }

    /// Only the campaign has stages.
    const Stage& stage() const { return campaign->stages[round - 1]; }
    double wind(int ticks_ahead = 0) const;

    // Only one of these is set.
    tama::Handle<Endless> endless;
    tama::Handle<Campaign> campaign;

    tama::Saved<Progress> saved;
    Scene scene;
    Slinger slinger = stones::slinger();
    Sling sling;

    Phase phase = Phase::hunting;
    std::int64_t phase_ticks = 0;
    int round = 1;
    Attempt attempt;
    int failures = 0;
    bool finished = false;
    std::int64_t score = 0;             ///< in the campaign, the sum of the records of all rounds
    tama::Choices menu;                 ///< the map, or the card after a round
    std::array<Id, 16> last_strikers{}; ///< the stones that made the latest hits, newest first

    View view;
    Scenery scenery;
    Figures figures;
    Effects effects;
    tama::Music theme;

private:
    // rules.cpp
    void set_free_scene(const Options& options);
    void begin_round(tama::Random& random);
    Event<Body> throw_stone(tama::Tick& tick);
    void reward(tama::Tick& tick, const Seen& bird);
    bool can_still_hit() const;
    void judge(tama::Tick& tick);
    void give_up(tama::Tick& tick);
    void earn(int points);
    const Points& worth() const { return campaign ? campaign->points : endless->points; }

    // journey.cpp
    void open_map(int at);
    void begin_stage(int number);
    void award_medal();
    std::span<const WayOn> ways_on() const;
    void choose(tama::Tick& tick);

    // drawing.cpp, hud.cpp and cards.cpp
    void draw_land(tama::Canvas& canvas) const;
    void draw_actors(tama::Canvas& canvas) const;
    void draw_panel(tama::Canvas& canvas) const;
    void draw_messages(tama::Canvas& canvas) const;
    void draw_map(tama::Canvas& canvas) const;
    void draw_card(tama::Canvas& canvas) const;
};

struct Game::Title {
    Title(tama::Setup& setup, const Options& given);

    tama::GoOr<Options> update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    tama::Music music() const { return shown().theme; }

    Options options; ///< those of the command line
    tama::Saved<Progress> saved;
    tama::Choices menu{.count = 5, .first = {544, 14, 236, 56}, .gap = 4};
    tama::Demo demo;

private:
    const Game& shown() const { return demo.run().game<Game>(); }
};

/// The controls, in one line that suits the player's device.
tama::Text how_to_throw(const tama::Host& host);

} // namespace stones

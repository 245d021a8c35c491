// Shows one BulletML file, over and over, with a target to move about.
#pragma once

#include <tama/bullets.hpp>
#include <tama/tama.hpp>

#include <array>

namespace pattern_viewer {

inline constexpr tama::Rect field{0, 0, 480, 480};
inline constexpr tama::Rect bounds = field.grown(160); ///< bullets may swing out and come back
inline constexpr tama::Vec2 emitter_start{240, 120};
inline constexpr tama::Vec2 target_start{240, 420};

inline constexpr tama::Action rank_down = tama::own_action(0);
inline constexpr tama::Action rank_up = tama::own_action(1);
inline constexpr tama::Action hold = tama::own_action(2);
inline constexpr tama::Action step = tama::own_action(3);
inline constexpr tama::Action restart = tama::own_action(4);

inline constexpr auto controls = [] {
    using enum tama::Key;
    return std::to_array<tama::Binding>({
        {rank_down, "rank_down", {q, minus, pad_left_shoulder}},
        {rank_up, "rank_up", {e, equals, pad_right_shoulder}},
        {hold, "hold", {p, space, pad_a}},
        {step, "step", {n, period, pad_x}},
        {restart, "restart", {r, pad_y}},
    });
}();

/// A label may name one of these; other bullets get them in turn.
std::span<const tama::BulletStyle> styles();

struct Game {
    static constexpr tama::Info info{
        .name = "pattern",
        .title = "Pattern",
        .tagline = "Watch a BulletML file",
        .accent = tama::cyan,
        .controls = controls,
        .title_screen = false,
    };

    struct Options {
        tama::Path file;
        double rank = 0.5;

        void declare(tama::OptionList& list) {
            list.path("file", file, "The BulletML file");
            list.number("rank", rank, 0, 1, "The value of $rank");
        }
    };

    Game(tama::Setup& setup, const Options& options);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    void inspect(tama::Inspector& out) const;
    void reloaded(const Game& before);

    tama::Handle<std::string> name;
    tama::Pattern pattern;
    tama::Bullets bullets;
    tama::Emitter emitter;
    tama::Vec2 target = target_start;
    bool paused = false;
    int age = 0; ///< ticks that the pattern has run since it was restarted
    int peak = 0;
    int hits = 0;
    int flash = 0; ///< ticks for which the target still shows a hit

private:
    void begin();
    void advance(tama::Random& random, tama::Vec2 moved);

    int step_held_ = 0; ///< ticks
};

} // namespace pattern_viewer

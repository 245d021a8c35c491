// The solo game: keep a ball that swerves and speeds up from passing the bar.
#pragma once

#include <tama/tama.hpp>
#include <tama/trail.hpp>

namespace tennis {

inline constexpr tama::Rect court{0, 0, 500, 500};

struct Bar {
    static constexpr tama::Vec2 size{80, 5};
    static constexpr float top = 490;
    static constexpr float speed = 10;

    float x = 250; ///< of its centre

    tama::Rect box() const { return {x - size.x / 2, top, size.x, size.y}; }
};

struct Ball {
    static constexpr float side = 4;
    static constexpr double gain = 0.001; ///< of vertical speed, each tick
    static constexpr int ticks_between_swerves = 51;
    static constexpr float widest_swerve = 5;

    // Doubles, since a float would round the small gain differently at each speed.
    tama::Vec2d at{250, 250};
    tama::Vec2d velocity{0, 2};
    int age = 0; ///< ticks

    tama::Rect box() const { return tama::Rect::around(at.as<float>(), {side, side}); }
};

class Solo {
public:
    static constexpr int balls = 3;

    explicit Solo(tama::Setup& setup);

    void update(tama::Tick& tick);
    void draw(tama::Canvas& canvas) const;
    static void draw_waiting(tama::Canvas& canvas); ///< the hall, before a game begins
    void loops(tama::Loops& out) const;
    void bot(tama::Controller& hands) const;
    void inspect(tama::Inspector& out) const;
    std::int64_t score() const { return returns; }
    bool over() const { return lives == 0; }

    Bar bar;
    Ball ball;
    int lives = balls;
    int returns = 0;

private:
    void move_bar(const tama::Input& input);
    void meet_bar(const Ball& before, tama::Tick& tick);
    void meet_walls(tama::Tick& tick);
    void lose_ball(tama::Tick& tick);

    // Only for eye and ear.
    float heat() const; ///< 0 for a new ball, and 1 for a very fast one
    tama::Color tint() const;
    void strike(tama::Sound effect, float heading, tama::Tick& tick);
    void draw_figures(tama::Canvas& canvas) const;
    void draw_ball(tama::Canvas& canvas, tama::Color light) const;

    tama::Moving<float> shown_bar_{bar.x};
    tama::Moving<> shown_ball_{ball.at.as<float>()};
    tama::Moving<float> flown_; ///< how far all balls have come, which drives the streaks
    tama::Trail<20> trail_;
    tama::Particles sparks_{128};
    tama::Shake shake_;
    int ticks_played_ = 0;
    int flash_ = 0; ///< ticks for which the score and the bar stay lit
    tama::Sound return_sound_;
    tama::Sound wall_sound_;
    tama::Sound miss_sound_;
    tama::Sound tenth_sound_;
    tama::Sound wind_;
};

} // namespace tennis

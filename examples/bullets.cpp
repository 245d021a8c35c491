// Bullets: one pool, fired into by a BulletML pattern and from C++, and a ship that dodges them.
#include "assets.hpp"

#include <tama/bullets.hpp>
#include <tama/tama.hpp>

#include <array>

enum Style : tama::StyleIndex { petal, needle };

// A pattern chooses a style by its name: <bullet label="petal">.
constexpr auto styles = std::to_array<tama::BulletStyle>({
    {.name = "petal", .radius = 5, .outline = tama::magenta},
    {.name = "needle",
     .shape = tama::BulletStyle::Shape::rect,
     .radius = 2,
     .length = 16,
     .color = tama::cyan},
});

struct Dodger {
    static constexpr tama::Info info{.help = "Arrows: dodge", .assets = &assets};
    static constexpr tama::Rect field{0, 0, 640, 480};
    static constexpr tama::Vec2 enemy{320, 150};

    tama::Bullets bullets{{.styles = styles, .bounds = field.grown(20)}};
    tama::Vec2 ship{320, 430};
    int hits = 0;

    explicit Dodger(tama::Setup& setup) {
        bullets.start(load_pattern(setup, "spiral.xml", {styles}), {.at = enemy, .loop = true});
    }

    void update(tama::Tick& tick) {
        ship = field.nearest(ship + tick.input.direction() * 3);
        if (tick.number % 70 == 0) {
            bullets.fan(tama::Shot{.at = enemy, .speed = 4, .style = needle}.aimed_at(ship), 5, 40);
        }
        bullets.aim_at(ship);
        bullets.update(tick.random);
        hits += bullets.touch({.at = ship, .radius = 2, .absorbs = true}).hits;
    }

    void draw(tama::Canvas& canvas) const {
        canvas.ring(ship, 9, tama::green, 2);
        canvas.disc(ship, 2, tama::white);
        bullets.draw(canvas);
        canvas.disc(enemy, 16, tama::red);
        canvas.text(tama::Text{"Hits ", hits}, {16, 460});
    }

    void inspect(tama::Inspector& out) const {
        out("ship", ship);
        out("bullets", bullets);
    }
};

int main(int argc, char** argv) { return tama::run<Dodger>(argc, argv); }

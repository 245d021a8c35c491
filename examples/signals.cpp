// Signal functions: a ball written as physics, in metres and seconds, that switches on each bounce.
#include <tama/signal.hpp>
#include <tama/tama.hpp>
#include <tama/trail.hpp>

using namespace tama::signal;
using tama::Vec2d;

struct Body {
    Vec2d position;
    Vec2d velocity;
};
using Motion = Behaviour<Any, Body>;

constexpr Body thrown{{0.5, 6}, {3.5, 6}};

auto falling(Body start) {
    return constant(Vec2d{0, -9.81}) >> integral(start.velocity) >>
           fan_out<Body>(integral(start.position), identity());
}

Motion bouncing(Body start) {
    const auto lands = [](Body body) { return body.position.y <= 0 && body.velocity.y < 0; };
    return until(falling(start), when(lands), [](Body hit) -> Motion {
        if (hit.position.x > 16) return bouncing(thrown);
        return bouncing({{hit.position.x, 0}, {hit.velocity.x, hit.velocity.y * -0.7}});
    });
}

struct Throw {
    Motion motion = bouncing(thrown); // a plain value, so it rewinds with the game
    tama::Trail<120> trail;
    tama::Vec2 ball;

    void update(tama::Tick& /*tick*/) {
        ball = motion.step({}).position.as<float>();
        trail.add(ball);
    }

    void draw(tama::Canvas& canvas) const {
        tama::Canvas world = canvas.through({.center = {8, 4.5F}, .zoom = 40, .flip_y = true});
        world.rect({0, -2, 16, 1.7F}, tama::hex(0x2f7450));
        for (const tama::Vec2 at : trail) world.disc(at, 0.04F, tama::grey);
        world.disc(ball, 0.3F, tama::orange);
    }

    void inspect(tama::Inspector& out) const { out("ball", ball); }
};

int main(int argc, char** argv) { return tama::run<Throw>(argc, argv); }

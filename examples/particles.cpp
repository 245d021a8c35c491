// Particles and screen shake. Neither is in the checksum, so restyling them breaks no replay.
#include <tama/tama.hpp>

struct Fireworks {
    static constexpr tama::Info info{.help = "Click: a burst"};

    tama::Particles particles{2000}; // past this many, new ones take the place of others
    tama::Shake shake;

    void burst(tama::Vec2 at, tama::Color color) {
        particles.emit(at,
                       {.count = 1, .shape = tama::ParticleShape::ring, .size = 90, .speed = 0});
        particles.emit(at, {.count = 120,
                            .color = color,
                            .shape = tama::ParticleShape::spark,
                            .speed = 5,
                            .life = 90,
                            .gravity = {0, 0.03F}});
        shake.start(4);
    }

    void update(tama::Tick& tick) {
        particles.emit({320, 470}, {.count = 5,
                                    .color = tama::orange,
                                    .size = 4,
                                    .speed = 7,
                                    .spread = 25,
                                    .life = 80,
                                    .drag = 0.005F,
                                    .gravity = {0, 0.12F}});
        if (tick.input.pressed(tama::Action::click)) burst(tick.input.pointer, tama::yellow);
        if (tick.number % 35 == 0) {
            const tama::Vec2 at = tick.random.point_in({80, 60, 480, 180});
            burst(at, tick.random.chance(0.5) ? tama::cyan : tama::magenta);
        }
        particles.update();
        shake.update();
    }

    void draw(tama::Canvas& canvas) const {
        canvas.clear(tama::hex(0x0a0c20));
        tama::Canvas glowing = shake.applied_to(canvas).blended(tama::Blend::additive);
        particles.draw(glowing);
    }
};

int main(int argc, char** argv) { return tama::run<Fireworks>(argc, argv); }

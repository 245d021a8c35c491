#include <tama/tama.hpp>

struct Dot {
    tama::Vec2 at{320, 240};
    void update(tama::Tick& tick) { at += tick.input.direction() * 4; }
    void draw(tama::Canvas& canvas) const { canvas.disc(at, 8, tama::white); }
};

int main(int argc, char** argv) { return tama::run<Dot>(argc, argv); }

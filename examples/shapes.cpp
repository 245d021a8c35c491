// Shapes, colours and text. Later calls paint over earlier ones.
#include <tama/tama.hpp>

struct Shapes {
    float turn = 0; // degrees, clockwise

    void update(tama::Tick& /*tick*/) { turn += 1; }

    void draw(tama::Canvas& canvas) const {
        canvas.clear(tama::hex(0x141a33));
        canvas.text("Shapes", {320, 60}, {.size = 48, .align = tama::Align::center});

        canvas.rect(tama::Rect::around({100, 190}, {80, 80}), tama::red, turn);
        canvas.rect_outline(tama::Rect::around({210, 190}, {80, 56}), tama::orange, 4);
        canvas.disc({320, 190}, 42, tama::yellow);
        canvas.ring({430, 190}, 42, tama::green, 8);
        const tama::Vec2 arm = tama::toward(turn, 42);
        canvas.line(tama::Vec2{540, 190} - arm, tama::Vec2{540, 190} + arm, tama::cyan, 6);

        for (int step = 0; step <= 20; ++step) {
            const float share = static_cast<float>(step) / 20;
            const tama::Vec2 at{70 + 500 * share, 320 + 30 * tama::sin_degrees(360 * share + turn)};
            canvas.disc(at, 20, mix(tama::cyan, tama::magenta, share).faded(0.6F));
        }

        // Text joins words and numbers without allocating.
        canvas.text(tama::Text{"turned ", tama::Fixed{turn / 360, 2}, " times"}, {40, 430});
        canvas.text("♥ ★ ♪", {600, 430},
                    {.size = 24, .color = tama::red, .align = tama::Align::right});
    }
};

int main(int argc, char** argv) { return tama::run<Shapes>(argc, argv); }

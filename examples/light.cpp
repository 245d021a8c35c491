// A lantern in a dark cellar: a layer as a light map, with bloom and an old monitor on top.
#include <tama/effects.hpp>
#include <tama/layer.hpp>
#include <tama/tama.hpp>

struct Cellar {
    static constexpr tama::Info info{.help = "{left} {right} {up} {down}: walk   {fire}: stamp"};

    tama::Vec2 lantern{320, 240};
    tama::Vec2 stamped_at;
    float wave = 1000; // how far the last stamp's ripple has come

    void update(tama::Tick& tick) {
        lantern += tick.input.direction() * 3;
        wave += 6;
        if (tick.input.pressed(tama::Action::fire)) {
            stamped_at = lantern;
            wave = 0;
        }
    }

    void draw(tama::Canvas& canvas) const {
        canvas.clear(tama::hex(0x3a3028));
        for (float y = 0; y < 480; y += 40) {
            for (float x = -tama::wrap(y, 80.0F); x < 640; x += 80)
                canvas.rect({x + 2, y + 2, 76, 36}, tama::hex(0x8a7460));
        }

        // The layer starts as darkness, lights add to it, and it then shades all that is below.
        tama::Layer light{canvas, {.detail = 0.25F}};
        light.clear(tama::hex(0x181c38));
        light.blended(tama::Blend::additive).disc(lantern, 110, tama::hex(0xffd8a0));
        light.blended(tama::Blend::additive).disc({520, 120}, 70, tama::cyan);
        tama::blur(light, 70);
        light.show(tama::Blend::multiply);

        canvas.glow(lantern, 40, tama::orange);
        canvas.disc(lantern, 9, tama::hex(0xfff0b0));
        canvas.rect(tama::Rect::around({520, 120}, {16, 16}), tama::cyan, 45);
        tama::bloom(canvas, {.strength = 2, .threshold = 0.6F});
        if (wave < 900) tama::ripple(canvas, {.center = stamped_at, .radius = wave, .width = 120});
        tama::crt(canvas);

        canvas.text("CELLAR", {320, 36}, {.size = 24, .align = tama::Align::center}); // stays sharp
    }
};

int main(int argc, char** argv) { return tama::run<Cellar>(argc, argv); }

// Sprites and animation: a sheet of frames, a texture made in code, tints, turns and flips.
#include "assets.hpp"

#include <tama/tama.hpp>

#include <array>

struct Sprites {
    static constexpr tama::Info info{.assets = &assets};
    static constexpr tama::Animation running{.first = 1, .count = 4, .ticks_per_frame = 6};

    tama::Sheet fox;
    tama::Texture checks;
    int age = 0;

    explicit Sprites(tama::Setup& setup) {
        const tama::TextureOptions crisp{.mag_filter = tama::Filter::nearest}; // for pixel art
        const tama::Color light = tama::hex(0x8fd0f0);
        const tama::Color dark = tama::hex(0x78bce4);
        fox = {setup.texture("fox.png", crisp), {16, 16}};
        checks = setup.texture({2, 2}, std::array{light, dark, dark, light}, crisp);
    }

    void update(tama::Tick& /*tick*/) { ++age; }

    void draw(tama::Canvas& canvas) const {
        const auto time = static_cast<float>(age);
        canvas.tile(checks, canvas.bounds(), {.size = {80, 80}, .scroll = {time * 2, 0}});
        canvas.sprite(fox.texture, {320, 80}, {.size = fox.texture.size() * 5}); // all of the image

        const int frame = running.frame(age);
        canvas.sprite(fox, frame, {320, 290}, {.size = {192, 192}});
        canvas.sprite(fox, frame, {110, 290}, {.size = {96, 96}, .angle = time * 2});
        canvas.sprite(fox, frame, {530, 290},
                      {.size = {96, 96}, .tint = tama::white.faded(0.5F), .flip_x = true});
    }
};

int main(int argc, char** argv) { return tama::run<Sprites>(argc, argv); }

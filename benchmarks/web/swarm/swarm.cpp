// Tinted sprites that bounce about. ../pixi_swarm.js is the same on PixiJS.
#include <tama/tama.hpp>

#include <array>
#include <utility>
#include <vector>

namespace {

/// What differs from one sprite to the next, besides its place and tint.
enum class Variety : std::uint8_t { none, angle, size, flip, part, texture };

struct Swarm {
    static constexpr tama::Info info{.title = "Swarm", .field = {800, 600}, .title_screen = false};

    struct Options {
        int count = 20'000;
        Variety variety = Variety::none;
        void declare(tama::OptionList& list) {
            list.number("count", count, 1, 2'000'000, "Sprites");
            list.choice("vary", variety, {"none", "angle", "size", "flip", "part", "texture"},
                        "What else differs");
        }
    };

    struct Mover {
        tama::Vec2 at;
        tama::Vec2 velocity;
        tama::Color tint;
    };

    Swarm(tama::Setup& setup, const Options& options) : variety(options.variety) {
        for (float blue = 1; tama::Texture & texture : textures)
            texture = tile(setup, std::exchange(blue, blue - 0.125F));
        std::uint32_t state = 1;
        const auto below = [&state](std::uint32_t limit) {
            state = state * 1664525 + 1013904223;
            return (state >> 8) % limit;
        };
        // Sums of 64ths are exact in floats and in JavaScript's doubles alike.
        const auto fine = [&](std::uint32_t limit) {
            return static_cast<float>(below(64 * limit)) / 64;
        };
        const auto from = [&](std::uint32_t least) {
            return static_cast<std::uint8_t>(least + below(256 - least));
        };
        for (int index = 0; index < options.count; ++index) {
            movers.push_back({{fine(800), fine(600)},
                              {fine(4) - 2, fine(4) - 2},
                              {from(50), from(50), from(50), from(128)}});
        }
    }

    /// A shaded tile with soft corners.
    static tama::Texture tile(tama::Setup& setup, float blue) {
        std::vector<tama::Color> pixels;
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 16; ++x) {
                const tama::Vec2 at = tama::Vec2i{2 * x - 15, 2 * y - 15}.as<float>() / 2;
                pixels.push_back(
                    tama::rgb(0.7F + at.x / 25, 0.7F + at.y / 25, blue, (9 - at.length()) / 3));
            }
        }
        return setup.texture({16, 16}, pixels);
    }

    void update(tama::Tick& /*tick*/) {
        ++ticks;
        for (auto& [at, velocity, tint] : movers) {
            at += velocity;
            if (at.x < 0 || at.x > info.field.x) velocity.x = -velocity.x;
            if (at.y < 0 || at.y > info.field.y) velocity.y = -velocity.y;
        }
    }

    void draw(tama::Canvas& canvas) const {
        canvas.clear(tama::hex(0x101828));
        draw_movers(canvas);
        // A screenshot then says which tick it shows.
        canvas.rect({398, 298, 4, 4}, tama::hex(ticks));
    }

    /// A tint's low bits are as good as dice, so no sprite says what the next will be.
    void draw_movers(tama::Canvas& canvas) const {
        const tama::Texture texture = textures[0];
        const auto each = [this](const auto& draw) {
            for (const Mover& mover : movers) draw(mover);
        };
        switch (variety) {
        case Variety::none:
            return each([&](const Mover& it) { canvas.sprite(texture, it.at, {.tint = it.tint}); });
        case Variety::angle:
            return each([&](const Mover& it) {
                canvas.sprite(texture, it.at, {.tint = it.tint, .angle = it.at.x});
            });
        case Variety::size:
            return each([&](const Mover& it) {
                const auto side = static_cast<float>(8 + it.tint.r % 16);
                canvas.sprite(texture, it.at, {.size = {side, side}, .tint = it.tint});
            });
        case Variety::flip:
            return each([&](const Mover& it) {
                canvas.sprite(texture, it.at, {.tint = it.tint, .flip_x = it.velocity.x < 0});
            });
        case Variety::part:
            return each([&](const Mover& it) {
                const tama::Vec2 corner = tama::Vec2i{it.tint.r % 4, it.tint.g % 4}.as<float>();
                canvas.sprite(texture, it.at,
                              {.tint = it.tint, .part = {corner.x, corner.y, 13, 13}});
            });
        case Variety::texture:
            return each([&](const Mover& it) {
                canvas.sprite(textures[it.tint.r % 8], it.at, {.tint = it.tint});
            });
        }
    }

    Variety variety;
    std::array<tama::Texture, 8> textures;
    std::vector<Mover> movers;
    std::uint32_t ticks = 0;
};

} // namespace

int main(int argc, char** argv) { return tama::run<Swarm>(argc, argv); }

// `tama_loads [--no-avx512] [NAME...]` times the canvas and the CPU rasteriser on many pictures.
// These have no peer. They show whether one kind costs more than its pixels and shapes explain.
#include "graphics/raster/rasteriser.hpp"
#include "support/row.hpp"

#include <tama/figures.hpp>
#include <tama/layer.hpp>
#include <tama/run.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace tama::bench {
namespace {

constexpr Vec2i screen{1920, 1080};

struct Props {
    static constexpr Info info{.field = screen.as<float>()};

    explicit Props(Setup& setup) {
        std::mt19937 generator{1};
        const auto noise = [&](int side) {
            std::vector<Color> pixels(static_cast<std::size_t>(side * side));
            for (Color& pixel : pixels)
                pixel = pixel_color(static_cast<std::uint32_t>(generator()));
            return setup.texture({side, side}, pixels);
        };
        large = noise(1024);
        for (int index = 0; index < 4000; ++index) small.push_back(noise(16));
        std::uniform_real_distribution<float> share;
        for (int index = 0; index < 100'000; ++index) {
            places.push_back({share(generator) * screen.x, share(generator) * screen.y});
        }
    }

    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}

    Texture large;
    std::vector<Texture> small;
    std::vector<Vec2> places;
};

/// One of a picture's things.
struct Thing {
    const Props& props;
    int index;
    Vec2 at;
    float varied; ///< from 0 to 1
    float frame;
};

struct Load {
    std::string_view name;
    int count;
    void (*draw)(Canvas&, const Thing&);
};

constexpr Color haze{200, 220, 255, 160};
constexpr std::string_view sentence = "Forty characters of text, on every line.";

constexpr Load loads[]{
    {"large-sprites", 10,
     [](Canvas& canvas, const Thing& it) { canvas.sprite(it.props.large, it.at); }},
    {"large-turned", 10,
     [](Canvas& canvas, const Thing& it) {
         canvas.sprite(it.props.large, it.at, {.angle = 360 * it.varied});
     }},
    {"tiles", 4,
     [](Canvas& canvas, const Thing& it) {
         canvas.tile(it.props.small[0], canvas.bounds(), {.scroll = it.at});
     }},
    {"tiles-turned", 4,
     [](Canvas& canvas, const Thing& it) {
         canvas.through({.angle = 30})
             .tile(it.props.small[0], Rect::around({}, {3000, 3000}), {.scroll = it.at});
     }},
    {"textures", 20'000,
     [](Canvas& canvas, const Thing& it) {
         canvas.sprite(it.props.small[it.index % 4000], it.at);
     }},
    {"sheet", 20'000,
     [](Canvas& canvas, const Thing& it) {
         const Vec2 corner = Vec2i{it.index % 16, it.index / 16 % 16}.as<float>() * 16;
         canvas.sprite(it.props.large, it.at, {.part = {corner.x, corner.y, 16, 16}});
     }},
    {"text", 500, [](Canvas& canvas, const Thing& it) { canvas.text(sentence, it.at); }},
    {"text-turned", 500,
     [](Canvas& canvas, const Thing& it) {
         canvas.through({.center = canvas.bounds().center(), .angle = 10}).text(sentence, it.at);
     }},
    {"labels-spinning", 1000,
     [](Canvas& canvas, const Thing& it) {
         const float angle = 360 * it.varied + it.frame;
         const Vec2 center = (canvas.bounds().center() - it.at).rotated(-angle);
         canvas.through({.center = center, .angle = angle}).text(sentence.substr(0, 20), {});
     }},
    {"text-outlined", 500,
     [](Canvas& canvas, const Thing& it) { canvas.text(sentence, it.at, {.outline = black}); }},
    {"text-shadowed", 500,
     [](Canvas& canvas, const Thing& it) {
         canvas.text(sentence, it.at, {.outline = black, .shadow = haze});
     }},
    {"text-wrapped", 500,
     [](Canvas& canvas, const Thing& it) { canvas.text(sentence, it.at, {.wrap = 150}); }},
    {"text-growing", 1,
     [](Canvas& canvas, const Thing& it) {
         canvas.text("GAME OVER", {0, 540}, {.size = 300 + it.frame});
     }},
    {"short-lines", 20'000,
     [](Canvas& canvas, const Thing& it) {
         canvas.line(it.at, it.at + toward(360 * it.varied, 20), haze);
     }},
    {"long-lines", 5000,
     [](Canvas& canvas, const Thing& it) {
         canvas.line(it.at, it.props.places[it.index + 5000], haze);
     }},
    {"opaque-lines", 5000,
     [](Canvas& canvas, const Thing& it) {
         canvas.line(it.at, it.props.places[it.index + 5000], white);
     }},
    {"glows", 10'000, [](Canvas& canvas, const Thing& it) { canvas.glow(it.at, 32, haze); }},
    {"small-layers", 30,
     [](Canvas& canvas, const Thing& it) {
         Layer layer{canvas};
         layer.disc(it.at, 30, red);
         layer.sprite(it.props.small[0], it.at);
         layer.show(Blend::normal, haze);
     }},
    {"small-rings", 20'000,
     [](Canvas& canvas, const Thing& it) { canvas.ring(it.at, 4 + 8 * it.varied, haze); }},
    {"large-rings", 2000,
     [](Canvas& canvas, const Thing& it) { canvas.ring(it.at, 400 * it.varied, haze, 2); }},
    {"large-discs", 100,
     [](Canvas& canvas, const Thing& it) { canvas.disc(it.at, 400 * it.varied, haze); }},
    {"clipped-discs", 10'000,
     [](Canvas& canvas, const Thing& it) {
         canvas.clipped(Rect::around(it.at, {40, 30})).disc(it.at, 20, haze);
     }},
    {"outlines", 2000,
     [](Canvas& canvas, const Thing& it) {
         canvas.rect_outline(Rect::around(it.at, {400, 300}), haze);
     }},
    {"outlines-turned", 2000,
     [](Canvas& canvas, const Thing& it) {
         canvas.rect_outline(Rect::around(it.at, {400, 300}), haze, 1, 360 * it.varied);
     }},
    {"whole-pixels", 20'000,
     [](Canvas& canvas, const Thing& it) {
         canvas.sprite(it.props.small[0], it.at.as<int>().as<float>());
     }},
    {"large-whole", 10,
     [](Canvas& canvas, const Thing& it) {
         canvas.sprite(it.props.large, it.at.as<int>().as<float>());
     }},
    {"rects-turned", 400,
     [](Canvas& canvas, const Thing& it) {
         canvas.rect(Rect::around(it.at, {256, 256}), haze, 360 * it.varied);
     }},
    {"rimmed-bullets", 100'000,
     [](Canvas& canvas, const Thing& it) {
         canvas.rect(Rect::around(it.at, {6, 12}), haze, 360 * it.varied);
         canvas.rect_outline(Rect::around(it.at, {6, 12}), white, 1, 360 * it.varied);
     }},
    {"gradients", 10,
     [](Canvas& canvas, const Thing& it) {
         canvas.fill(Outline::rect(canvas.bounds(), 50),
                     Paint::radial(it.at, 900, {haze, red, transparent}));
     }},
    {"curves", 5000,
     [](Canvas& canvas, const Thing& it) {
         canvas.stroke(Outline::arc(it.at, 5 + 40 * it.varied, 0, 270), haze,
                       {3, Join::round, Cap::round});
     }},
    {"plot", 1,
     [](Canvas& canvas, const Thing& it) {
         std::vector<Vec2> points = it.props.places;
         points.resize(10'000);
         for (float x = 0; Vec2 & point : points) point = {x += 0.19F, 500 + point.y / 10};
         canvas.stroke(points, haze);
     }},
    {"mesh", 1,
     [](Canvas& canvas, const Thing& it) {
         std::vector<Vertex> vertices;
         for (int cell = 0; cell < 120 * 68; ++cell) {
             for (const Vec2i corner : {Vec2i{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                 const Vec2 at = (Vec2i{cell % 120, cell / 120} + corner).as<float>() * 16;
                 vertices.push_back({at + Vec2{0, 9 * sin_degrees(at.x)}, haze, at / 2});
             }
         }
         canvas.mesh(vertices, {it.props.large});
     }},
    {"flashes", 20'000,
     [](Canvas& canvas, const Thing& it) {
         canvas.flashed(haze).sprite(it.props.small[0], it.at);
     }},
    {"multiplied", 4,
     [](Canvas& canvas, const Thing& it) {
         canvas.blended(Blend::multiply)
             .sprite(it.props.large, canvas.bounds().center(), {.size = canvas.bounds().size()});
     }},
    {"rects", 100'000,
     [](Canvas& canvas, const Thing& it) { canvas.rect(Rect::around(it.at, {6, 4}), haze); }},
};

} // namespace
} // namespace tama::bench

int main(int argc, char** argv) {
    using namespace tama;
    using namespace tama::bench;
    std::vector<std::string_view> names(argv + 1, argv + argc);
    if (std::erase(names, "--no-avx512") > 0) leave_out_avx512();
    Run run{game_type<Props>};
    const Props& props = run.game<Props>();
    const Host host;
    DrawList list;
    Rasteriser rasteriser;
    std::vector<Pixel> pixels(std::size_t{screen.x} * screen.y);

    fmt::print("{:<17}{:>8}{:>12}{:>12}\n", "", "count", "canvas ms", "raster ms");
    for (const Load& load : loads) {
        if (!names.empty() && std::ranges::count(names, load.name) == 0) continue;
        float frame = 0;
        const auto describe = [&] {
            list.begin(Surface::letterboxed(screen, Props::info.field));
            Canvas canvas{list, Props::info.field, host};
            for (int index = 0; index < load.count; ++index) {
                const float varied = static_cast<float>(index * 37 % 101 + 1) / 102;
                load.draw(canvas, {props, index, props.places[index], varied, frame});
            }
            ++frame;
        };
        const auto rasterise = [&] {
            rasteriser.draw(list, {pixels.data(), screen.x, screen.y, screen.x});
        };
        const auto times = interleaved(
            {[&] { return 1000 * seconds(describe); }, [&] { return 1000 * seconds(rasterise); }});
        fmt::print("{:<17}{:>8}{:>12.2f}{:>12.2f}\n", load.name, load.count, times[0], times[1]);
    }
}

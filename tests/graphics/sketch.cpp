#include "graphics/sketch.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <random>

namespace tama::test {

Texture Sketch::texture(Vec2i size, const std::function<Color(int, int)>& color_at,
                        TextureOptions options) {
    PixelRows pixels;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) pixels.push_back(premultiplied(color_at(x, y)));
    }
    return Texture{&textures_.emplace_back(Image{size, std::move(pixels)}, options)};
}

Texture Sketch::noise(Vec2i size, TextureOptions options, int seed) {
    std::mt19937 generator(seed);
    return texture(
        size,
        [&](int, int) { return std::bit_cast<Color>(static_cast<std::uint32_t>(generator())); },
        options);
}

Font Sketch::font(const std::string& path) {
    return Font{&faces_.emplace_back(File{path, read_file(path)})};
}

Picture drawn_by(const std::function<void(Canvas&)>& draw, Vec2i size, Vec2 field) {
    Sketch sketch{size, field};
    Canvas canvas = sketch.begin();
    draw(canvas);
    return sketch.picture();
}

int farthest_apart(const Picture& one, const Picture& other) {
    int most = 0;
    for (std::size_t index = 0; index < one.pixels().size(); ++index) {
        const Color a = pixel_color(one.pixels()[index]);
        const Color b = pixel_color(other.pixels()[index]);
        most = max(max(most, abs(a.r - b.r)), max(abs(a.g - b.g), abs(a.b - b.b)));
    }
    return most;
}

double ink(const Picture& picture) {
    double sum = 0;
    for (const Pixel pixel : picture.pixels()) sum += pixel & 255;
    return sum / 255;
}

PixelBox inked_box(const Picture& picture) {
    PixelBox box{picture.size().x, picture.size().y, 0, 0};
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            if (picture.at(x, y) == black) continue;
            box = {min(box.left, x), min(box.top, y), max(box.right, x + 1),
                   max(box.bottom, y + 1)};
        }
    }
    return box;
}

int count_where(const Picture& picture, const std::function<bool(Color)>& wanted) {
    const auto pixels = picture.pixels();
    return static_cast<int>(std::count_if(pixels.begin(), pixels.end(),
                                          [&](Pixel pixel) { return wanted(pixel_color(pixel)); }));
}

namespace {

void medley(Sketch& sketch, int seed, int count, bool finished) {
    std::mt19937 generator(seed);
    const auto below = [&](int limit) { return static_cast<int>(generator() % limit); };
    const auto between = [&](float low, float high) {
        return lerp(low, high, static_cast<float>(below(65521)) / 65521);
    };
    std::vector<Texture> textures;
    for (int index = 0; index < 18; ++index) {
        const TextureOptions options{static_cast<Wrap>(index % 3), static_cast<Wrap>(index / 3 % 3),
                                     static_cast<Filter>(index % 5 != 0),
                                     static_cast<Filter>(index % 4 != 0)};
        textures.push_back(sketch.noise({1 + index * index / 4, 1 + below(40)}, options, index));
    }

    Canvas whole = sketch.begin();
    whole.clear(hex(0x203040));
    for (int index = 0; index < count; ++index) {
        Canvas canvas = whole;
        if (below(4) == 0) canvas = canvas.clipped({between(0, 100), between(0, 70), 99, 77});
        if (below(4) == 0) canvas = canvas.blended(Blend::additive);
        if (below(4) == 0) {
            canvas = canvas.through({{100, 75},
                                     between(0.5F, 2),
                                     below(2) == 0 ? between(0, 360) : 0,
                                     below(2) == 0,
                                     below(2) == 0});
        }
        if (finished) {
            if (below(3) == 0) canvas = canvas.flashed(yellow.faded(between(0, 1.5F)));
            if (below(2) == 0) canvas = canvas.blended(static_cast<Blend>(below(9)));
        }
        const float longest = below(8) == 0 ? 120 : 20;
        const Rect area{between(-20, 200), between(-20, 150), between(0.2F, longest),
                        between(0.2F, longest)};
        const Color color =
            pixel_color(static_cast<std::uint32_t>(generator())).faded(between(0.2F, 1.5F));
        const std::array angles{0.0F, 0.0F, 90.0F * static_cast<float>(below(4)), between(0, 360)};
        const float angle = angles[below(4)];
        const float thickness = between(0.3F, 4);
        const Texture texture = textures[below(18)];
        const Rect part =
            below(2) == 0 ? Rect{}
                          : Rect{between(-2, 5), between(-2, 5), between(1, 20), between(1, 20)};
        switch (below(9)) {
        case 0: canvas.rect(area, color, angle); break;
        case 1: canvas.rect_outline(area, color, thickness, angle); break;
        case 2: canvas.disc(area.center(), area.w / 2, color); break;
        case 3: canvas.ring(area.center(), area.w / 2, color, thickness); break;
        case 4:
            canvas.line(area.top_left(), area.top_left() + toward(angle, area.w), color, thickness);
            break;
        case 5:
            canvas.tile(texture, area, {{between(5, 40), between(5, 40)}, area.top_left(), color});
            break;
        case 6:
            canvas.text("Tama 玉 █┼♥", area.center(), {.size = 6 + area.h / 4, .color = color});
            break;
        default:
            canvas.sprite(texture, area.center(),
                          {area.size(), color, angle, below(2) == 0, below(2) == 0, part});
        }
    }
}

} // namespace

void draw_medley(Sketch& sketch, int seed, int count) { medley(sketch, seed, count, false); }

void draw_blended_medley(Sketch& sketch, int seed, int count) { medley(sketch, seed, count, true); }

void draw_figure_medley(Sketch& sketch, int seed, int count) {
    std::mt19937 generator(seed);
    const auto below = [&](int limit) { return static_cast<int>(generator() % limit); };
    const auto between = [&](float low, float high) {
        return lerp(low, high, static_cast<float>(below(65521)) / 65521);
    };
    const auto any_color = [&] {
        const Color color = pixel_color(static_cast<std::uint32_t>(generator()));
        return color.faded(between(0.2F, 1.5F));
    };
    const std::array textures{
        sketch.noise({9, 12}),
        sketch.noise({7, 6}, {Wrap::mirror, Wrap::clamp, Filter::nearest, Filter::nearest})};

    Canvas whole = sketch.begin();
    whole.clear(hex(0x203040));
    for (int index = 0; index < count; ++index) {
        Canvas canvas = whole;
        if (below(4) == 0) canvas = canvas.clipped({between(0, 100), between(0, 70), 99, 77});
        if (below(4) == 0) canvas = canvas.blended(static_cast<Blend>(below(9)));
        if (below(8) == 0) canvas = canvas.flashed(any_color());
        const Vec2 origin{between(0, 200), between(0, 150)};
        const float angle = below(3) == 0 ? 0 : between(0, 360);
        canvas = canvas.placed(origin, angle, between(0.1F, below(6) == 0 ? 6 : 1.5F));
        const auto point = [&] { return Vec2{between(-20, 20), between(-20, 20)}; };
        const std::initializer_list<ColorStop> stops{any_color(), {any_color(), 0.3F}, any_color()};
        const std::array paints{Paint{any_color()}, Paint{any_color()},
                                Paint::linear({-15, 0}, point(), stops),
                                Paint::radial(point(), 25, stops)};
        const Paint& paint = paints[below(4)];
        const StrokeStyle style{between(0.3F, 6), static_cast<Join>(below(3)),
                                static_cast<Cap>(below(3)), below(2) == 0};
        std::vector<Vec2> corners(below(10) == 0 ? 150 : 3 + below(6));
        std::ranges::generate(corners, point);
        const std::array outlines{Outline::rect({-20, -10, 40, 20}, between(0, 12)),
                                  Outline::sector({}, 20, 30, between(-360, 360))};
        std::array<Vertex, 4> vertices;
        for (float heading = 0; Vertex & vertex : vertices)
            vertex = {toward(heading += 90, between(9, 25)), any_color(), point()};
        const Texture texture = textures[below(2)];
        switch (below(8)) {
        case 0: canvas.fill(corners, paint); break;
        case 1: canvas.stroke(corners, paint, style); break;
        case 2: canvas.fill(outlines[below(2)], paint); break;
        case 3: canvas.stroke(outlines[below(2)], paint, style); break;
        case 4: canvas.mesh(vertices, {.indices = std::array{0, 1, 2, 0, 3, 2}}); break;
        case 5: canvas.mesh(vertices, {texture, std::array{0, 1, 2, 0, 2, 3}}); break;
        case 6:
            canvas.nine_slice(texture, {-20, -15, 40, 30}, {.scale = 2, .tint = any_color()});
            break;
        default: canvas.disc({}, 9, any_color());
        }
    }
}

void draw_swarms(Sketch& sketch) {
    const Texture smooth = sketch.noise({5, 4});
    const Texture sharp = sketch.noise({3, 3}, {.mag_filter = Filter::nearest}, 1);
    Canvas whole = sketch.begin();
    whole.clear(blue);
    std::mt19937 generator{1};
    const auto swarm = [&](Canvas canvas, Texture texture, SpriteStyle style, int count) {
        for (int index = 0; index < count; ++index) {
            style.tint = std::bit_cast<Color>(static_cast<std::uint32_t>(generator()));
            const Vec2 at{static_cast<float>(generator() % 1200) / 4 - 50,
                          static_cast<float>(generator() % 1000) / 4 - 50};
            canvas.sprite(texture, index % 97 == 0 ? at * std::nanf("") : at, style);
        }
    };
    swarm(whole, smooth, {}, 8 * 128);
    whole.disc({100, 75}, 50, orange);
    swarm(whole, smooth, {}, 900);
    swarm(whole.placed({3, 2}), smooth, {}, 900);
    swarm(whole.placed({3, 2}, 0, 0.5F), smooth, {}, 900);
    swarm(whole.blended(Blend::additive), sharp, {.flip_x = true, .pivot = {0, 1}}, 900);
    swarm(whole, {}, {.size = {9, 9}}, 900);
    swarm(whole.placed({900, 0}), smooth, {}, 900);
    swarm(whole.clipped({20, 20, 90, 90}), smooth, {.angle = 30, .part = {1, 1, 3, 2}}, 900);
    swarm(whole.blended(Blend::multiply), smooth, {.size = {2, 2}}, 900);
    whole.rect({10, 10, 20, 20}, green);
}

void draw_absurdities(Sketch& sketch) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array values{Limits::quiet_NaN(),
                                Limits::infinity(),
                                -Limits::infinity(),
                                Limits::max(),
                                -1e30F,
                                3e9F,
                                3e6F,
                                -5.0F,
                                0.0F,
                                1e-4F,
                                1e-30F};
    const std::array textures{sketch.noise({5, 3}),
                              sketch.noise({4, 4}, {Wrap::mirror, Wrap::clamp, Filter::nearest})};
    const Font font = sketch.font(latin_font);
    const Canvas whole = sketch.begin();
    std::mt19937 generator{1};
    const auto any = [&] {
        return generator() % 4 == 0 ? values[generator() % values.size()]
                                    : static_cast<float>(generator() % 40);
    };
    for (int round = 0; round < 400; ++round) {
        Canvas canvas = whole;
        if (round % 4 == 1) canvas = whole.through({{any(), any()}, any(), any()});
        if (round % 4 == 2) canvas = whole.fitted({any(), any()}, {any(), any(), any(), any()});
        if (round % 7 == 0) canvas = canvas.flashed(red).blended(static_cast<Blend>(round % 6));
        const Rect area{any(), any(), any(), any()};
        const Texture texture = textures[generator() % 2];
        canvas.clipped(area).clear(red);
        canvas.rect(area, white, round % 3 == 0 ? any() : 0);
        canvas.rect_outline(area, white, any(), round % 3 == 0 ? any() : 0);
        canvas.disc(area.top_left(), any(), white);
        canvas.ring(area.top_left(), area.w, white, any());
        canvas.line(area.top_left(), area.size(), white, any());
        canvas.sprite(texture, area.top_left(),
                      {.size = area.size(),
                       .angle = round % 3 == 0 ? any() : 0,
                       .part = {any(), any(), any(), any()}});
        canvas.tile(texture, area, {{any(), any()}, {any(), any()}});
        const auto point = [&] { return Vec2{any(), any()}; };
        const std::array paints{Paint{white}, Paint::linear(point(), point(), {red, {blue, any()}}),
                                Paint::radial(point(), any(), {red, blue})};
        const Paint& paint = paints[round % 3];
        const StrokeStyle style{any(), static_cast<Join>(round % 3),
                                static_cast<Cap>(round / 3 % 3)};
        Outline outline = round % 2 == 0 ? Outline::rect(area, any())
                                         : Outline::sector(point(), any(), any(), any());
        outline.curve_to(point(), point()).close().arc_around(point(), any());
        canvas.fill(outline, paint);
        canvas.stroke(outline, paint, style);
        canvas.fill({point(), point(), point(), point()}, paint);
        canvas.placed(point(), any(), any()).stroke({point(), point(), point()}, paint, style);
        canvas.fill(std::span<const Vec2>{}, paint);
        canvas.stroke(Outline{}.close(), paint);
        canvas.mesh(
            std::array<Vertex, 3>{{{point(), red, point()}, {point(), red, point()}, {point()}}},
            {texture});
        canvas.nine_slice(texture, area,
                          {{any(), any(), any(), any()}, any(), white, {0, any(), any(), 3}});
        if (round % 5 != 0) continue;
        canvas.text("-\xff\x1b┼", area.top_left(),
                    {.size = any(), .font = round % 2 == 0 ? font : Font{}});
        canvas.cells({round % 2 == 0 ? 1 : std::numeric_limits<int>::max(), 0}, ".\n.", white, red);
    }
}

} // namespace tama::test

#include "drawing/scene.hpp"

#include "content/image/pixel.hpp"
#include "graphics/gl/api.hpp"

#include <cmath>
#include <random>

namespace tama::bench {
namespace {

class Dice {
public:
    float between(float low, float high) {
        return std::uniform_real_distribution{low, high}(generator_);
    }
    int below(int limit) { return static_cast<int>(generator_() % limit); }
    Color color() { return rgb(between(0.2F, 1), between(0.2F, 1), between(0.2F, 1)); }

private:
    std::mt19937 generator_{1};
};

/// A fan from `center`, which sees all of the polygon.
void add_fan(Scene& scene, const Polygon& polygon, Vec2 center) {
    const auto first = static_cast<int>(scene.vertices.size());
    const auto count = static_cast<int>(polygon.corners.size());
    for (int index = 0; index < count; ++index) {
        scene.vertices.push_back({polygon.corners[index], polygon.color});
        scene.indices.insert(scene.indices.end(),
                             {first + count, first + index, first + (index + 1) % count});
    }
    scene.vertices.push_back({center, polygon.color});
}

/// Two triangles for each leg of a line.
void add_strip(Scene& scene, const Polygon& line) {
    const auto last = static_cast<int>(line.corners.size()) - 1;
    const auto normal = [&](int leg) {
        leg = clamp(leg, 0, last - 1);
        const Vec2 way = (line.corners[leg + 1] - line.corners[leg]).with_length(1);
        return Vec2{way.y, -way.x};
    };
    for (int index = 0; index <= last; ++index) {
        const Vec2 in = normal(index - 1);
        const Vec2 out = normal(index);
        const Vec2 miter = (in + out) * (line.thickness / 2 / (1 + dot(in, out)));
        const auto at = static_cast<int>(scene.vertices.size());
        scene.vertices.push_back({line.corners[index] + miter, line.color});
        scene.vertices.push_back({line.corners[index] - miter, line.color});
        if (index > 0)
            scene.indices.insert(scene.indices.end(), {at - 2, at - 1, at, at, at - 1, at + 1});
    }
}

} // namespace

Scene::Scene(Kind scene_kind, double scale) : kind(scene_kind), side(kind == Kind::discs ? 9 : 16) {
    // A disc, or a shaded tile with soft corners that shows which way it is turned.
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 at = Vec2i{2 * x + 1 - side, 2 * y + 1 - side}.as<float>() / 2;
            texture.push_back(kind == Kind::discs ? white.faded(disc_radius + 0.5F - at.length())
                                                  : rgb(0.7F + at.x / 25, 0.7F + at.y / 25, 1,
                                                        (9 - at.length()) / 3));
        }
    }

    Dice dice;
    items.resize(static_cast<std::size_t>(20'000 * scale));
    for (Item& item : items) {
        item = {{dice.between(0, drawing_window.x), dice.between(0, drawing_window.y)},
                static_cast<float>(side),
                0,
                dice.color()};
        if (kind != Kind::discs) item.tint = item.tint.faded(dice.between(0.5F, 1));
        if (kind == Kind::turned_sprites) {
            item.size *= dice.between(0.5F, 1.5F);
            item.angle = dice.between(0, 360);
        }
    }
}

Scene Scene::of_polygons(double scale, float radius) {
    Scene scene{Kind::polygons, 0};
    Dice dice;
    for (int index = 0; index < static_cast<int>(5000 * scale); ++index) {
        Polygon polygon{.color = dice.color().faded(index % 4 < 2 ? 1 : dice.between(0.5F, 1))};
        const Vec2 center{dice.between(0, drawing_window.x), dice.between(0, drawing_window.y)};
        const int corners = 4 + dice.below(9);
        float heading = dice.between(0, 360);
        if (index % 2 == 0) {
            for (int corner = 0; corner < corners;
                 ++corner, heading += 360 / static_cast<float>(corners))
                polygon.corners.push_back(center +
                                          toward(heading, radius * dice.between(0.5F, 1.5F)));
            add_fan(scene, polygon, center);
        } else {
            polygon.thickness = 1 + radius * dice.between(0, 0.1F);
            for (Vec2 at = center; std::ssize(polygon.corners) < corners;
                 heading += dice.between(-100, 100)) {
                polygon.corners.push_back(at);
                at += toward(heading, radius * dice.between(0.3F, 0.7F));
            }
            add_strip(scene, polygon);
        }
        scene.polygons.push_back(polygon);
    }
    return scene;
}

Scene Scene::of_pixel_art(double scale, int zoom, Vec2 camera) {
    Scene scene{Kind::pixel_art, 0};
    scene.window = {1920, 1080};
    scene.zoom = zoom;
    scene.camera = camera;
    scene.side = 16 * Tile::side;
    scene.texture.clear();
    Dice dice;
    // The sheet's upper half is opaque, and its lower half has round things.
    for (int y = 0; y < scene.side; ++y) {
        for (int x = 0; x < scene.side; ++x) {
            const float out = Vec2i{2 * (x % Tile::side) - 15, 2 * (y % Tile::side) - 15}.length();
            scene.texture.push_back(y < scene.side / 2 || out < 16 ? dice.color() : transparent);
        }
    }
    const auto add = [&](Vec2i corner, bool opaque) {
        const Vec2i cell{dice.below(16), dice.below(8) + (opaque ? 0 : 8)};
        scene.tiles.push_back({corner, cell * Tile::side, opaque});
    };
    const Vec2i seen = scene.window / zoom;
    const Vec2i low = camera.as<int>() - seen / 2;
    for (const float share : {1.0F, 0.5F, 0.25F}) {
        for (int y = low.y / Tile::side * Tile::side; y <= low.y + seen.y; y += Tile::side) {
            for (int x = low.x / Tile::side * Tile::side; x <= low.x + seen.x; x += Tile::side)
                if (dice.between(0, 1) <= share) add({x, y}, share == 1 || dice.below(4) == 0);
        }
    }
    for (int index = 0; index < static_cast<int>(1000 * scale); ++index)
        add(low + Vec2i{dice.below(seen.x), dice.below(seen.y)}, false);

    for (const Tile& tile : scene.tiles) {
        const auto at = static_cast<int>(scene.vertices.size());
        for (const Vec2i corner : {Vec2i{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
            scene.vertices.push_back(
                {(scene.on_screen(tile) + corner * (Tile::side * zoom)).as<float>(), white,
                 (tile.source + corner * Tile::side).as<float>()});
        }
        scene.indices.insert(scene.indices.end(), {at, at + 1, at + 2, at, at + 2, at + 3});
    }
    return scene;
}

Vec2i Scene::on_screen(const Tile& tile) const {
    const Vec2i shift = (camera * static_cast<float>(zoom) + Vec2{0.5F, 0.5F}).as<int>();
    return tile.corner * zoom - shift + window / 2;
}

std::vector<std::uint32_t> Scene::enlarged_sheet() const {
    std::vector<std::uint32_t> words;
    for (int y = 0; y < side * zoom; ++y) {
        for (int x = 0; x < side * zoom; ++x)
            words.push_back(premultiplied(texture[y / zoom * side + x / zoom]));
    }
    return words;
}

std::vector<std::uint32_t> read_gl_pixels(Vec2i size) {
    const auto [width, height] = size;
    std::vector<std::uint32_t> words(static_cast<std::size_t>(width * height));
    for (int y = 0; y < height; ++y) {
        glReadPixels(0, height - 1 - y, width, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                     &words[y * width]);
    }
    return words;
}

} // namespace tama::bench

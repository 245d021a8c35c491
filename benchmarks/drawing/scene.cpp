#include "drawing/scene.hpp"

#include "graphics/gl/api.hpp"

#include <cmath>
#include <random>

namespace tama::bench {

std::array<Vec2, 4> Item::corners() const {
    Vec2 across{size / 2, 0};
    if (angle != 0) {
        const float radians = angle * static_cast<float>(pi / 180);
        across = Vec2{std::cos(radians), std::sin(radians)} * (size / 2);
    }
    const Vec2 down{-across.y, across.x};
    return {center - across - down, center + across - down, center + across + down,
            center - across + down};
}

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

    std::mt19937 generator{1};
    const auto between = [&](float low, float high) {
        return std::uniform_real_distribution{low, high}(generator);
    };
    items.resize(static_cast<std::size_t>(20'000 * scale));
    for (Item& item : items) {
        item = {{between(0, drawing_window.x), between(0, drawing_window.y)},
                static_cast<float>(side),
                0,
                rgb(between(0.2F, 1), between(0.2F, 1), between(0.2F, 1))};
        if (kind != Kind::discs) item.tint = item.tint.faded(between(0.5F, 1));
        if (kind == Kind::turned_sprites) {
            item.size *= between(0.5F, 1.5F);
            item.angle = between(0, 360);
        }
    }
}

std::vector<std::uint32_t> read_gl_pixels() {
    const auto [width, height] = drawing_window;
    std::vector<std::uint32_t> words(static_cast<std::size_t>(width * height));
    for (int y = 0; y < height; ++y) {
        glReadPixels(0, height - 1 - y, width, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                     &words[y * width]);
    }
    return words;
}

} // namespace tama::bench

#include "drawing/scene.hpp"

#include <SFML/Graphics.hpp>

#include <bit>

namespace tama::bench {
namespace {

class SfmlPainter final : public Painter {
public:
    SfmlPainter(const Scene& scene, SfmlMethod method)
        : scene_(scene), method_(method),
          window_(sf::VideoMode(scene.window.x, scene.window.y), "SFML"),
          quads_(sf::Quads, 4 * scene.items.size()) {
        window_.setVerticalSyncEnabled(false);
        texture_.create(scene.side, scene.side);
        texture_.update(reinterpret_cast<const sf::Uint8*>(scene.texture.data()));
        texture_.setSmooth(scene.tiles.empty());
        if (scene.vertices.empty()) return;
        std::vector<sf::Vertex> corners;
        for (const int index : scene.indices) {
            const auto& [at, color, uv] = scene.vertices[index];
            corners.emplace_back(sf::Vector2f{at.x, at.y}, converted(color),
                                 sf::Vector2f{uv.x, uv.y});
        }
        ready_made_.create(corners.size());
        ready_made_.update(corners.data());
    }

    std::string name() const override {
        if (!scene_.vertices.empty()) return "SFML vertex buffer";
        return method_ == SfmlMethod::sprites ? "SFML sprites" : "SFML vertex array";
    }

    void set_active(bool active) override { window_.setActive(active); }

    void frame() override {
        draw();
        window_.display();
    }

    std::vector<std::uint32_t> pixels() override {
        draw();
        return read_gl_pixels(scene_.window);
    }

private:
    static sf::Color converted(Color color) { return {color.r, color.g, color.b, color.a}; }

    void draw() {
        window_.clear(converted(Scene::background));
        if (!scene_.vertices.empty())
            return window_.draw(ready_made_, scene_.tiles.empty() ? nullptr : &texture_);
        const auto side = static_cast<float>(scene_.side);
        if (method_ == SfmlMethod::sprites) {
            sf::Sprite sprite{texture_};
            sprite.setOrigin(side / 2, side / 2);
            for (const Item& item : scene_.items) {
                sprite.setPosition(item.center.x, item.center.y);
                sprite.setColor(converted(item.tint));
                window_.draw(sprite);
            }
            return;
        }
        const std::array<sf::Vector2f, 4> texture_corners{
            {{0, 0}, {side, 0}, {side, side}, {0, side}}};
        sf::Vertex* vertex = &quads_[0];
        for (const Item& item : scene_.items) {
            const auto color = std::bit_cast<sf::Color>(item.tint); // its constructor is a call
            const auto* texture_corner = texture_corners.data();
            for (const Vec2 at : item.corners()) {
                vertex->position = {at.x, at.y};
                vertex->color = color;
                vertex++->texCoords = *texture_corner++;
            }
        }
        window_.draw(quads_, &texture_);
    }

    const Scene& scene_;
    SfmlMethod method_;
    sf::RenderWindow window_;
    sf::Texture texture_;
    sf::VertexArray quads_;
    sf::VertexBuffer ready_made_{sf::Triangles, sf::VertexBuffer::Static};
};

} // namespace

std::unique_ptr<Painter> sfml_painter(const Scene& scene, SfmlMethod method) {
    return std::make_unique<SfmlPainter>(scene, method);
}

} // namespace tama::bench

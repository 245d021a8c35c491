// What the drawing rows draw, and the interface behind which each library draws it.
#pragma once

#include <tama/color.hpp>
#include <tama/figures.hpp>
#include <tama/math.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace tama::bench {

inline constexpr Vec2i drawing_window{800, 600};

struct Item {
    Vec2 center;
    float size = 0;
    float angle = 0;
    Color tint;

    /// Clockwise from the top left. Inline, as the peers are timed while they call it.
    std::array<Vec2, 4> corners() const {
        Vec2 across{size / 2, 0};
        if (angle != 0) {
            const float radians = angle * static_cast<float>(pi / 180);
            across = Vec2{std::cos(radians), std::sin(radians)} * (size / 2);
        }
        const Vec2 down{-across.y, across.x};
        return {center - across - down, center + across - down, center + across + down,
                center - across + down};
    }
};

/// It is filled, or if it has a `thickness` is an open line with mitered joins.
struct Polygon {
    std::vector<Vec2> corners;
    Color color;
    float thickness = 0;
};

/// A tile or a sprite of pixel art.
struct Tile {
    static constexpr int side = 16;

    Vec2i corner; ///< in the world
    Vec2i source; ///< in the sheet
    bool opaque = false;
};

struct Scene {
    enum class Kind : std::uint8_t { sprites, turned_sprites, discs, polygons, pixel_art };
    static constexpr float disc_radius = 4;
    static constexpr Color background = hex(0x101828);

    Scene(Kind scene_kind, double scale);

    /// Half are concave polygons and half joined lines; half of each are translucent.
    static Scene of_polygons(double scale, float radius);

    /// Three layers of tiles, of which the upper two have gaps and clear pixels, and sprites.
    static Scene of_pixel_art(double scale, int zoom, Vec2 camera);

    /// The pixel of a tile's top left corner.
    Vec2i on_screen(const Tile& tile) const;

    /// The texture at the size that it is shown, as premultiplied 0xAARRGGBB words.
    std::vector<std::uint32_t> enlarged_sheet() const;

    Kind kind;
    Vec2i window = drawing_window;
    std::vector<Item> items;
    int side = 0; ///< of the texture; for discs, only the peers use it
    std::vector<Color> texture;
    std::vector<Polygon> polygons;
    std::vector<Tile> tiles;
    int zoom = 1;
    bool coarse = false; ///< tama draws it with `Info::pixel_art`
    Vec2 camera;         ///< the world's point in the middle of the window

    // The polygons or tiles as triangles in pixels, which peers get ready-made.
    std::vector<Vertex> vertices;
    std::vector<int> indices;
};

/// One library's way to draw a scene in a window of its own.
class Painter {
public:
    virtual ~Painter() = default;
    virtual std::string name() const = 0;

    /// Called around each turn, as the painters share one thread's OpenGL context.
    virtual void set_active(bool /*active*/) {}

    /// Draws and presents.
    virtual void frame() = 0;

    virtual bool uses_gl() const { return true; }

    /// The scene as 0xAARRGGBB words, top row first.
    virtual std::vector<std::uint32_t> pixels() = 0;
};

/// The current OpenGL framebuffer, as `Painter::pixels` gives it.
std::vector<std::uint32_t> read_gl_pixels(Vec2i size);

enum class SdlMethod : std::uint8_t { copies, geometry, polygons, software };
std::unique_ptr<Painter> sdl_painter(const Scene& scene, SdlMethod method);

enum class SfmlMethod : std::uint8_t { sprites, vertex_array };
std::unique_ptr<Painter> sfml_painter(const Scene& scene, SfmlMethod method);

std::unique_ptr<Painter> cairo_painter(const Scene& scene);
std::unique_ptr<Painter> pixman_painter(const Scene& scene);

} // namespace tama::bench

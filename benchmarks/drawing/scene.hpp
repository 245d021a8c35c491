// What the drawing rows draw, and the interface behind which each library draws it.
#pragma once

#include <tama/color.hpp>
#include <tama/math.hpp>

#include <array>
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

    /// Clockwise from the top left.
    std::array<Vec2, 4> corners() const;
};

struct Scene {
    enum class Kind : std::uint8_t { sprites, turned_sprites, discs };
    static constexpr float disc_radius = 4;
    static constexpr Color background = hex(0x101828);

    Scene(Kind scene_kind, double scale);

    Kind kind;
    std::vector<Item> items;
    int side = 0; ///< of the texture; for discs, only the peers use it
    std::vector<Color> texture;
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
std::vector<std::uint32_t> read_gl_pixels();

enum class SdlMethod : std::uint8_t { copies, geometry, polygons, software };
std::unique_ptr<Painter> sdl_painter(const Scene& scene, SdlMethod method);

enum class SfmlMethod : std::uint8_t { sprites, vertex_array };
std::unique_ptr<Painter> sfml_painter(const Scene& scene, SfmlMethod method);

} // namespace tama::bench

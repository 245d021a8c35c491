// A canvas to draw on in a test, and the scenes that both renderers are held to.
#pragma once

#include "content/font/typeface.hpp"
#include "content/image/image.hpp"
#include "graphics/draw_list.hpp"

#include <tama/figures.hpp>
#include <tama/picture.hpp>

#include <deque>
#include <functional>
#include <ostream>

namespace tama {
inline void PrintTo(Color color, std::ostream* out) {
    *out << +color.r << ',' << +color.g << ',' << +color.b << ',' << +color.a;
}
} // namespace tama

namespace tama::test {

inline constexpr Color pure_red{255, 0, 0};
inline constexpr Color pure_green{0, 255, 0};
inline constexpr Color pure_blue{0, 0, 255};

class Sketch {
public:
    /// A `field` of zero is one unit for each pixel.
    explicit Sketch(Vec2i size, Vec2 field = {})
        : field_(field == Vec2{} ? size.as<float>() : field),
          surface_(Surface::letterboxed(size, field_)) {}
    Sketch(Vec2i size, Rect viewport, Vec2 field, Vec2i cell = {})
        : field_(field), surface_{size, viewport, cell} {}

    /// From the next frame on, as if OpenGL were to draw it.
    void for_gpu() { surface_.shaders = true; }

    /// Starts a new frame.
    Canvas begin() {
        list.begin(surface_);
        return {list, field_, host_};
    }

    Picture picture() const { return Picture{list}; }
    Texture texture(Vec2i size, const std::function<Color(int x, int y)>& color_at,
                    TextureOptions options = {});

    /// Each pixel of another colour and opacity.
    Texture noise(Vec2i size, TextureOptions options = {}, int seed = 0);

    Font font(const std::string& path);

    DrawList list;

private:
    Vec2 field_;
    Surface surface_;
    Host host_;
    std::deque<TextureData> textures_;
    std::deque<Typeface> faces_;
};

inline constexpr const char* japanese_font =
    "/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf";
inline constexpr const char* latin_font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

/// The one frame that `draw` makes.
Picture drawn_by(const std::function<void(Canvas&)>& draw, Vec2i size = {200, 150},
                 Vec2 field = {200, 150});

/// The largest difference in red, green or blue between two pictures of one size.
int farthest_apart(const Picture& one, const Picture& other);

/// The area, in pixels, that white on black covers.
double ink(const Picture& picture);

/// The box around all that is not black.
PixelBox inked_box(const Picture& picture);

/// How many pixels `wanted` holds for.
int count_where(const Picture& picture, const std::function<bool(Color)>& wanted);

/// Every kind of shape, sampling, clip and camera, at random from `seed`, in a 200 by 150 field.
void draw_medley(Sketch& sketch, int seed, int count);

/// The same, each with any blend and some with a flash.
void draw_blended_medley(Sketch& sketch, int seed, int count);

/// Fills, strokes, gradients, meshes and nine-slice sprites, in the same field.
void draw_figure_medley(Sketch& sketch, int seed, int count);

/// Hundreds of sprites alike at a time, in each way of drawing them, in the same field.
void draw_swarms(Sketch& sketch);

/// Every call, with numbers that are huge, tiny or not finite.
void draw_absurdities(Sketch& sketch);

} // namespace tama::test

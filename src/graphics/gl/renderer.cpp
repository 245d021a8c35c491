#include "graphics/gl/renderer.hpp"

#include "graphics/gl/atlas.hpp"
#include "graphics/gl/program.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <array>
#include <unordered_set>

namespace tama {
namespace {

/// An array that the vertex shader reads, in texels of 16 bytes.
class ShaderTable {
public:
    ShaderTable(TextureUnit unit, GLenum format) : unit_(unit) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
        bind();
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer_);
    }

    template <class Row>
    void upload(std::span<const Row> rows) {
        static_assert(sizeof(Row) % 16 == 0);
        glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
        glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(rows.size_bytes()), rows.data(),
                     GL_STREAM_DRAW);
    }

    void bind() const {
        glActiveTexture(GL_TEXTURE0 + unit_);
        glBindTexture(GL_TEXTURE_BUFFER, texture_);
    }

private:
    TextureUnit unit_;
    GlObject buffer_{glGenBuffers, glDeleteBuffers};
    GlObject texture_{glGenTextures, glDeleteTextures};
};

GlBrush for_shaders(const Brush& brush) {
    const PixelBox clip = brush.clip.empty() ? PixelBox{} : brush.clip;
    GlBrush result{.clip_low = Vec2i{clip.left, clip.top}.as<float>(),
                   .clip_high = Vec2i{clip.right, clip.bottom}.as<float>(),
                   .middle = brush.hole,
                   .kind = static_cast<float>(brush.kind),
                   .nearest = brush.filter == Filter::nearest ? 1.0F : 0.0F};
    if (brush.kind != ShapeKind::sprite) return result;
    for (const auto& [from, to] : {std::pair{brush.columns, &Vec2::x}, {brush.rows, &Vec2::y}}) {
        const auto end = static_cast<float>(from.last + 1);
        const float inset = from.wrap == Wrap::repeat ? 0 : 0.5F;
        result.middle.*to = from.middle;
        result.reach.*to = from.reach;
        result.low.*to = static_cast<float>(from.first) + inset;
        result.high.*to = end - inset;
        result.mirror.*to = from.wrap == Wrap::mirror ? 2 * end : 1e30F;
        if (from.wrap != Wrap::clamp) result.period.*to = from.wrap == Wrap::mirror ? 2 * end : end;
    }
    return result;
}

bool is_plain(const Brush& brush) {
    return brush.kind == ShapeKind::sprite && brush.filter == Filter::linear &&
           brush.columns.wrap == Wrap::clamp && brush.rows.wrap == Wrap::clamp;
}

void clear_to(Color color) {
    const auto fraction = [](float channel) { return channel / 255; };
    glClearColor(fraction(color.r), fraction(color.g), fraction(color.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Clears the screen, to the first shape's colour if that fills the viewport, as clearing is far
/// cheaper than shading. Returns the shapes that are left to draw.
std::span<const Shape> start_frame(const DrawList& list) {
    const Vec2i screen = list.surface().size;
    glViewport(0, 0, max(screen.x, 0), max(screen.y, 0));
    const std::span<const Shape> shapes = list.shapes();
    const PixelBox view = list.brushes().front().clip;
    const bool filled =
        !shapes.empty() && !view.empty() && shapes[0].brush == 0 && shapes[0].fills(view);
    if (!filled || view != PixelBox{0, 0, screen.x, screen.y}) clear_to(black);
    if (!filled) return shapes;
    glEnable(GL_SCISSOR_TEST);
    glScissor(view.left, screen.y - view.bottom, view.right - view.left, view.bottom - view.top);
    clear_to(hex(shapes[0].color)); // which, being premultiplied, is as it looks on black
    glDisable(GL_SCISSOR_TEST);
    return shapes.subspan(1);
}

} // namespace

struct GlRenderer::State {
    explicit State(int largest_atlas) : atlas(largest_atlas) {
        std::vector<GLushort> corners;
        for (int shape = 0; shape < shapes_per_instance; ++shape) {
            for (const int corner : {0, 1, 2, 2, 1, 3}) {
                corners.push_back(static_cast<GLushort>(4 * shape + corner));
            }
        }
        glBindVertexArray(vertex_array);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(corners) * GLsizeiptr{sizeof(GLushort)},
                     corners.data(), GL_STATIC_DRAW);
    }

    /// Puts the brush's image, if it has one, in the atlas. False if there is no room.
    bool place(const DrawList& list, std::size_t brush) {
        const Image* image = list.brushes()[brush].image;
        const auto corner = image != nullptr ? atlas.place(*image) : Vec2i{};
        if (corner) brushes[brush].corner = corner->as<float>();
        return corner.has_value();
    }

    bool place_all(const DrawList& list) {
        for (std::size_t brush = 0; brush < brushes.size(); ++brush) {
            if (!place(list, brush)) return false;
        }
        return true;
    }

    /// Drops the images of earlier frames, and grows the atlas. False if this frame's are too many.
    bool make_room(const DrawList& list) {
        std::unordered_set<std::uint64_t> counted;
        std::int64_t pixels = 0;
        int longest = 0;
        for (const Brush& brush : list.brushes()) {
            if (brush.image == nullptr || !counted.insert(brush.image->key).second) continue;
            const Vec2i size = brush.image->size;
            pixels += (size.x + 2) * (size.y + 2);
            longest = max(longest, max(size.x, size.y));
        }
        for (;; pixels = std::int64_t{atlas.side()} * atlas.side()) {
            atlas.restart(pixels, longest);
            if (place_all(list)) return true;
            if (!atlas.can_grow()) return false;
        }
    }

    /// Long runs of plain sprites get the cheap shader; all else is one batch.
    void draw(const DrawList& list, std::span<const Shape> shapes) {
        constexpr int shortest_run = 2 * shapes_per_instance;
        shape_table.upload(shapes);
        brush_table.upload(std::span<const GlBrush>{brushes});
        const Vec2i screen = list.surface().size;
        const auto count = static_cast<int>(shapes.size());
        const auto is_plain_shape = [&](int index) {
            return plain[shapes[index].brush] != 0 && shapes[index].upright();
        };
        int drawn = 0;
        // Every run that is long enough holds one of these probes.
        for (int probe = 0; probe < count; probe += shortest_run) {
            int first = probe;
            while (probe < count && is_plain_shape(probe)) ++probe;
            while (first > drawn && is_plain_shape(first - 1)) --first;
            if (probe - first < shortest_run) continue;
            any_shapes.draw(drawn, first, screen, atlas.side());
            plain_sprites.draw(first, probe, screen, atlas.side());
            drawn = probe;
        }
        any_shapes.draw(drawn, count, screen, atlas.side());
    }

    /// For a frame whose images do not fit together: a batch for each atlasful.
    void draw_in_parts(const DrawList& list, std::span<const Shape> shapes) {
        while (!shapes.empty()) {
            atlas.restart(0, 0);
            std::size_t count = 0;
            while (count < shapes.size() && place(list, shapes[count].brush)) ++count;
            draw(list, shapes.first(count));
            shapes = shapes.subspan(count);
        }
    }

    GlProgram any_shapes{GlProgram::Shapes::any};
    GlProgram plain_sprites{GlProgram::Shapes::plain_sprites};
    GlObject vertex_array{glGenVertexArrays, glDeleteVertexArrays};
    GlObject indices{glGenBuffers, glDeleteBuffers};
    ShaderTable shape_table{shape_unit, GL_RGBA32UI};
    ShaderTable brush_table{brush_unit, GL_RGBA32F};
    Atlas atlas;
    std::vector<GlBrush> brushes;
    std::vector<std::uint8_t> plain; // for each brush
};

GlRenderer::GlRenderer(int largest_atlas) {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33)
        throw Error("OpenGL 3.3 is not available");
    // The standard asks for only 65,536 texels, but drivers give thousands of times as many.
    if (gl_limit(GL_MAX_TEXTURE_BUFFER_SIZE) < 1 << 24)
        throw Error("OpenGL's buffers are too small");
    state_ = std::make_unique<State>(largest_atlas);
}

GlRenderer::~GlRenderer() = default;

void GlRenderer::draw(const DrawList& list) {
    State& state = *state_;
    const std::span<const Shape> shapes = start_frame(list);
    if (shapes.empty() || list.surface().empty()) return;

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(state.vertex_array);
    state.shape_table.bind();
    state.brush_table.bind();
    glActiveTexture(GL_TEXTURE0 + atlas_unit);
    glBindTexture(GL_TEXTURE_2D, state.atlas.texture());

    state.brushes.clear();
    state.plain.clear();
    for (const Brush& brush : list.brushes()) {
        state.brushes.push_back(for_shaders(brush));
        state.plain.push_back(is_plain(brush) ? 1 : 0);
    }
    if (state.place_all(list) || state.make_room(list)) return state.draw(list, shapes);
    state.draw_in_parts(list, shapes);
}

} // namespace tama

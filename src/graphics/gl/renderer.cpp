#include "graphics/gl/renderer.hpp"

#include "graphics/gl/atlas.hpp"
#include "graphics/gl/program.hpp"
#include "graphics/technique.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

namespace tama {
namespace {

constexpr std::size_t texel_size = 16;
constexpr std::size_t row_size = table_width * texel_size;

/// Binds a texture for the vertex shader's arrays, with room for so many bytes.
void open_table(GlTexture& table, std::size_t bytes) {
    const std::size_t rows = bytes / row_size + 1;
    if (std::cmp_greater(rows, table.size().y))
        table.resize({table_width, static_cast<int>(std::bit_ceil(rows))});
    table.bind();
}

/// Fills it with an array, row after row from `top` on.
void write_rows(const GlTexture& table, int top, std::span<const std::byte> entries) {
    const auto rows = static_cast<int>(entries.size() / row_size);
    const std::span rest = entries.last(entries.size() % row_size);
    table.write({0, top}, {table_width, rows}, entries.data());
    table.write({0, top + rows}, {static_cast<int>(rest.size() / texel_size), 1}, rest.data());
}

GlBrush for_shaders(const Brush& brush, Vec2i corner) {
    const PixelBox clip = brush.clip.empty() ? PixelBox{} : brush.clip;
    GlBrush result{.clip_low = Vec2i{clip.left, clip.top}.as<float>(),
                   .clip_high = Vec2i{clip.right, clip.bottom}.as<float>(),
                   .middle = brush.hole,
                   .corner = corner.as<float>(),
                   .kind = static_cast<float>(brush.kind),
                   .nearest = brush.filter == Filter::nearest ? 1.0F : 0.0F};
    if (brush.image == nullptr) return result;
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
           brush.columns.wrap == Wrap::clamp && brush.rows.wrap == Wrap::clamp &&
           brush.finish.technique == nullptr;
}

void set_blend(const GlApi& gl, Blend blend) {
    struct Formula {
        std::uint16_t source;
        std::uint16_t below;
        std::uint16_t equation = GL_FUNC_ADD;
    };
    // In the order of `Blend`. The finish's shader does the rest.
    static constexpr std::array<Formula, 9> formulas{{{GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                                      {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                                      {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
                                                      {GL_ONE, GL_ONE_MINUS_SRC_COLOR},
                                                      {GL_ONE, GL_ONE, GL_FUNC_REVERSE_SUBTRACT},
                                                      {GL_ONE, GL_ONE, GL_MAX},
                                                      {GL_ONE, GL_ONE, GL_MIN},
                                                      {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA},
                                                      {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA}}};
    const Formula formula = formulas[min(static_cast<std::size_t>(blend), formulas.size() - 1)];
    gl.BlendFunc(formula.source, formula.below);
    gl.BlendEquation(formula.equation);
}

void clear_to(const GlApi& gl, Pixel color) {
    const auto [red_green, blue_opacity] = as_quad(color);
    gl.ClearColor(red_green.x, red_green.y, blue_opacity.x, blue_opacity.y);
    gl.Clear(GL_COLOR_BUFFER_BIT);
}

void clear_box(const GlApi& gl, PixelBox box, int height, Pixel color) {
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(box.left, height - box.bottom, box.right - box.left, box.bottom - box.top);
    clear_to(gl, color);
    gl.Disable(GL_SCISSOR_TEST);
}

/// Clears the screen, to the first shape's colour if that fills the viewport, as clearing is far
/// cheaper than shading. Returns how many shapes that has drawn.
int start_frame(const GlApi& gl, const DrawList& list, std::span<const Shape> shapes) {
    const Vec2i screen = list.surface().size;
    gl.Viewport(0, 0, max(screen.x, 0), max(screen.y, 0));
    const PixelBox view = list.brushes().front().clip;
    const bool filled =
        !shapes.empty() && !view.empty() && shapes[0].brush == 0 && shapes[0].fills(view);
    // The colour, being premultiplied, is as it looks on black.
    const bool whole = filled && view == PixelBox{0, 0, screen.x, screen.y};
    clear_to(gl, (whole ? shapes[0].color : 0) | opaque_black);
    if (!filled) return 0;
    if (!whole) clear_box(gl, view, screen.y, shapes[0].color | opaque_black);
    return 1;
}

} // namespace

struct GlRenderer::State {
    State(const GlApi& api, int largest_atlas) : gl(api), atlas(gl, largest_atlas) {
        std::array<GLushort, std::size_t{6} * shapes_per_instance> corners{};
        GLushort* next = corners.data();
        for (int shape = 0; shape < shapes_per_instance; ++shape) {
            for (const int corner : {0, 1, 2, 2, 1, 3}) {
                *next++ = static_cast<GLushort>(4 * shape + corner);
            }
        }
        gl.BindVertexArray(vertex_array);
        gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(corners), corners.data(), GL_STATIC_DRAW);
        gl.Enable(GL_BLEND);
        set_blend(gl, Blend::normal);
    }

    void draw(const DrawList& list, const ShapeList::Packed& packed, int first) {
        const std::span<const Shape> shapes = packed.shapes;
        const std::span<const Atlas::Place> places = atlas.place(list.brushes());
        const GlTexture* page = nullptr;
        bool one_page = true;
        bool any_technique = false;
        brushes.clear();
        plain.clear();
        for (const Brush& brush : list.brushes()) {
            const Atlas::Place& place = places[plain.size()];
            const auto entries =
                std::bit_cast<std::array<Quad, 5>>(for_shaders(brush, place.corner));
            for (const Quad& entry : entries) brushes.push_back(entry);
            any_technique |= brush.finish.technique != nullptr || brush.figure.technique != nullptr;
            plain.push_back(is_plain(brush) ? 1 : 0);
            if (page == nullptr) page = place.page;
            if (place.page != nullptr && place.page != page) one_page = false;
        }
        const GlProgram& program = any_technique ? describe_techniques(list, shapes) : any_shapes;
        upload_shapes(packed);
        open_table(brush_table, std::span{brushes}.size_bytes());
        write_rows(brush_table, 0, std::as_bytes(std::span{brushes}));

        gl.BindVertexArray(vertex_array);
        const Vec2i screen = list.surface().size;
        const auto count = static_cast<int>(shapes.size());
        Blend blend = Blend::normal;
        for (int index = first; (!one_page || any_technique) && index < count; ++index) {
            const GlTexture* wanted = places[shapes[index].brush].page;
            const Blend next = list.brush(shapes[index]).finish.blend;
            if ((wanted == nullptr || wanted == page) && next == blend) continue;
            draw_from(program, page, shapes.first(index), first, screen);
            first = index;
            if (wanted != nullptr) page = wanted;
            if (next != blend) set_blend(gl, blend = next);
        }
        draw_from(program, page, shapes, first, screen);
        if (blend != Blend::normal) set_blend(gl, Blend::normal);
    }

    /// The swarms' sprites follow the shapes, from a row that starts with a whole `FourSprites`.
    void upload_shapes(const ShapeList::Packed& packed) {
        constexpr std::size_t stride = sizeof(FourSprites) / texel_size * row_size;
        const std::size_t bytes = packed.shapes.size_bytes();
        const std::size_t start = packed.sprites.empty() ? bytes : (bytes / stride + 1) * stride;
        open_table(shape_table, start + packed.sprites.size_bytes());
        write_rows(shape_table, 0, std::as_bytes(packed.shapes));
        write_rows(shape_table, static_cast<int>(start / row_size), std::as_bytes(packed.sprites));
        swarms = packed.swarms;
        swarms_start = static_cast<std::uint32_t>(start / sizeof(FourSprites));
    }

    /// Appends to `brushes` what these shapes' techniques read. Returns a program that has them.
    const GlProgram& describe_techniques(const DrawList& list, std::span<const Shape> shapes) {
        const auto described = [&](const Technique* technique, const Brush& brush) -> Vec2 {
            if (technique == nullptr) return {};
            const auto index = std::ranges::find(techniques, technique) - techniques.begin();
            if (index == std::ssize(techniques)) {
                techniques.push_back(technique);
                with_techniques.reset();
            }
            const std::size_t details = brushes.size();
            technique->describe(list, brush, brushes);
            if (brushes.size() > longest_table)
                throw Error("the frame has too many figures for OpenGL");
            return {static_cast<float>(index + 1), static_cast<float>(details)};
        };
        const std::size_t first = brushes.size();
        brushes.resize(first + list.brushes().size());
        // A list with effects, or of pixel art, is drawn in many parts, each with few of them.
        for (const Shape& shape : shapes) {
            const Quad known = brushes[first + shape.brush];
            if (known.first.x != 0 || known.second.x != 0) continue;
            const Brush& brush = list.brush(shape);
            const Quad entry{described(brush.figure.technique, brush),
                             described(brush.finish.technique, brush)};
            brushes[first + shape.brush] = entry;
        }
        if (techniques.empty()) return any_shapes;
        if (!with_techniques) with_techniques.emplace(gl, GlProgram::Shapes::any, techniques);
        with_techniques->find_techniques_at(static_cast<int>(first));
        return *with_techniques;
    }

    /// Draws the shapes from `drawn` on, whose images are on `page`.
    void draw_from(const GlProgram& program, const GlTexture* page, std::span<const Shape> shapes,
                   int drawn, Vec2i screen) {
        if (page != nullptr) page->bind();
        const Vec2i page_size = page != nullptr ? page->size() : Vec2i{1, 1};
        for (; !swarms.empty() && swarms[0].shape < shapes.size(); swarms = swarms.subspan(1)) {
            const auto [index, first, last] = swarms[0];
            draw_runs(program, shapes.first(index), drawn, screen, page_size);
            const Shape& shape = shapes[index];
            (has_plain_look(shape) ? plain_sprites : program)
                .draw(static_cast<int>(4 * (swarms_start + first)),
                      static_cast<int>(4 * (swarms_start + last)), screen, page_size, &shape);
            drawn = static_cast<int>(index + 1);
        }
        draw_runs(program, shapes, drawn, screen, page_size);
    }

    [[gnu::always_inline]] bool has_plain_look(const Shape& shape) const {
        return plain[shape.brush] != 0 && shape.upright();
    }

    /// Long runs of plain sprites get the cheap shader; all else is one batch.
    void draw_runs(const GlProgram& program, std::span<const Shape> shapes, int drawn, Vec2i screen,
                   Vec2i page_size) const {
        constexpr int shortest_run = 2 * shapes_per_instance;
        const auto count = static_cast<int>(shapes.size());
        // Every run that is long enough holds one of these probes.
        for (int probe = drawn; probe < count; probe += shortest_run) {
            int first = probe;
            while (probe < count && has_plain_look(shapes[probe])) ++probe;
            while (first > drawn && has_plain_look(shapes[first - 1])) --first;
            if (probe - first < shortest_run) continue;
            program.draw(drawn, first, screen, page_size);
            plain_sprites.draw(first, probe, screen, page_size);
            drawn = probe;
        }
        program.draw(drawn, count, screen, page_size);
    }

    GlApi gl;
    GlProgram any_shapes{gl, GlProgram::Shapes::any};
    GlProgram plain_sprites{gl, GlProgram::Shapes::plain_sprites};
    std::vector<const Technique*> techniques; // all that any frame has used
    std::optional<GlProgram> with_techniques;
    GlObject vertex_array{gl.GenVertexArrays, gl.DeleteVertexArrays};
    GlObject indices{gl.GenBuffers, gl.DeleteBuffers};
    GlTexture shape_table{gl, shape_unit};
    GlTexture brush_table{gl, brush_unit};
    Atlas atlas;
    std::vector<Quad> brushes;           // a `GlBrush` for each, then what techniques read
    std::vector<std::uint8_t> plain;     // for each brush
    std::span<const SpriteSwarm> swarms; // that are yet to be drawn
    std::uint32_t swarms_start = 0;      // in `FourSprites`
    std::shared_ptr<void> layers;
};

GlRenderer::GlRenderer(const GlApi& gl, int largest_atlas)
    : state_(std::make_unique<State>(gl, largest_atlas)) {}

GlRenderer::~GlRenderer() = default;

const GlApi& GlRenderer::gl() const { return state_->gl; }
Atlas& GlRenderer::atlas() { return state_->atlas; }
std::shared_ptr<void>& GlRenderer::layers() { return state_->layers; }

void GlRenderer::fill(PixelBox box, int height, Pixel color) {
    if (!box.empty()) clear_box(state_->gl, box, height, color);
}

void GlRenderer::draw_shapes(const DrawList& list, std::size_t first, std::size_t last) {
    state_->any_shapes.notice_new_framebuffer();
    if (state_->with_techniques) state_->with_techniques->notice_new_framebuffer();
    if (first < last) state_->draw(list, {list.shapes().subspan(first, last - first)}, 0);
}

void GlRenderer::draw(const DrawList& list) {
    state_->atlas.next_frame();
    if (Compositor* compositor = list.compositor()) return compositor->draw(list, *this);
    draw_plainly(list);
}

void GlRenderer::draw_plainly(const DrawList& list) {
    const ShapeList::Packed packed = list.packed_shapes();
    const int first = start_frame(state_->gl, list, packed.shapes);
    if (first < std::ssize(packed.shapes) && !list.surface().empty())
        state_->draw(list, packed, first);
}

} // namespace tama

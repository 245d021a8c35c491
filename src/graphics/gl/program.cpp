#include "graphics/gl/program.hpp"

#include "graphics/technique.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace tama {
namespace {

// Comments in a shader would be part of each page's download. `sizes` are the screen's, and those
// of one pixel of the page. Plain sprites have nothing flat, as Mesa's emulation then draws each
// pair of triangles as one rectangle.
constexpr const char* shared_source = R"(
precision highp float;
precision highp int;
uniform vec4 sizes;
#if PLAIN_SPRITES
VARYING vec4 color;
VARYING vec4 sample_limits;
VARYING vec2 sample_at;
#else
flat VARYING vec4 color;
flat VARYING vec4 sample_limits;
flat VARYING vec4 clip;
flat VARYING vec4 center_and_reach;
flat VARYING vec4 normals;
flat VARYING vec4 middle_and_step;
flat VARYING vec4 corner_kind_nearest;
flat VARYING vec4 period_and_mirror;
#endif
#ifdef TECHNIQUES
flat VARYING ivec4 techniques;
#endif
const float box = 0.0, ellipse = 1.0, sprite = 2.0, figure = 3.0, hard_sprite = 4.0;
uniform highp sampler2D brushes;
#define ENTRY(table, at) texelFetch(table, ivec2(uint(at) % TABLE_WIDTH, uint(at) / TABLE_WIDTH), 0)
vec4 entry(int at) { return ENTRY(brushes, at); }
)";

// A quad reaches half a pixel past a smooth edge.
// `shapes` holds `Shape`s, and then the `FourSprites` of a `swarm`: its brush, and 0 if it adds
// light.
constexpr const char* vertex_source = R"(
uniform highp usampler2D shapes;
uniform ivec2 range;
uniform ivec2 swarm;
uniform vec4 swarm_axes;
uniform int first_technique;

vec4 channels(uint color) { return vec4((uvec4(color) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0; }

void main() {
    int index = range.x + gl_InstanceID * SHAPES_PER_INSTANCE + (gl_VertexID >> 2);
    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    int shape = min(index, range.y - 1), lane = shape & 3;
    int place = swarm.x != 0 ? 3 * (shape >> 2) : 2 * shape;
    vec4 head = uintBitsToFloat(ENTRY(shapes, place));
    uvec4 tail = ENTRY(shapes, place + 1);
    vec2 center = head.xy, x_axis = head.zw, y_axis = uintBitsToFloat(tail.xy);
    color = channels(tail.z).bgra;
    if (swarm.x != 0) {
        center = vec2(head[lane], uintBitsToFloat(tail[lane]));
        x_axis = swarm_axes.xy;
        y_axis = swarm_axes.zw;
        color = channels(ENTRY(shapes, place + 2)[lane]);
        color = vec4(color.rgb, swarm.y) * color.a;
        tail.w = uint(swarm.x);
    }
    int brush = 5 * int(tail.w);
    vec4 limits = entry(brush);
    vec4 image = entry(brush + 1);
    sample_limits = entry(brush + 2);
    vec4 style = entry(brush + 3);

    vec2 extent = abs(x_axis) + abs(y_axis);
    vec2 hard_corner = floor(mix(center - extent + LEADING_EDGE_BIAS,
                                 center + extent + TRAILING_EDGE_BIAS, far));
#if PLAIN_SPRITES
    vec2 pixel = clamp(hard_corner, limits.xy, limits.zw);
    vec2 image_step = clamp(image.zw / vec2(x_axis.x, y_axis.y), -8192.0, 8192.0);
    sample_at = (style.xy + image.xy + (pixel - center) * image_step) * sizes.zw;
    sample_limits = (sample_limits + style.xyxy) * sizes.zwzw;
#else
    float area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    vec4 lengths = abs(vec4(y_axis, x_axis));
    vec2 inverse_lengths = 1.0 / max(max(lengths.xz, lengths.yw), 1e-20);
    vec2 reach = abs(area) * inverse_lengths;
    normals = vec4(y_axis.y, -y_axis.x, -x_axis.y, x_axis.x) * inverse_lengths.xxyy * sign(area);
    bool on_grid = vec2(x_axis.y, y_axis.x) == vec2(0) || vec2(x_axis.x, y_axis.y) == vec2(0);
    if (style.z == sprite && on_grid) style.z = hard_sprite;

    vec2 pixel = mix(floor(center - extent), ceil(center + extent), far);
    if (style.z == hard_sprite) pixel = hard_corner;
    clip = vec4(max(limits.xy, floor(center - extent)), min(limits.zw, ceil(center + extent)));
    if (on_grid) {
        pixel = clamp(pixel, limits.xy, limits.zw);
    } else {
        vec2 along = mix(vec2(-1), vec2(1), far) * (1.0 + 0.5 / reach);
        pixel = center + x_axis * along.x + y_axis * along.y;
    }
    if (!(min(reach.x, reach.y) > 1e-6)) pixel = vec2(0);
    center_and_reach = vec4(center, reach);
    middle_and_step = vec4(image.xy, min(image.zw / reach, 8192.0));
    corner_kind_nearest = style;
    period_and_mirror = entry(brush + 4);
#endif
#ifdef TECHNIQUES
    techniques = ivec4(entry(first_technique + int(tail.w)));
#endif
    if (index >= range.y) pixel = vec2(0);
    gl_Position = vec4(pixel / sizes.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
)";

constexpr const char* fragment_source = R"(
uniform mediump sampler2D page;
out vec4 result;

#if PLAIN_SPRITES
void main() {
    result = texture(page, clamp(sample_at, sample_limits.xy, sample_limits.zw)).bgra * color;
}
#else
float box_coverage(vec2 at, vec2 reach) {
    vec2 share = clamp(reach + 0.5 - abs(at), vec2(0), min(2.0 * reach, 1.0));
    return share.x * share.y;
}

float ellipse_coverage(vec2 at, vec2 radii) {
    vec2 scaled = at / max(radii, 1e-6);
    return clamp((1.0 - dot(scaled, scaled)) * min(radii.x, radii.y) * 0.5 + 0.5, 0.0, 1.0);
}

vec4 image_at(vec2 at) {
    if (corner_kind_nearest.w > 0.0) at = floor(at + NEAREST_BIAS) + 0.5;
    vec2 period = period_and_mirror.xy;
    at -= period * floor(at / max(period, 1.0));
    at = clamp(min(at, period_and_mirror.zw - at), sample_limits.xy, sample_limits.zw);
    return textureLod(page, (corner_kind_nearest.xy + at) * sizes.zw, 0.0).bgra;
}

void apply(ivec2 technique, vec2 pixel, inout float coverage);

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, sizes.y - gl_FragCoord.y);
    vec2 offset = pixel - center_and_reach.xy, reach = center_and_reach.zw;
    vec2 at = vec2(dot(offset, normals.xy), dot(offset, normals.zw));
    float kind = corner_kind_nearest.z;
    vec2 hole = middle_and_step.xy * reach;
    float coverage = kind == hard_sprite ? 1.0 : box_coverage(at, reach);
    result = color;
    if (kind == box) {
        coverage -= box_coverage(at, hole);
    } else if (kind == ellipse) {
        coverage = ellipse_coverage(at, reach);
        if (hole.x > 0.0) coverage = max(coverage - ellipse_coverage(at, hole), 0.0);
    } else if (kind != figure) {
        result *= image_at(middle_and_step.xy + at * middle_and_step.zw);
    }
    bool inside = all(greaterThan(vec4(pixel, clip.zw), vec4(clip.xy, pixel)));
    if (!inside) coverage = 0.0;
#ifdef TECHNIQUES
    apply(techniques.xy, pixel, coverage);
    apply(techniques.zw, pixel, coverage);
#endif
    result *= coverage;
}
#endif
)";

/// The only words in which the two shading languages differ.
const char* shading_language(const GlApi& gl) {
    const auto* version = reinterpret_cast<const char*>(gl.GetString(GL_VERSION));
    const bool embedded = version != nullptr && std::string_view{version}.starts_with("OpenGL ES");
    return embedded ? "300 es" : "330 core";
}

/// The techniques' functions, and the one that picks among them.
std::string source_of(std::span<const Technique* const> techniques) {
    if (techniques.empty()) return {};
    std::string functions;
    std::string calls;
    for (int number = 0; const Technique* technique : techniques) {
        functions += technique->shader;
        calls += fmt::format("if (technique.x == {}) {}(technique.y, pixel, coverage);\n", ++number,
                             technique->shader_name);
    }
    return fmt::format("{}void apply(ivec2 technique, vec2 pixel, inout float coverage) {{\n{}}}",
                       functions, calls);
}

std::string whole_source(const GlApi& gl, GLenum type, GlProgram::Shapes shapes, const char* source,
                         std::span<const Technique* const> techniques) {
    // As whole numbers, so that no digit is lost.
    const auto in_512ths = [](float bias) { return static_cast<int>(bias * 512); };
    const std::string settings = fmt::format(
        "#version {}\n#define VARYING {}\n#define PLAIN_SPRITES {:d}\n"
        "#define SHAPES_PER_INSTANCE {}\n#define TABLE_WIDTH {}u\n"
        "#define LEADING_EDGE_BIAS {}.0 / 512.0\n#define TRAILING_EDGE_BIAS {}.0 / 512.0\n"
        "#define NEAREST_BIAS {}.0 / 512.0\n",
        shading_language(gl), type == GL_VERTEX_SHADER ? "out" : "in",
        shapes == GlProgram::Shapes::plain_sprites, shapes_per_instance, table_width,
        in_512ths(leading_edge_bias), in_512ths(trailing_edge_bias), in_512ths(nearest_bias));
    const std::string extras = type == GL_FRAGMENT_SHADER ? source_of(techniques) : "";
    return settings + (techniques.empty() ? "" : "#define TECHNIQUES\n") + shared_source + source +
           extras;
}

std::string log_of(GLuint object, decltype(GlApi::GetShaderInfoLog) read) {
    std::array<char, 8192> log{};
    read(object, log.size(), nullptr, log.data());
    return log.data();
}

} // namespace

LinkedProgram linked_program(const GlApi& gl, const std::string& vertex,
                             const std::string& fragment) {
    LinkedProgram program{gl.CreateProgram()};
    if (program.name == 0) throw Error("the OpenGL context is lost");
    const auto attached = [&](GLenum type, const char* source) {
        const GLuint shader = gl.CreateShader(type);
        gl.ShaderSource(shader, 1, &source, nullptr);
        gl.CompileShader(shader);
        gl.AttachShader(program.name, shader);
        return shader;
    };
    const std::array shaders{attached(GL_VERTEX_SHADER, vertex.c_str()),
                             attached(GL_FRAGMENT_SHADER, fragment.c_str())};
    gl.LinkProgram(program.name);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(program.name, GL_LINK_STATUS, &linked);
    for (const GLuint shader : shaders) {
        if (linked == GL_FALSE) program.log += log_of(shader, gl.GetShaderInfoLog);
        gl.DeleteShader(shader);
    }
    if (linked == GL_FALSE) {
        program.log += log_of(program.name, gl.GetProgramInfoLog);
        gl.DeleteProgram(std::exchange(program.name, 0));
    }
    return program;
}

GlProgram::GlProgram(const GlApi& gl, Shapes shapes, std::span<const Technique* const> techniques)
    : gl_(gl) {
    const auto [name, log] =
        linked_program(gl, whole_source(gl, GL_VERTEX_SHADER, shapes, vertex_source, techniques),
                       whole_source(gl, GL_FRAGMENT_SHADER, shapes, fragment_source, techniques));
    if (name == 0) throw Error("OpenGL refused the shaders: " + log);
    name_ = name;
    gl.UseProgram(name_);
    gl.Uniform1i(gl.GetUniformLocation(name_, "shapes"), shape_unit);
    gl.Uniform1i(gl.GetUniformLocation(name_, "brushes"), brush_unit);
    gl.Uniform1i(gl.GetUniformLocation(name_, "page"), image_unit);
    range_ = gl.GetUniformLocation(name_, "range");
    swarm_ = gl.GetUniformLocation(name_, "swarm");
    swarm_axes_ = gl.GetUniformLocation(name_, "swarm_axes");
    sizes_ = gl.GetUniformLocation(name_, "sizes");
    techniques_ = gl.GetUniformLocation(name_, "first_technique");
}

void GlProgram::find_techniques_at(int entry) const {
    gl_.UseProgram(name_);
    gl_.Uniform1i(techniques_, entry);
}

void GlProgram::notice_new_framebuffer() const {
    gl_.UseProgram(name_);
    set_sizes({}, {1, 1});
}

void GlProgram::set_sizes(Vec2i screen, Vec2i page) const {
    // Each call counts in a browser.
    if (screen == screen_ && page == page_) return;
    screen_ = screen;
    page_ = page;
    gl_.Uniform4f(sizes_, static_cast<float>(screen.x), static_cast<float>(screen.y),
                  1 / static_cast<float>(page.x), 1 / static_cast<float>(page.y));
}

void GlProgram::draw(int first, int last, Vec2i screen, Vec2i page, const Shape* swarm) const {
    if (first >= last) return;
    gl_.UseProgram(name_);
    set_sizes(screen, page);
    if (swarm != nullptr) {
        gl_.Uniform2i(swarm_, static_cast<int>(swarm->brush), swarm->color >= opaque_black ? 1 : 0);
        gl_.Uniform4f(swarm_axes_, swarm->x_axis.x, swarm->x_axis.y, swarm->y_axis.x,
                      swarm->y_axis.y);
    }
    gl_.Uniform2i(range_, first, last);
    gl_.DrawElementsInstanced(GL_TRIANGLES, 6 * shapes_per_instance, GL_UNSIGNED_SHORT, nullptr,
                              (last - first + shapes_per_instance - 1) / shapes_per_instance);
    if (swarm != nullptr) gl_.Uniform2i(swarm_, 0, 0);
}

} // namespace tama

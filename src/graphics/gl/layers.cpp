// A frame's layers and effects, drawn by OpenGL.
#include "graphics/gl/atlas.hpp"
#include "graphics/gl/filter_program.hpp"
#include "graphics/gl/renderer.hpp"
#include "graphics/layers/composition.hpp"

#include <tama/error.hpp>

#include <map>

namespace tama {
namespace {

/// Between the screen's order and an image's. Numbers: where the first pixel is read, the
/// direction in which rows follow, and the least opacity.
constexpr std::string_view turning_filter = R"(
vec4 tama_filter(vec2 at) {
    vec4 color = tama_pixel(ivec2(tama_numbers[0].xy + at * vec2(1, tama_numbers[0].z)));
    return vec4(color.bgr, max(color.a, tama_numbers[0].w));
})";

class GlLayers {
public:
    explicit GlLayers(GlRenderer& renderer) : renderer_(renderer), gl_(renderer.gl()) {}

    void draw(Frame& frame, const Drawing& shown) {
        for (auto& [key, user] : shaders_) ++user.idle_frames;
        std::erase_if(shaders_,
                      [](const auto& each) { return each.second.idle_frames > longest_idle; });
        GLint screen = 0;
        gl_.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
        const auto back_to_screen = [&] { gl_.BindFramebuffer(GL_FRAMEBUFFER, screen); };
        try {
            for (const Drawing& drawing : frame.drawings) {
                const Vec2i size = drawing.result->size;
                const GlTexture& picture = drawn(frame, drawing);
                turn(picture, {0, 0, size.x, size.y}, drawing.ground, page_of(*drawing.result));
            }
            if (shown.effect_count == 0) {
                back_to_screen();
                unbind_pages();
                return renderer_.draw_plainly(*shown.list);
            }
            const GlTexture& picture = drawn(frame, shown);
            back_to_screen();
            run(own(copying_filter.glsl), picture, {});
        } catch (const Error&) {
            back_to_screen();
            throw;
        }
    }

private:
    static constexpr int longest_idle = 600; // frames

    struct UserProgram {
        UserProgram(const GlApi& gl, const ShaderData& shader) : program(gl, shader) {}

        GlFilterProgram program;
        int idle_frames = 0;
    };

    /// What the textures that no image stands for are used as; a shader's own follow.
    enum Purpose : std::uint8_t { being_drawn, effect_source, first_shader_texture };

    const GlTexture& page_of(const Image& image) { return renderer_.atlas().own_page(image); }

    const GlTexture& spare(int purpose, Vec2i size) {
        Image stand_in;
        stand_in.size = size;
        stand_in.drawn = true;
        stand_in.key = std::uint64_t{1} << 63 | std::uint64_t(purpose) << 40 |
                       std::uint64_t(size.x) << 20 | std::uint64_t(size.y);
        return page_of(stand_in);
    }

    GlFilterProgram& own(std::string_view glsl) {
        return filters_.try_emplace(glsl.data(), gl_, glsl).first->second;
    }

    void aim_at(const GlTexture& target) {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.name(),
                                 0);
        gl_.Viewport(0, 0, target.size().x, target.size().y);
    }

    void bind(int unit, GLuint texture) const {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        gl_.BindTexture(GL_TEXTURE_2D, texture);
    }

    /// WebGL refuses to draw into a texture that a shader could read, even if it will not.
    void unbind_pages() const { bind(image_unit, 0); }

    void run(const GlFilterProgram& program, const GlTexture& source,
             const FilterNumbers& numbers) {
        bind(source_unit, source.name());
        gl_.Disable(GL_BLEND);
        program.draw(numbers);
        gl_.Enable(GL_BLEND);
    }

    /// Makes an image of an area of what was drawn. What was erased from black is black, not clear.
    void turn(const GlTexture& picture, PixelBox area, Pixel ground, const GlTexture& image) {
        aim_at(image);
        const Vec2 corner = Vec2i{area.left, picture.size().y - area.top}.as<float>();
        run(own(turning_filter), picture,
            {corner.x, corner.y, -1, ground == opaque_black ? 1.0F : 0.0F});
    }

    /// The result is in the screen's order, and lasts until the next of its size.
    const GlTexture& drawn(Frame& frame, const Drawing& drawing) {
        const Vec2i size = drawing.list->surface().size;
        const GlTexture& picture = spare(being_drawn, size);
        std::size_t first = drawing.first;
        const auto go_on = [&](PixelBox emptied, std::size_t last) {
            aim_at(picture);
            unbind_pages();
            renderer_.fill(emptied, size.y, drawing.ground);
            renderer_.draw_shapes(*drawing.list, first, last);
            first = last;
        };
        PixelBox emptied{0, 0, size.x, size.y};
        for (const Effect& effect : drawing.effects()) {
            go_on(emptied, effect.shapes_before);
            apply(frame, effect, picture, drawing.ground);
            emptied = effect.emptied;
        }
        go_on(emptied, drawing.last);
        return picture;
    }

    void apply(Frame& frame, const Effect& effect, const GlTexture& picture, Pixel ground) {
        const GlTexture* source = &spare(effect_source, as_rect(effect.area).size().as<int>());
        turn(picture, effect.area, ground, *source);
        for (const Filtering& filter : effect.chain()) {
            const GlFilterProgram& program =
                effect.shader ? users_program(frame, effect) : own(filter.kind->glsl);
            const GlTexture& result = page_of(*filter.result);
            aim_at(result);
            // A pixel that a shader discards must not keep what an earlier frame left.
            const Vec2i size = result.size();
            if (effect.shader) renderer_.fill({0, 0, size.x, size.y}, size.y, 0);
            run(program, *source, filter.numbers);
            source = &result;
        }
    }

    /// Ready to run. One with a mistake is reported, and changes nothing.
    const GlFilterProgram& users_program(Frame& frame, const Effect& effect) {
        const ShaderData& shader = *effect.shader;
        const auto uniforms =
            std::span{frame.uniforms}.subspan(effect.first_uniform, effect.uniform_count);
        int textures = 0;
        for (const Uniform& uniform : uniforms) {
            if (uniform.count == 0 && textures++ < most_shader_textures)
                lend(uniform.texture, textures);
        }
        bind(unset_unit, page_of(nothing_).name());
        try {
            if (textures > most_shader_textures)
                throw Error({shader.name}, "a shader may have at most 8 textures");
            UserProgram& user = shaders_.try_emplace(shader.key, gl_, shader).first->second;
            user.idle_frames = 0;
            user.program.set(shader, uniforms);
            return user.program;
        } catch (const Error& mistake) {
            frame.refuse(shader, mistake.what());
            return own(copying_filter.glsl);
        }
    }

    /// Binds a copy with red first, so that GLSL's own `texture` reads it as it should.
    void lend(Texture texture, int number) {
        if (!texture) return bind(source_unit + number, page_of(nothing_).name());
        const Image& image = texture->levels.front();
        const GlTexture& page = page_of(image);
        const GlTexture& copy = spare(first_shader_texture + number, image.size);
        aim_at(copy);
        run(own(turning_filter), page, {0, 0, 1});
        bind(source_unit + number, copy.name());
        constexpr std::array wraps{GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE};
        constexpr std::array filters{GL_NEAREST, GL_LINEAR};
        const TextureOptions options = texture->options;
        const auto choose = [&](GLenum setting, const auto& values, auto choice) {
            gl_.TexParameteri(GL_TEXTURE_2D, setting, values.at(static_cast<std::size_t>(choice)));
        };
        choose(GL_TEXTURE_WRAP_S, wraps, options.wrap_x);
        choose(GL_TEXTURE_WRAP_T, wraps, options.wrap_y);
        choose(GL_TEXTURE_MIN_FILTER, filters, options.min_filter);
        choose(GL_TEXTURE_MAG_FILTER, filters, options.mag_filter);
    }

    GlRenderer& renderer_;
    const GlApi& gl_;
    GlObject framebuffer_{gl_.GenFramebuffers, gl_.DeleteFramebuffers};
    const Image nothing_{{1, 1}, PixelRows(1)};
    std::map<const char*, GlFilterProgram> filters_;
    std::map<std::uint64_t, UserProgram> shaders_;
};

} // namespace

void Composition::draw(const DrawList& list, GlRenderer& renderer) {
    if (list.surface().empty()) return renderer.draw_plainly(list);
    std::shared_ptr<void>& kept = renderer.layers();
    if (!kept) kept = std::make_shared<GlLayers>(renderer);
    static_cast<GlLayers*>(kept.get())->draw(frame, so_far(list, opaque_black));
}

} // namespace tama

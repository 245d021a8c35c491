#include "graphics/gl/texture.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <array>

namespace tama {
namespace {

struct TexelFormat {
    GLint stored;
    GLenum channels;
    GLenum type;
};

// WebGL has no BGRA, so a pixel's red and blue change places here, and back in the shader.
constexpr std::array<TexelFormat, 3> texel_formats{{{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
                                                    {GL_RGBA32F, GL_RGBA, GL_FLOAT},
                                                    {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}}};

} // namespace

GlTexture::GlTexture(const GlApi& gl, TextureUnit unit, GLint wrap) : gl_(gl), unit_(unit) {
    bind();
    const GLint filter = unit == image_unit ? GL_LINEAR : GL_NEAREST;
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void GlTexture::bind() const {
    gl_.ActiveTexture(GL_TEXTURE0 + unit_);
    gl_.BindTexture(GL_TEXTURE_2D, name_);
}

void GlTexture::resize(Vec2i size) {
    if (size == size_) return;
    const int longest = longest_texture_side(gl_);
    if (max(size.x, size.y) > longest) {
        throw Error(fmt::format("a {}x{} texture is past this GPU's limit of {} a side", size.x,
                                size.y, longest));
    }
    bind();
    const auto [stored, channels, type] = texel_formats[unit_];
    gl_.GetError();
    gl_.TexImage2D(GL_TEXTURE_2D, 0, stored, size.x, size.y, 0, channels, type, nullptr);
    if (gl_.GetError() != GL_NO_ERROR) {
        throw Error(fmt::format("the GPU has no room for a {}x{} texture", size.x, size.y));
    }
    size_ = size;
}

void GlTexture::write(Vec2i corner, Vec2i size, const void* texels) const {
    if (size.x == 0 || size.y == 0) return;
    const TexelFormat format = texel_formats[unit_];
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, format.channels,
                      format.type, texels);
}

int longest_texture_side(const GlApi& gl) {
    GLint side = 0;
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    if (side <= 0) throw Error("the OpenGL context is lost");
    return side;
}

} // namespace tama

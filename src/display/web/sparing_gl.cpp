#include "display/web/sparing_gl.hpp"

#include <array>
#include <utility>

namespace tama {
namespace {

constexpr GLuint unknown = ~GLuint{};

/// Emscripten never gives out a name twice, so one that was deleted can stay in here.
struct Settings {
    Settings() { textures.fill(unknown); }

    std::array<GLint, 4> viewport{-1, -1, -1, -1};
    std::array<GLfloat, 4> clear_color{-1, -1, -1, -1};
    GLuint vertex_array = unknown;
    GLuint program = unknown;
    GLenum unit = 0;
    std::array<GLuint, 32> textures{}; ///< for as many units as every WebGL 2 has
} settings;

template <class Value>
bool changes(Value& setting, const Value& value) {
    return std::exchange(setting, value) != value;
}

} // namespace

GlApi sparing_gl() {
    settings = {};
    glActiveTexture(GL_TEXTURE0);
    GlApi gl = GlApi::linked();
    gl.Viewport = [](GLint x, GLint y, GLsizei width, GLsizei height) {
        if (changes(settings.viewport, {x, y, width, height})) glViewport(x, y, width, height);
    };
    gl.ClearColor = [](GLfloat red, GLfloat green, GLfloat blue, GLfloat opacity) {
        if (changes(settings.clear_color, {red, green, blue, opacity}))
            glClearColor(red, green, blue, opacity);
    };
    gl.BindVertexArray = [](GLuint name) {
        if (changes(settings.vertex_array, name)) glBindVertexArray(name);
    };
    gl.UseProgram = [](GLuint name) {
        if (changes(settings.program, name)) glUseProgram(name);
    };
    gl.ActiveTexture = [](GLenum unit) {
        if (changes(settings.unit, unit - GL_TEXTURE0)) glActiveTexture(unit);
    };
    gl.BindTexture = [](GLenum target, GLuint name) {
        if (changes(settings.textures[settings.unit], name)) glBindTexture(target, name);
    };
    return gl;
}

} // namespace tama

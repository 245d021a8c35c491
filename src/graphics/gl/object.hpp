#pragma once

#include <epoxy/gl.h>

namespace tama {

/// A texture, buffer or vertex array that is deleted with its scope.
class GlObject {
public:
    using Generate = void (*)(GLsizei, GLuint*);
    using Delete = void (*)(GLsizei, const GLuint*);

    GlObject(Generate generate, Delete destroy) : destroy_(destroy) { generate(1, &name_); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { destroy_(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
    Delete destroy_;
};

inline int gl_limit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

} // namespace tama

#include "graphics/gl/api.hpp"

#include <tama/error.hpp>

#include <string>

namespace tama {

GlApi GlApi::loaded(void* (*find)(const char* name)) {
    const auto found = [find](const char* name) {
        void* function = find(name);
        if (function == nullptr) throw Error(std::string{"OpenGL lacks "} + name);
        return function;
    };
#define TAMA_GL_FOUND(name) reinterpret_cast<decltype(&gl##name)>(found("gl" #name)),
    return {TAMA_GL_FUNCTIONS(TAMA_GL_FOUND)};
#undef TAMA_GL_FOUND
}

} // namespace tama

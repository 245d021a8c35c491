// Preloaded into a program, this ends it as soon as its first frame has been presented, so that
// the same moment is timed in ours and in the peer.
#include <dlfcn.h>
#include <unistd.h>

namespace {

[[noreturn]] void present_and_exit(const char* function, void* target) {
    reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, function))(target);
    _exit(0);
}

} // namespace

extern "C" {
void SDL_UpdateWindowSurface(void* window) { present_and_exit("SDL_UpdateWindowSurface", window); }
void SDL_GL_SwapWindow(void* window) { present_and_exit("SDL_GL_SwapWindow", window); }
void SDL_RenderPresent(void* renderer) { present_and_exit("SDL_RenderPresent", renderer); }
}

#pragma once

#include "display/window/sdl.hpp"
#include "display/window/window.hpp"

namespace tama {

/// An SDL window and one way of getting pictures into it.
class Presenter {
public:
    Presenter(const WindowOptions& options, Uint32 flags);
    virtual ~Presenter() = default;

    SDL_Window* window() const { return window_.get(); }

    /// In pixels, which are smaller than the window's own units on a dense screen.
    virtual Vec2i size() = 0;
    virtual void present(const DrawList& picture) = 0;
    virtual bool synchronised() const = 0;
    virtual std::string description() const = 0;

private:
    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
};

std::unique_ptr<Presenter> make_cpu_presenter(const WindowOptions& options);

/// Throws `Error` if OpenGL 3.3 is missing or, unless it was asked for by name, emulated.
std::unique_ptr<Presenter> make_gl_presenter(const WindowOptions& options);

} // namespace tama

// SDL's resources, freed by scope.
#pragma once

#include <tama/error.hpp>

#include <SDL.h>

#include <memory>
#include <string>

namespace tama {

/// `what` went wrong, for the reason that SDL gives.
inline Error sdl_error(const std::string& what) { return Error(what + ": " + SDL_GetError()); }

inline bool uses_driver(std::string_view name) { return name == SDL_GetCurrentVideoDriver(); }

template <auto Free>
struct SdlFree {
    void operator()(auto* resource) const { Free(resource); }
};

template <class Resource, auto Free>
using SdlPointer = std::unique_ptr<Resource, SdlFree<Free>>;

class SdlSubsystem {
public:
    explicit SdlSubsystem(Uint32 flag) : flag_(flag), started_(SDL_InitSubSystem(flag) == 0) {}
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;
    ~SdlSubsystem() {
        if (started_) SDL_QuitSubSystem(flag_);
        if (SDL_WasInit(0) == 0) SDL_Quit(); // frees what the subsystems shared
    }

    bool started() const { return started_; }

private:
    Uint32 flag_;
    bool started_;
};

} // namespace tama

// The least that SDL2 needs to show one frame: `bare_sdl cpu` or `bare_sdl gl`.
#include <SDL.h>

#include <string_view>

int main(int argc, char** argv) {
    const bool gl = argc > 1 && std::string_view{argv[1]} == "gl";
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, gl ? "opengl" : "software");
    // Or the software renderer would load OpenGL to show its pixels.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window* window = SDL_CreateWindow("bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          800, 600, gl ? SDL_WINDOW_OPENGL : 0);
    SDL_Renderer* renderer = window ? SDL_CreateRenderer(window, -1, 0) : nullptr;
    if (!renderer) return 1;
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    SDL_Quit();
}

#include "display/window/presenter.hpp"
#include "display/window/x11.hpp"
#include "graphics/raster/rasteriser.hpp"

namespace tama {
namespace {

class CpuPresenter final : public Presenter {
public:
    explicit CpuPresenter(const WindowOptions& options) : Presenter(options, 0) {
        // On X11 SDL can share the pixels with the server. Left alone it would send them through
        // OpenGL, which is the slow path that this renderer is here to avoid.
        if (uses_driver("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        if (SDL_GetWindowSurface(window())) return;

        if (const unsigned long visual = x11::eight_bit_visual(window())) {
            SDL_SetHint(SDL_HINT_VIDEO_X11_WINDOW_VISUALID, std::to_string(visual).c_str());
            open(options, 0);
        }
        if (!SDL_GetWindowSurface(window())) throw sdl_error("cannot draw in the window");
    }

    Vec2i size() override {
        const SDL_Surface* screen = SDL_GetWindowSurface(window());
        return screen ? Vec2i{screen->w, screen->h} : Vec2i{};
    }

    void present(const DrawList& picture) override {
        SDL_Surface* screen = SDL_GetWindowSurface(window());
        if (!screen) return;
        const Uint32 format = screen->format->format;
        if (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888) {
            auto* pixels = static_cast<std::uint32_t*>(screen->pixels);
            rasteriser_.draw(picture, {pixels, screen->w, screen->h, screen->pitch / 4});
        } else {
            unconverted_.resize(static_cast<std::size_t>(screen->w) * screen->h);
            rasteriser_.draw(picture, {unconverted_.data(), screen->w, screen->h, screen->w});
            SDL_ConvertPixels(screen->w, screen->h, SDL_PIXELFORMAT_XRGB8888, unconverted_.data(),
                              screen->w * 4, format, screen->pixels, screen->pitch);
        }
        SDL_UpdateWindowSurface(window());
    }

    bool synchronised() const override { return false; }
    std::string description() const override { return "cpu"; }

private:
    Rasteriser rasteriser_;
    std::vector<std::uint32_t> unconverted_; ///< for screens that are not 32 bits deep
};

} // namespace

std::unique_ptr<Presenter> make_cpu_presenter(const WindowOptions& options) {
    return std::make_unique<CpuPresenter>(options);
}

} // namespace tama

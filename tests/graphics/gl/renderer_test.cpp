#include "display/window/sdl.hpp"
#include "graphics/gl/object.hpp"
#include "graphics/gl/renderer.hpp"
#include "graphics/sampling_checks.hpp"
#include "support/allocations.hpp"
#include "support/virtual_screen.hpp"

#include <cstdlib>
#include <optional>

// Mesa leaves memory behind when it is unloaded, and by then has no name to suppress it by.
extern "C" int __lsan_is_turned_off() { return 1; }

namespace tama::test {
namespace {

class Gl : public testing::Test {
protected:
    Gl() {
        setenv("DISPLAY", screen_.name().c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        video_.emplace(SDL_INIT_VIDEO);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        window_.reset(SDL_CreateWindow("gl", 0, 0, 640, 480, SDL_WINDOW_OPENGL));
        context_.reset(SDL_GL_CreateContext(window_.get()));
        if (!context_) throw sdl_error("no OpenGL");
        renderer.emplace();
    }

    std::vector<Pixel> render(const DrawList& list) {
        renderer->draw(list);
        const auto [width, height] = list.surface().size;
        std::vector<Pixel> pixels(static_cast<std::size_t>(width * height));
        for (int y = 0; y < height; ++y) {
            glReadPixels(0, height - 1 - y, width, 1, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                         &pixels[y * width]);
        }
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return pixels;
    }

    /// Rounding differs a little everywhere. A few samples also fall so near the border of two
    /// pixels that the renderers pick different ones.
    void expect_as_on_cpu(const Sketch& sketch, int strays_allowed = 0) {
        const std::vector<Pixel> pixels = render(sketch.list);
        const Picture expected = sketch.picture();
        int strays = 0;
        double sum = 0;
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            const Color a = hex(pixels[index]);
            const Color b = hex(expected.pixels()[index]);
            const int difference = max(max(abs(a.r - b.r), abs(a.g - b.g)), abs(a.b - b.b));
            strays += difference > 6 ? 1 : 0;
            sum += difference;
        }
        EXPECT_LE(strays, strays_allowed);
        EXPECT_LT(sum / static_cast<double>(pixels.size()), 1);
        EXPECT_GT(ink(expected), 100);
    }

private:
    VirtualScreen screen_;
    std::optional<SdlSubsystem> video_;
    SdlPointer<SDL_Window, SDL_DestroyWindow> window_;
    SdlPointer<void, SDL_GL_DeleteContext> context_;

protected:
    std::optional<GlRenderer> renderer;
};

TEST_F(Gl, DrawsWhatTheRasteriserDraws) {
    for (int seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        const Vec2i size{200 + 37 * seed, 150 + 25 * seed};
        Sketch sketch =
            seed % 4 == 3 ? Sketch{size, {8, 4, 180, 200}, {200, 150}} : Sketch{size, {200, 150}};
        draw_medley(sketch, seed, 300);
        expect_as_on_cpu(sketch, size.x * size.y / 5000);
    }
}

TEST_F(Gl, DrawsJapaneseText) {
    Sketch sketch{{300, 100}};
    Canvas canvas = sketch.begin();
    const TextStyle style{.size = 30, .font = sketch.font(japanese_font)};
    canvas.text("弾幕ゲーム tama", {5, 20}, style);
    canvas.through({.center = {150, 50}, .angle = 8}).text("一石二鳥", {50, 70}, style);
    expect_as_on_cpu(sketch);
}

TEST_F(Gl, KeepsSpritesClean) {
    const Render through_gl = [this](const DrawList& list) { return render(list); };
    expect_no_bleed(through_gl);
    expect_soft_white_on_white_to_stay_white(through_gl);
}

TEST_F(Gl, KeepsPainterOrderAcrossRunsOfPlainSprites) {
    Sketch sketch{{300, 200}};
    const std::array textures{sketch.noise({9, 9}), sketch.noise({12, 5}, {}, 1)};
    Canvas canvas = sketch.begin().clipped({10, 10, 270, 170});
    int index = 0;
    const auto next_place = [&] {
        ++index;
        return Vec2i{index * 37 % 1201, index * 53 % 797}.as<float>() / 4;
    };
    for (const int run : {300, 0, 255, 256, 1, 700, 257}) {
        canvas.disc(next_place(), 40, orange);
        for (int count = 0; count < run; ++count)
            canvas.sprite(textures[count % 2], next_place(),
                          {.tint = cyan, .flip_y = count % 3 == 0});
    }
    expect_as_on_cpu(sketch);
}

TEST_F(Gl, ManyTexturesAreOneBatch) {
    Sketch sketch{{400, 300}};
    Canvas canvas = sketch.begin();
    for (int index = 0; index < 200; ++index) {
        const Vec2 place = Vec2i{index % 20, index / 20 + 1}.as<float>() * 20.3F;
        canvas.sprite(sketch.noise({50, 60}, {}, index), place, {.angle = 10});
    }
    canvas.tile(sketch.noise({1500, 3}), {0, 250, 400, 50});
    expect_as_on_cpu(sketch, 20);

    static int batches = 0;
    const auto real =
        std::exchange(epoxy_glDrawElementsInstanced,
                      [](GLenum, GLsizei, GLenum, const void*, GLsizei) { ++batches; });
    const std::size_t before = allocations();
    renderer->draw(sketch.list);
    if (!allocations_include_malloc()) {
        EXPECT_EQ(allocations(), before);
    }
    epoxy_glDrawElementsInstanced = real;
    EXPECT_EQ(std::exchange(batches, 0), 1);
}

TEST_F(Gl, TexturesComeAndGoAndOverflowTheAtlas) {
    renderer.emplace(128);
    for (int frame = 0; frame < 12; ++frame) {
        SCOPED_TRACE(frame);
        // Each frame's textures are likely to lie where the last frame's did.
        Sketch sketch{{300, 200}};
        Canvas canvas = sketch.begin();
        for (int index = 0; index <= frame; ++index) {
            const Texture texture =
                sketch.noise({frame == 9 ? 200 : 50, 55}, {}, frame * 20 + index);
            canvas.sprite(texture, Vec2i{30 + 20 * index, 30 + 10 * index}.as<float>());
            canvas.text("ab", {20.0F * static_cast<float>(index), 180});
        }
        expect_as_on_cpu(sketch);
    }
}

TEST_F(Gl, AbsurdNumbersAreHarmless) {
    Sketch sketch{{60, 40}, {40, 40}};
    draw_absurdities(sketch);
    const std::vector<Pixel> pixels = render(sketch.list);
    for (int index = 0; index < 60 * 40; ++index) {
        if (index % 60 >= 10 && index % 60 < 50) continue;
        ASSERT_EQ(hex(pixels[index]), black) << index;
    }
    Sketch nothing{{}, {}, {200, 150}};
    draw_medley(nothing, 1, 50);
    EXPECT_TRUE(render(nothing.list).empty());
}

} // namespace
} // namespace tama::test

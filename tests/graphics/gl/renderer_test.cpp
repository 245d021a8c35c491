#include "display/window/sdl.hpp"
#include "graphics/gl/api.hpp"
#include "graphics/gl/filter_program.hpp"
#include "graphics/gl/renderer.hpp"
#include "graphics/layered_scenes.hpp"
#include "graphics/sampling_checks.hpp"
#include "graphics/shader.hpp"
#include "support/allocations.hpp"
#include "support/virtual_screen.hpp"

#include <tama/error.hpp>
#include <tama/figures.hpp>

#include <cstdlib>
#include <map>
#include <optional>

// Mesa leaves memory behind when it is unloaded, and by then has no name to suppress it by.
extern "C" int __lsan_is_turned_off() { return 1; }

namespace tama::test {
namespace {

/// OpenGL ES 3.0 is what WebGL 2 is made from.
class Gl : public testing::TestWithParam<SDL_GLprofile> {
protected:
    Gl() {
        setenv("DISPLAY", screen_.name().c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        video_.emplace(SDL_INIT_VIDEO);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION,
                            GetParam() == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, GetParam());
        window_.reset(SDL_CreateWindow("gl", 0, 0, 640, 480, SDL_WINDOW_OPENGL));
        context_.reset(SDL_GL_CreateContext(window_.get()));
        if (!context_) throw sdl_error("no OpenGL");
        gl = GlApi::loaded(SDL_GL_GetProcAddress);
        renderer.emplace(gl);
    }

    std::vector<Pixel> render(const DrawList& list) {
        renderer->draw(list);
        const auto [width, height] = list.surface().size;
        std::vector<Pixel> pixels(static_cast<std::size_t>(width * height));
        for (int y = 0; y < height; ++y) {
            glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         &pixels[y * width]);
        }
        for (Pixel& pixel : pixels) pixel = premultiplied(std::bit_cast<Color>(pixel | 0xff000000));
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
            const Color a = pixel_color(pixels[index]);
            const Color b = pixel_color(expected.pixels()[index]);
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
    GlApi gl{};
    std::optional<GlRenderer> renderer;
};

INSTANTIATE_TEST_SUITE_P(, Gl,
                         testing::Values(SDL_GL_CONTEXT_PROFILE_CORE, SDL_GL_CONTEXT_PROFILE_ES),
                         [](const auto& each) { return each.index == 0 ? "Core" : "Es"; });

/// What `work` throws.
std::string failure_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "nothing";
}

TEST_P(Gl, DrawsWhatTheRasteriserDraws) {
    for (int seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        const Vec2i size{200 + 37 * seed, 150 + 25 * seed};
        Sketch sketch =
            seed % 4 == 3 ? Sketch{size, {8, 4, 180, 200}, {200, 150}} : Sketch{size, {200, 150}};
        draw_medley(sketch, seed, 300);
        expect_as_on_cpu(sketch, size.x * size.y / 5000);
    }
}

TEST_P(Gl, DrawsStyledTextAsTheRasteriserDoes) {
    Sketch sketch{{400, 300}, {200, 150}};
    const Font font = sketch.font(latin_font);
    for (int round = 0; round < 8; ++round) {
        SCOPED_TRACE(round);
        Canvas canvas = sketch.begin();
        canvas.clear(blue);
        canvas.through({.angle = round % 2 == 0 ? 0.0F : 25.0F})
            .text({{"Waffles "}, {"سلام ", green}, {Text{round}}}, {-50, -20},
                  {.size = 20,
                   .color = white.faded(round < 4 ? 1 : 0.7F),
                   .font = round % 4 < 2 ? font : Font{},
                   .wrap = 110,
                   .outline = red,
                   .shadow = black});
        expect_as_on_cpu(sketch, 24);
    }
}

TEST_P(Gl, BlendsAndFlashesAsTheRasteriserDoes) {
    for (int seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        const Vec2i size{200 + 67 * seed, 150 + 45 * seed};
        Sketch sketch{size, {200, 150}};
        (seed == 4 ? draw_medley : draw_blended_medley)(sketch, seed, 300);
        expect_as_on_cpu(sketch, size.x * size.y / 5000);
    }
}

TEST_P(Gl, DrawsLayersAndEffectsAsTheRasteriserDoes) {
    for (const Vec2i size : {Vec2i{200, 150}, Vec2i{640, 450}}) {
        Sketch sketch{size, {200, 150}};
        for (const LayeredScene& scene : layered_scenes) {
            SCOPED_TRACE(scene.name);
            Canvas canvas = sketch.begin();
            draw_fruit(canvas);
            scene.draw_on_fruit(canvas);
            expect_as_on_cpu(sketch, size.x * size.y / 5000);
        }
    }
}

TEST_P(Gl, TheFirstFrameWithAnEffectIsTheRightWayUp) {
    Sketch sketch{{240, 150}, {200, 150}};
    for (int frame = 0; frame < 8; ++frame) {
        Canvas canvas = sketch.begin();
        canvas.fill(Outline::ellipse({50, 30}, {20, 20}), white);
        canvas.text("hi", {100, 100});
        if (frame % 4 == 3) recolor(canvas.clipped({0, 0, 200, 130}), {});
        canvas.disc({150, 30}, 20, white);
        expect_as_on_cpu(sketch);
    }
}

/// A sketch of 200 by 150 units on twice as many pixels, that OpenGL will draw.
struct ShadedSketch {
    Canvas begin() {
        sketch.list.begin({.size = {400, 300}, .viewport = {0, 0, 400, 300}, .shaders = true});
        return {sketch.list, {200, 150}, host};
    }

    Sketch sketch{{400, 300}};
    Host host;
};

TEST_P(Gl, AShaderWorksInItsCanvassUnitsWithUniformsAndTextures) {
    const ShaderData shader{{"a.frag", R"(
        uniform float split; uniform vec2 shifts[2]; uniform vec3 tint; uniform vec4 paint;
        uniform sampler2D pair, badge;
        vec4 effect(vec2 at) {
            if (at.y > 1060.0) return texture(badge, vec2(0.5, (at.x - 900.0) / 200.0));
            if (at.y > 1040.0) return texture(pair, vec2((at.x - 900.0) / 100.0, 0));
            return at.x < split ? below(at + shifts[1]) * vec4(tint, 1) : paint;
        })"}};
    ShadedSketch shaded;
    const Texture pair =
        shaded.sketch.texture({2, 1}, [](int x, int) { return x == 0 ? pure_red : pure_blue; },
                              {.min_filter = Filter::nearest, .mag_filter = Filter::nearest});
    Canvas canvas = shaded.begin();
    canvas.rect({30, 20, 10, 10}, white);
    Layer badge{canvas, {.size = {8, 8}}};
    badge.rect({0, 0, 8, 4}, orange);
    EXPECT_TRUE(shade(canvas.through({.center = {1000, 1000}}), Shader{&shader},
                      {{"split", 1000},
                       {"shifts[1]", Vec2{20, 10}},
                       {"tint", 1, 0, 0},
                       {"paint", cyan},
                       {"pair", pair},
                       {"badge", badge.texture()}}));
    const std::vector<Pixel> pixels = render(shaded.sketch.list);
    const auto at = [&](int x, int y) { return pixel_color(pixels[2 * y * 400 + 2 * x]); };
    EXPECT_EQ(at(15, 15), pure_red);
    EXPECT_EQ(at(35, 25), black);
    EXPECT_EQ(at(101, 5), cyan);
    EXPECT_EQ(at(25, 125), pure_red);
    EXPECT_EQ(at(75, 125), pure_blue);
    EXPECT_EQ(at(125, 125), pure_red) << "it repeats";
    EXPECT_EQ(at(50, 145), orange);
    EXPECT_EQ(at(150, 145), black);
    EXPECT_EQ(shaded.sketch.picture().at(70, 50), white) << "if the CPU must take over";
}

TEST_P(Gl, AShadersMistakeNamesFileAndLineAndTheGameGoesOnWithoutIt) {
    const std::pair<std::string, std::string> cases[]{
        {"// one\nuniform float t;\nvec4 effect(vec2 at) {\n return colour; }",
         "a.frag:4: `colour'"},
        {"uniform float t;\nvec4 effect(vec2 at) { return vec4(t * 2); }", "a.frag:2: "},
        {"uniform float t;\nvec3 effect(vec2 at) { return vec3(t); }", "a.frag: it needs"},
        {"uniform float time; vec4 effect(vec2 p) { return vec4(time); }",
         "a.frag: it has no uniform `t`"},
        {"uniform vec2 t; vec4 effect(vec2 at) { return t.xyxy; }",
         "a.frag: the game gives `t` a float"},
        // A mistake that is made again is told again.
        {"uniform float t;\nvec4 effect(vec2 at) { return vec4(t * 2); }", "a.frag:2: "},
    };
    ShadedSketch shaded;
    for (const auto& [source, start] : cases) {
        const ShaderData shader{{"a.frag", source}};
        for (const bool first : {true, false}) {
            Canvas canvas = shaded.begin();
            canvas.clear(green);
            EXPECT_EQ(shade(canvas, Shader{&shader}, {{"t", 1}}), first);
            EXPECT_EQ(pixel_color(render(shaded.sketch.list)[777]), green);
        }
        const std::vector<std::string> problems = shaded.sketch.list.compositor()->take_problems();
        ASSERT_EQ(problems.size(), 1U) << source;
        EXPECT_TRUE(problems[0].starts_with(start)) << problems[0];
    }
}

TEST(ShaderLogs, EachMakersGivesTheLineAndTheCause) {
    const ShaderData shader{{"a.frag", "effect\n\n\n\n"}};
    const std::pair<const char*, const char*> cases[]{
        {"0:2(7): warning: `error' used uninitialized\n0:4(9): error: no x\n", "a.frag:4: no x"},
        {"WARNING: 0:1: 'a' : odd\nERROR: 0:4: 'x' : unknown\n", "a.frag:4: 'x' : unknown"},
        {"0(4) : error C1008: no x\n", "a.frag:4: error C1008: no x"},
        {"Fragment shader failed to compile with the following errors:\n"
         "ERROR: 0:4: error(#143) No x\nERROR: error(#273) 1 compilation errors.\n",
         "a.frag:4: error(#143) No x"},
        {"error: too many uniforms\n", "a.frag: too many uniforms"},
    };
    for (const auto& [log, told] : cases) EXPECT_STREQ(first_mistake(shader, log).what(), told);
}

TEST_P(Gl, WhatAShaderIsNotGivenOrDiscardsIsClear) {
    const ShaderData shader{{"a.frag", R"(
        uniform sampler2D extra; uniform float from;
        vec4 effect(vec2 at) {
            if (at.x < from) discard;
            vec4 color = texture(extra, at);
            return color + below(at) * (1.0 - color.a);
        })"}};
    ShadedSketch shaded;
    const Texture extra = shaded.sketch.texture({1, 1}, [](int, int) { return pure_blue; });
    const auto corner_with = [&](std::initializer_list<Uniform> uniforms) {
        Canvas canvas = shaded.begin();
        canvas.clear(pure_red);
        EXPECT_TRUE(shade(canvas, Shader{&shader}, uniforms));
        return pixel_color(render(shaded.sketch.list)[0]);
    };
    EXPECT_EQ(corner_with({}), pure_red);
    EXPECT_EQ(corner_with({{"extra", extra}}), pure_blue);
    EXPECT_EQ(corner_with({}), pure_red);
    EXPECT_EQ(corner_with({{"extra", Texture{}}}), pure_red);
    EXPECT_EQ(corner_with({{"from", 50}}), black);
}

TEST_P(Gl, TheImagesOfSeveralLayersAreUploadedOnce) {
    static int made = 0;
    gl.TexImage2D = [](auto... arguments) {
        ++made;
        glTexImage2D(arguments...);
    };
    renderer.emplace(gl);
    Sketch sketch{{60, 40}};
    const std::array textures{sketch.noise({400, 400}, {}, 1), sketch.noise({400, 400}, {}, 2),
                              sketch.noise({400, 400}, {}, 3)};
    for (int frame = 0; frame < 5; ++frame) {
        made = 0;
        const Canvas canvas = sketch.begin();
        for (const Texture texture : textures) {
            Layer layer{canvas};
            layer.sprite(texture, {30, 20});
            layer.show();
        }
        renderer->draw(sketch.list);
    }
    EXPECT_EQ(made, 0);
    expect_as_on_cpu(sketch);
}

TEST_P(Gl, DrawsFiguresAsTheRasteriserDoes) {
    for (int seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        const Vec2i size{200 + 67 * seed, 150 + 45 * seed};
        Sketch sketch{size, {200, 150}};
        draw_figure_medley(sketch, seed, 150);
        expect_as_on_cpu(sketch, size.x * size.y / 5000);
    }
}

TEST_P(Gl, APolygonThatWouldStallTheGpuIsRefused) {
    Sketch sketch{{200, 150}};
    std::vector<Vec2> corners;
    for (int turn = 0; turn < 5000; ++turn) corners.insert(corners.end(), {{1, 0}, {2, 150}});
    sketch.begin().fill(corners, white);
    EXPECT_EQ(failure_of([&] { renderer->draw(sketch.list); }),
              "a polygon has too many edges in one place for OpenGL");
    draw_figure_medley(sketch, 1, 50);
    expect_as_on_cpu(sketch, 6);
}

TEST_P(Gl, DrawsJapaneseText) {
    Sketch sketch{{300, 100}};
    Canvas canvas = sketch.begin();
    const TextStyle style{.size = 30, .font = sketch.font(japanese_font)};
    canvas.text("弾幕ゲーム tama", {5, 20}, style);
    canvas.through({.center = {150, 50}, .angle = 8}).text("一石二鳥", {50, 70}, style);
    expect_as_on_cpu(sketch);
}

TEST_P(Gl, KeepsSpritesClean) {
    const Render through_gl = [this](const DrawList& list) { return render(list); };
    expect_no_bleed(through_gl);
    expect_soft_white_on_white_to_stay_white(through_gl);
}

TEST_P(Gl, ACameraLeavesNoSeamsAndNoWobble) {
    const Render through_gl = [this](const DrawList& list) { return render(list); };
    expect_no_seams_far_out(through_gl);
    expect_still_things_to_keep_their_places(through_gl);
}

TEST_P(Gl, KeepsPainterOrderAcrossRunsOfPlainSprites) {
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

TEST_P(Gl, DrawsSwarmsAsTheRasteriserDoes) {
    Sketch sketch{{400, 300}, {200, 150}};
    sketch.for_gpu();
    draw_swarms(sketch);
    ASSERT_GE(sketch.list.packed_shapes().swarms.size(), 9U);
    expect_as_on_cpu(sketch, 24);
}

TEST_P(Gl, ASwarmSharesItsTableWithAnyNumberOfShapes) {
    Sketch sketch{{400, 300}};
    sketch.for_gpu();
    const Texture texture = sketch.noise({3, 3});
    const auto place = [](int index) { return Vec2i{index % 100, index / 100}.as<float>() * 4; };
    // A swarm's sprites start on every third row of 1,024 shapes.
    for (const int shapes : {600, 3071, 3072, 3073, 6144, 1024}) {
        SCOPED_TRACE(shapes);
        Canvas canvas = sketch.begin();
        for (int index = 0; index < 40 * 128; ++index)
            canvas.sprite(texture, place(index) + Vec2{1.5F, 1.5F});
        for (auto index = static_cast<int>(sketch.list.packed_shapes().shapes.size());
             index < shapes; ++index) {
            canvas.rect({place(index).x, place(index).y, 2, 2}, red);
        }
        ASSERT_EQ(sketch.list.packed_shapes().swarms.size(), 1U);
        ASSERT_EQ(std::ssize(sketch.list.packed_shapes().shapes), shapes);
        expect_as_on_cpu(sketch);
        sketch.begin(); // the frame after one that the rasteriser has read has no swarms
    }
}

TEST_P(Gl, ManyTexturesAreOneBatch) {
    Sketch sketch{{400, 300}};
    Canvas canvas = sketch.begin();
    for (int index = 0; index < 200; ++index) {
        const Vec2 place = Vec2i{index % 20, index / 20 + 1}.as<float>() * 20.3F;
        canvas.sprite(sketch.noise({50, 60}, {}, index), place, {.angle = 10});
    }
    canvas.tile(sketch.noise({1500, 3}), {0, 250, 400, 50});
    expect_as_on_cpu(sketch, 20);

    static int batches = 0;
    gl.DrawElementsInstanced = [](GLenum, GLsizei, GLenum, const void*, GLsizei) { ++batches; };
    renderer.emplace(gl);
    renderer->draw(sketch.list);
    batches = 0;
    const std::size_t before = allocations();
    renderer->draw(sketch.list);
    if (!allocations_include_malloc()) {
        EXPECT_EQ(allocations(), before);
    }
    EXPECT_EQ(std::exchange(batches, 0), 1);
}

TEST_P(Gl, TexturesComeAndGoAndOverflowTheAtlas) {
    renderer.emplace(GlApi::linked(), 128);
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

TEST_P(Gl, MemoryIsInStepWithTheImages) {
    static std::map<GLint, int> pixels_held;
    gl.TexImage2D = [](GLenum target, GLint level, GLint stored, GLsizei width, GLsizei height,
                       auto... rest) {
        GLint name = 0;
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &name);
        if (stored == GL_RGBA8) pixels_held[name] = width * height;
        glTexImage2D(target, level, stored, width, height, rest...);
    };
    gl.DeleteTextures = [](GLsizei count, const GLuint* names) {
        pixels_held.erase(static_cast<GLint>(*names));
        glDeleteTextures(count, names);
    };
    const auto held = [] {
        int sum = 0;
        for (const auto& [name, pixels] : pixels_held) sum += pixels;
        return sum;
    };
    constexpr int smallest_page = 512 * 512;
    for (const auto& sizes : std::vector<std::vector<Vec2i>>{
             {{2048, 200}}, {{1024, 1024}}, {{4096, 256}}, {{8192, 16}, {16, 8192}, {40, 40}}}) {
        renderer.emplace(gl);
        Sketch sketch{{200, 150}};
        Canvas canvas = sketch.begin();
        int pixels = 0;
        for (const Vec2i size : sizes) {
            canvas.tile(sketch.noise(size), canvas.bounds(), {.scroll = {-50.25F, -40.25F}});
            pixels += size.x * size.y;
        }
        expect_as_on_cpu(sketch);
        EXPECT_LE(held(), 2 * pixels + smallest_page) << sizes[0].x;
    }
    Sketch later{{20, 20}};
    later.begin().disc({10, 10}, 5, red);
    for (int frame = 0; frame < 700; ++frame) renderer->draw(later.list);
    EXPECT_EQ(held(), smallest_page);
    renderer.reset();
    EXPECT_EQ(held(), 0);
}

TEST_P(Gl, ImagesMayBeAsLongAsTheGpuAllows) {
    gl.GetIntegerv = [](GLenum, GLint* longest_side) { *longest_side = 4096; };
    renderer.emplace(gl);
    Sketch sketch{{200, 150}};
    sketch.begin().tile(sketch.noise({4096, 9}), {0, 0, 200, 150}, {.scroll = {4000.5F, 0}});
    expect_as_on_cpu(sketch);
    sketch.begin().sprite(sketch.noise({8192, 9}), {});
    EXPECT_EQ(failure_of([&] { renderer->draw(sketch.list); }),
              "a 8192x9 texture is past this GPU's limit of 4096 a side");
    draw_medley(sketch, 1, 100);
    expect_as_on_cpu(sketch, 6);
}

TEST_P(Gl, AShaderThatFailsGivesItsLog) {
    gl.ShaderSource = [](GLuint shader, GLsizei, const GLchar* const* parts, const GLint*) {
        const std::array broken{parts[0], "void main() { no_such_name; }"};
        glShaderSource(shader, broken.size(), broken.data(), nullptr);
    };
    const std::string message = failure_of([&] { renderer.emplace(gl); });
    EXPECT_NE(message.find("no_such_name"), std::string::npos) << message;
}

TEST(GlApi, AMissingFunctionIsNamed) {
    EXPECT_EQ(failure_of([] { GlApi::loaded([](const char*) -> void* { return nullptr; }); }),
              "OpenGL lacks glActiveTexture");
}

TEST_P(Gl, AbsurdNumbersAreHarmless) {
    Sketch sketch{{60, 40}, {40, 40}};
    draw_absurdities(sketch);
    const std::vector<Pixel> pixels = render(sketch.list);
    for (int index = 0; index < 60 * 40; ++index) {
        if (index % 60 >= 10 && index % 60 < 50) continue;
        ASSERT_EQ(pixel_color(pixels[index]), black) << index;
    }
    Sketch nothing{{}, {}, {200, 150}};
    draw_medley(nothing, 1, 50);
    EXPECT_TRUE(render(nothing.list).empty());
}

} // namespace
} // namespace tama::test

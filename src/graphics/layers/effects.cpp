// Each effect as a chain of filters.
#include "graphics/canvas_access.hpp"
#include "graphics/layers/composition.hpp"
#include "graphics/shader.hpp"

#include <tama/error.hpp>

#include <cmath>

namespace tama {
namespace {

/// A user's number within its range; one that is not a number is the least.
float bounded(float value, float least, float most) {
    return value > least ? min(value, most) : least;
}

/// Puts together one effect on a canvas.
class Chain {
public:
    explicit Chain(const Canvas& canvas)
        : canvas_(Composition::on(CanvasAccess{canvas}.list()).pixel_field.on_display(canvas)),
          composition_(Composition::on(access().list())),
          effect_{.shapes_before = access().list().shapes().size(), .area = access().clip()},
          size_(area().size().as<int>()) {}

    CanvasAccess access() const { return {canvas_}; }
    Rect area() const { return as_rect(effect_.area); }
    Frame& frame() const { return composition_.frame; }
    Effect& effect() { return effect_; }

    /// Pixels to one of the canvas's units.
    float scale() const { return access().scale().y; }

    /// Leaves out most of what is further than `reach` from a pixel. It comes before the first
    /// filter.
    void keep_near(Vec2 center, float reach) {
        // In coarse steps, as each new size takes a new picture. They also keep to a terminal's
        // dots.
        constexpr float step = 64;
        const auto corner = [&](float middle) { return floor((middle - reach) / step) * step; };
        const float side = (std::ceil(2 * reach / step) + 1) * step;
        const Vec2 low{corner(center.x), corner(center.y)};
        effect_.area = touched(low, low + Vec2{side, side}, effect_.area);
        size_ = area().size().as<int>();
    }

    void add(const FilterKind* kind, const FilterNumbers& numbers) {
        if (kind == &halving_filter) {
            size_ = {(size_.x + 1) / 2, (size_.y + 1) / 2};
            enlargement_ *= 2;
        }
        result_ = frame().new_picture(size_, {});
        if (result_ == nullptr) size_ = {};
        effect_.filters.at(effect_.filter_count++) = {
            kind, numbers, result_ != nullptr ? &result_->levels.front() : nullptr};
    }

    /// A Gaussian blur. A wide one is made on a halved picture, where it is narrow.
    void add_blur(float radius, float factor) {
        constexpr float widest_deviation = 2.5F;
        float deviation = bounded(radius * scale() / 2 / enlargement_, 0.2F, 500);
        for (; deviation > widest_deviation; deviation /= 2) add(&halving_filter, {0, 1});
        const int taps = min(static_cast<int>(3 * deviation) + 1, farthest_blur_tap);
        FilterNumbers numbers{};
        float sum = 0;
        for (int tap = 0; tap <= taps; ++tap) {
            // The limit that defines exp, which unlike <cmath>'s is the same on every machine.
            float weight = 1 - static_cast<float>(tap * tap) / (2 * deviation * deviation) / 256;
            for (int squaring = 0; squaring < 8; ++squaring) weight *= weight;
            numbers[tap] = weight;
            sum += tap == 0 ? weight : 2 * weight;
        }
        for (float& weight : numbers) weight /= sum;
        numbers[10] = static_cast<float>(taps);
        for (const float down : {0.0F, 1.0F}) {
            numbers[8] = 1 - down;
            numbers[9] = down;
            numbers[11] = down > 0 ? factor : 1;
            add(&blurring_filter, numbers);
        }
    }

    /// The last result takes the area's place, or with `Blend::additive` is added to it.
    void finish(Blend blend = Blend::normal) {
        if (result_ == nullptr) return;
        if (blend == Blend::normal) effect_.emptied = effect_.area;
        composition_.effects.push_back(effect_);
        const Vec2 size = size_.as<float>() * enlargement_;
        Canvas pixels = access().in_pixels();
        if (blend == Blend::additive) pixels = pixels.blended(Blend::additive);
        pixels.sprite(Texture{result_}, area().top_left() + size / 2, {.size = size});
    }

private:
    Canvas canvas_;
    Composition& composition_;
    Effect effect_;
    Vec2i size_;
    float enlargement_ = 1;
    TextureData* result_ = nullptr;
};

} // namespace

void blur(const Canvas& canvas, float radius) {
    if (!(radius > 0)) return;
    Chain chain{canvas};
    chain.add_blur(radius, 1);
    chain.finish();
}

void bloom(const Canvas& canvas, const BloomStyle& style) {
    if (!(style.strength > 0 && style.threshold < 1)) return;
    Chain chain{canvas};
    const float threshold = std::round(bounded(style.threshold, 0, 0.98F) * 255) / 255;
    chain.add(&halving_filter, {threshold, 1 / (1 - threshold)});
    chain.add_blur(style.radius, min(style.strength, 16));
    chain.finish(Blend::additive);
}

void recolor(const Canvas& canvas, const ColorMatrix& matrix) {
    for (const auto& row : matrix.rows) {
        if (std::isnan(row[0] + row[1] + row[2] + row[3])) return;
    }
    Chain chain{canvas};
    FilterNumbers numbers{};
    for (std::size_t index = 0; index < 12; ++index)
        numbers[index] = bounded(matrix.rows[index / 4][index % 4], -1000, 1000);
    chain.add(&recoloring_filter, numbers);
    chain.finish();

    for (Label& label : chain.access().list().labels()) {
        if (!chain.area().contains(label.anchor)) continue;
        const auto level = [old = label.color, &numbers](std::size_t first) {
            const auto part = [&](std::size_t index, float of) {
                return numbers[first + index] * of;
            };
            return (part(0, old.r) + part(1, old.g) + part(2, old.b) + part(3, 255)) / 255;
        };
        label.color = rgb(level(0), level(4), level(8), static_cast<float>(label.color.a) / 255);
    }
}

void crt(const Canvas& canvas, const CrtStyle& style) {
    if (canvas.terminal_cell() != Vec2{}) return;
    Chain chain{canvas};
    // Finer lines would only beat against the pixels.
    const float asked = bounded(style.line_height * chain.scale(), 0.01F, 10'000);
    const float line = asked * std::ceil(2.99F / asked);
    chain.add(&crt_filter, {bounded(style.curve, 0, 0.5F), bounded(style.scanlines, 0, 1), 1 / line,
                            bounded(style.vignette, 0, 1)});
    chain.finish();
}

void ripple(const Canvas& canvas, const RippleStyle& style) {
    if (!(abs(style.height) > 1e-6F && style.wavelength > 0)) return;
    Chain chain{canvas};
    constexpr float farthest = 1 << 20;
    const auto pixels = [&](float units) {
        return bounded(units * chain.scale(), -farthest, farthest);
    };
    if (style.width > 0) {
        const float reach = pixels(style.radius + style.width / 2 + abs(style.height)) + 2;
        chain.keep_near(chain.access().pixel(style.center), reach);
    }
    const Vec2 center = chain.access().pixel(style.center) - chain.area().top_left();
    // Waves that are everywhere repeat, so a radius that grows for hours stays exact.
    const float radius = style.width > 0 ? style.radius : std::fmod(style.radius, style.wavelength);
    if (pixels(style.height) == 0) return;
    chain.add(&rippling_filter,
              {bounded(center.x, -farthest, farthest), bounded(center.y, -farthest, farthest),
               pixels(radius), style.width > 0 ? 2 / max(pixels(style.width), 1) : 0,
               1 / max(pixels(style.wavelength), 1), pixels(style.height)});
    chain.finish();
}

Uniform::Uniform(std::string_view called, Color color) : name(called), count(4) {
    const auto share = [](float level) { return level / 255; };
    numbers = {share(color.r), share(color.g), share(color.b), share(color.a)};
}

bool shade(const Canvas& canvas, Shader shader, std::initializer_list<Uniform> uniforms) {
    DrawList& list = CanvasAccess{canvas}.list();
    if (!shader || !list.surface().shaders) return false;
    Frame& frame = Composition::on(list).frame;
    if (!frame.may_try(*shader)) return false;

    Chain chain{canvas};
    chain.effect().shader = shader;
    chain.effect().first_uniform = frame.uniforms.size();
    chain.effect().uniform_count = uniforms.size();
    for (Uniform uniform : uniforms) {
        auto kept = frame.uniform_names.find(uniform.name);
        if (kept == frame.uniform_names.end())
            kept = frame.uniform_names.emplace(uniform.name).first;
        uniform.name = *kept;
        frame.uniforms.push_back(uniform);
    }
    // A point near the view, with its pixel, keeps the shader's sums small.
    const Vec2 middle = canvas.visible().center();
    const Vec2 pixel = chain.access().pixel(middle) - chain.area().top_left();
    const Vec2 across = chain.access().offset({1, 0});
    const Vec2 down = chain.access().offset({0, 1});
    chain.add(&copying_filter,
              {middle.x, middle.y, pixel.x, pixel.y, across.x, across.y, down.x, down.y});
    chain.finish();
    return true;
}

} // namespace tama

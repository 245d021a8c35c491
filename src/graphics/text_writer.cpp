#include "graphics/text_writer.hpp"

#include "graphics/block_characters.hpp"

#include <algorithm>

namespace tama {
namespace {

constexpr float largest_glyph = 768; // pixels; larger text is scaled up

FloatPair on_whole_pixel(FloatPair at) { return rounded(at + (leading_edge_bias - 0.5F)); }

FloatPair as_floats(Vec2i wholes) {
    using Wholes [[gnu::vector_size(8)]] = int;
    return __builtin_convertvector(std::bit_cast<Wholes>(wholes), FloatPair);
}

/// Each channel times that of `by`, out of 255.
Pixel tinted_pixel(Pixel pixel, Pixel by) {
    Pixel result = 0;
    for (const int shift : {0, 8, 16, 24})
        result |= (pixel >> shift & 255) * (by >> shift & 255) / 255 << shift;
    return result;
}

float opacity_of(Color color) { return static_cast<float>(color.a) / 255; }

} // namespace

TextWriter::TextWriter(const Canvas& canvas, const TextStyle& style, const TextLayout& layout,
                       Vec2 size, float row)
    : canvas_(canvas), style_(style), layout_(layout), cache_(access().list().glyphs()),
      size_(size), row_(row), clip_(access().clip()), finish_(access().finish()),
      color_(access().paint(style.color)), layered_(layout.margins() != Vec2{}),
      origin_(as_pair(access().pixel({}))), axes_(access().axes()) {
    const Vec2 across = access().offset({size.x, 0});
    const Vec2 down = access().offset({0, size.y});
    const Vec2 wanted{across.length(), down.length()};
    reach_ = farthest_ink * max(wanted.x, wanted.y) + 2;
    // Few sizes, so that text that grows and shrinks finds its glyphs again.
    const auto rendered = [](float pixels) {
        return pixels < 24 ? max(floor(pixels * 2 + 0.5F) / 2, 1)
                           : min(floor(pixels + 0.5F), largest_glyph);
    };
    pixels_ = {rendered(wanted.x), rendered(wanted.y)};
    const Vec2 line = max(wanted.x, wanted.y) <= largest_glyph ? wanted : pixels_;
    density_ = as_pair(line) / as_pair(size);
    if (layered_)
        outline_ = max(floor(layout.outline * min(density_[0], density_[1]) * 4 + 0.5F), 1) / 4;
    steps_ = {Axes::joined(as_pair(across) / line.x, as_pair(down) / line.y)};
    on_grid_ = steps_.on_grid();
}

TextWriter::Nearby TextWriter::near_clip(FloatPair reach) const {
    const auto edges = __builtin_convertvector(std::bit_cast<FourInts>(clip_), FourFloats);
    return {Axes::first(edges) - reach, Axes::second(edges) + reach};
}

[[gnu::noinline]] std::uint32_t TextWriter::add_brush(const Image& image) const {
    const Vec2 half = image.size.as<float>() / 2;
    return access().list().add(Brush{.kind = ShapeKind::sprite,
                                     .clip = clip_,
                                     .image = &image,
                                     .columns = {half.x, half.x, 0, image.size.x - 1},
                                     .rows = {half.y, half.y, 0, image.size.y - 1},
                                     .finish = finish_});
}

[[gnu::always_inline]] inline void TextWriter::add(CachedGlyph& cached, FloatPair pen,
                                                   Pixel color) {
    const Image& image = cached.glyph.image;
    if (image.size == Vec2i{}) return;
    ShapeList& shapes = access().list().shape_list();
    const auto shows_it = [&](const Brush& brush) {
        // The clips' four edges at once, as every glyph asks.
        return brush.image == &image && brush.finish == finish_ &&
               all_four(std::bit_cast<FourInts>(brush.clip) == std::bit_cast<FourInts>(clip_));
    };
    if (cached.brush >= shapes.brushes().size() || !shows_it(shapes.brushes()[cached.brush]))
        cached.brush = add_brush(image);
    if (on_grid_) pen = on_whole_pixel(pen);
    const FloatPair half = as_floats(image.size) / 2;
    const FloatPair middle = as_floats(cached.glyph.offset) + half;
    shapes.add(pen + (steps_.x() * middle[0] + steps_.y() * middle[1]), steps_.scaled(half), color,
               cached.brush);
}

void TextWriter::write(std::string_view line, std::string_view paragraph, Vec2 at,
                       RunColors& colors) {
    if (!(reach_ < largest_extent) || style_.color.a == 0) return;
    const float reach = reach_ + (layered_ ? access().offset(layout_.shadow).length() : 0);
    const Nearby nearby = near_clip(FloatPair{reach, reach});
    const bool plain = colors.plain() && !layered_;
    layout_.for_each_glyph(
        line, paragraph, [&](const PlacedGlyph& glyph) __attribute__((always_inline)) {
            const FloatPair start =
                as_pair(at) + FloatPair{glyph.at.x, glyph.at.y} * as_pair(size_);
            const FloatPair pen = pixel(start);
            if ((!glyph.own && glyph.code == U' ') || !nearby.has(pen)) return;
            if (!plain || may_be_block_character(glyph.code))
                return write_any(glyph, start, colors.at(line.data() + glyph.byte));
            add(cache_.find(face_of(glyph), request_for(glyph)), pen, color_);
        });
}

[[gnu::noinline]] void TextWriter::write_any(const PlacedGlyph& glyph, FloatPair start, Color own) {
    const Color color = own.faded(opacity_of(style_.color));
    const Rect cell{start[0], start[1] - row_ / 2, glyph.advance * size_.x, row_};
    if (color.a == 0 || (!glyph.own && draw_block_character(canvas_, glyph.code, cell, color)))
        return;
    if (layered_) return hold(face_of(glyph), request_for(glyph), as_vector(start), own);
    add(cache_.find(face_of(glyph), request_for(glyph)), pixel(start), access().paint(color));
}

FloatPair TextWriter::on_screen(FloatPair glyph_pixel) const {
    return origin_ + steps_.x() * glyph_pixel[0] + steps_.y() * glyph_pixel[1];
}

void TextWriter::hold(const Typeface* face, GlyphRequest request, Vec2 start, Color color) {
    const auto impress = [&](int layer, CachedGlyph& cached, FloatPair pen,
                             Pixel ink) __attribute__((always_inline)) {
        const Vec2i size = cached.glyph.image.size;
        if (size == Vec2i{} || !within(pen, FloatPair{5e8F, 5e8F})) return;
        const FloatPair half = as_floats(size) / 2;
        const FloatPair middle = on_screen(pen + as_floats(cached.glyph.offset) + half);
        if (!near_clip(steps_.scaled(half).extent() + 2).has(middle)) return;
        Impression& added = cache_.layers[layer].emplace_back();
        added.cached = &cached;
        added.corner = as_vector(pen).as<int>() + cached.glyph.offset;
        added.color = ink;
    };
    const auto faded = [color](Color ink) {
        return premultiplied(color.a == 255 ? ink : ink.faded(opacity_of(color)));
    };
    const FloatPair pen = on_whole_pixel(as_pair(start) * density_);
    CachedGlyph* widest = &cache_.find(face, request);
    impress(2, *widest, pen, premultiplied(color));
    if (layout_.outline > 0) {
        request.outline = outline_;
        widest = &cache_.find(face, request);
        impress(1, *widest, pen, faded(style_.outline));
    }
    if (layout_.shadow != Vec2{})
        impress(0, *widest, pen + on_whole_pixel(as_pair(layout_.shadow) * density_),
                faded(style_.shadow));
}

void TextWriter::finish() {
    if (!layered_) return;
    std::vector<Impression>& all = cache_.layers[0];
    for (std::vector<Impression>& layer : std::span{cache_.layers}.subspan(1)) {
        all.insert(all.end(), layer.begin(), layer.end());
        layer.clear();
    }
    // Opaque glyphs hide what they overlap by themselves, and then changing words cost nothing.
    const Pixel veil = access().paint(white.faded(opacity_of(style_.color)));
    const bool opaque =
        finish_.blend == Blend::normal && std::ranges::all_of(all, [veil](const Impression& each) {
            return (each.color & veil) >> 24 == 255;
        });
    if (CachedGlyph* whole = opaque || all.empty() ? nullptr : cache_.passages.find(all)) {
        add(*whole, origin_, veil);
    } else {
        for (const auto& [cached, corner, color] : all) {
            add(*cached, on_screen(as_floats(corner - cached->glyph.offset)),
                veil == ~Pixel{0} ? color : tinted_pixel(color, veil));
        }
    }
    all.clear();
}

} // namespace tama

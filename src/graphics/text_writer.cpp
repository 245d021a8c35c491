#include "graphics/text_writer.hpp"

#include "graphics/block_characters.hpp"

#include <algorithm>

namespace tama {
namespace {

constexpr float largest_glyph = 768; // pixels; larger text is scaled up

Vec2 on_whole_pixel(Vec2 at) {
    return {floor(at.x + leading_edge_bias), floor(at.y + leading_edge_bias)};
}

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
    reach_ = 4 * max(wanted.x, wanted.y) + 2;
    // Few sizes, so that text that grows and shrinks finds its glyphs again.
    const auto rendered = [](float pixels) {
        return pixels < 24 ? max(floor(pixels * 2 + 0.5F) / 2, 1)
                           : min(floor(pixels + 0.5F), largest_glyph);
    };
    pixels_ = {rendered(wanted.x), rendered(wanted.y)};
    const Vec2 line = max(wanted.x, wanted.y) <= largest_glyph ? wanted : pixels_;
    density_ = {line.x / size.x, line.y / size.y};
    steps_ = {Axes::joined(as_pair(across) / line.x, as_pair(down) / line.y)};
}

bool TextWriter::near_clip(FloatPair pixel, float reach) const {
    const auto edges = __builtin_convertvector(std::bit_cast<Axes::Bits>(clip_), Axes::Floats);
    return both((pixel > Axes::first(edges) - reach) & (pixel < Axes::second(edges) + reach));
}

void TextWriter::write(std::string_view line, std::string_view paragraph, Vec2 at,
                       RunColors& colors) {
    if (!(reach_ < largest_extent) || style_.color.a == 0) return;
    const float reach = reach_ + (layered_ ? access().offset(layout_.shadow).length() : 0);
    layout_.for_each_glyph(line, paragraph, [&](const PlacedGlyph& glyph) {
        const Vec2 start{at.x + glyph.at.x * size_.x, at.y + glyph.at.y * size_.y};
        const FloatPair pixel = origin_ + (axes_.x() * start.x + axes_.y() * start.y);
        if ((!glyph.own && glyph.code == U' ') || !near_clip(pixel, reach)) return;
        const Color own = colors.at(line.data() + glyph.byte);
        const Color color = colors.plain() ? style_.color : own.faded(opacity_of(style_.color));
        const Rect cell{start.x, start.y - row_ / 2, glyph.advance * size_.x, row_};
        if (color.a == 0 || (!glyph.own && draw_block_character(canvas_, glyph.code, cell, color)))
            return;
        const Typeface* face = glyph.own ? style_.font.get() : nullptr;
        const GlyphRequest request{glyph.code, style_.weight, pixels_};
        if (layered_) return hold(face, request, start, own);
        add(cache_.find(face, request), pixel, colors.plain() ? color_ : access().paint(color));
    });
}

FloatPair TextWriter::on_screen(Vec2i glyph_pixel) const {
    const Vec2 by = glyph_pixel.as<float>();
    return origin_ + steps_.x() * by.x + steps_.y() * by.y;
}

void TextWriter::hold(const Typeface* face, GlyphRequest request, Vec2 start, Color color) {
    const auto in_pixels = [&](Vec2 units) {
        return on_whole_pixel({units.x * density_.x, units.y * density_.y});
    };
    const auto impress = [&](int layer, CachedGlyph& cached, Vec2 pen, Color ink) {
        const Vec2i size = cached.glyph.image.size;
        if (size == Vec2i{} || !(abs(pen.x) + abs(pen.y) < 1e9F)) return;
        const Vec2i corner = pen.as<int>() + cached.glyph.offset;
        const Vec2 extent = as_vector(steps_.scaled(as_floats(size) / 2).extent());
        if (near_clip(on_screen(corner + size / 2), max(extent.x, extent.y) + 2))
            cache_.layers[layer].push_back({&cached, corner, premultiplied(ink)});
    };
    const Vec2 pen = in_pixels(start);
    CachedGlyph* widest = &cache_.find(face, request);
    impress(2, *widest, pen, color);
    if (layout_.outline > 0) {
        const float quarters = floor(layout_.outline * min(density_.x, density_.y) * 4 + 0.5F);
        request.outline = max(quarters, 1) / 4;
        widest = &cache_.find(face, request);
        impress(1, *widest, pen, style_.outline.faded(opacity_of(color)));
    }
    if (layout_.shadow != Vec2{})
        impress(0, *widest, pen + in_pixels(layout_.shadow),
                style_.shadow.faded(opacity_of(color)));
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
        add(*whole, on_screen({}), veil);
    } else {
        for (const auto& [cached, corner, color] : all) {
            add(*cached, on_screen(corner - cached->glyph.offset), tinted_pixel(color, veil));
        }
    }
    all.clear();
}

void TextWriter::add(CachedGlyph& cached, FloatPair pen, Pixel color) {
    const Image& image = cached.glyph.image;
    if (image.size == Vec2i{}) return;
    DrawList& list = access().list();
    const FloatPair half = as_floats(image.size) / 2;
    const auto brushes = list.brushes();
    if (cached.brush >= brushes.size() || brushes[cached.brush].image != &image ||
        brushes[cached.brush].clip != clip_ || brushes[cached.brush].finish != finish_) {
        cached.brush = list.add(Brush{.kind = ShapeKind::sprite,
                                      .clip = clip_,
                                      .image = &image,
                                      .columns = {half[0], half[0], 0, image.size.x - 1},
                                      .rows = {half[1], half[1], 0, image.size.y - 1},
                                      .finish = finish_});
    }
    if (steps_.on_grid()) pen = rounded(pen + (leading_edge_bias - 0.5F));
    const FloatPair middle = as_floats(cached.glyph.offset) + half;
    list.shape_list().add(pen + (steps_.x() * middle[0] + steps_.y() * middle[1]),
                          steps_.scaled(half), color, cached.brush);
}

} // namespace tama

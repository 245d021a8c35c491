// Turns the arcade font's strokes into pixels.
#include "content/font/arcade_font.hpp"

#include "base/sorting.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tama {
namespace {

struct StrokePoint {
    Vec2 at;
    float rounding = 0; ///< the corner's radius in grid steps
};

struct Stroke {
    std::vector<StrokePoint> points;
    bool filled = false;
};

void read_strokes(std::string_view text, Vec2 shift, std::vector<Stroke>& strokes) {
    strokes.emplace_back();
    float rounding = 0;
    for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
        switch (*at) {
        case ' ': break;
        case '|': strokes.emplace_back(); break;
        case '*': strokes.back().filled = true; break;
        case '(': rounding = 3; break;
        case '[': rounding = 5; break;
        default:
            Vec2 point;
            at = read_short_decimal(read_short_decimal(at, end, point.x) + 1, end, point.y) - 1;
            strokes.back().points.push_back({point + shift, std::exchange(rounding, 0.0F)});
        }
    }
}

/// A character's own design, else its letter's and accent's, else a box.
std::vector<Stroke> design_of(char32_t code) {
    std::vector<Stroke> strokes;
    if (code == U' ') return strokes;
    const int width = columns_of(code);
    const auto accent_lift = [](char32_t accent) { return accent == U'\u0327' ? 0.0F : -3.0F; };
    if (const std::string_view own = arcade_strokes(code); !own.empty()) {
        read_strokes(own, {0, width == 0 ? accent_lift(code) : 0}, strokes);
        return strokes;
    }
    const CharacterKind kind = character_kind(code);
    if (width == 0 || kind == CharacterKind::space) return strokes;

    std::string whole;
    append_character(whole, code);
    std::array<std::int32_t, 2> parts{};
    if (normalise(whole, NormalForm::decomposed, parts) == parts.size()) {
        const std::string_view letter = arcade_strokes(parts[0] == 'i' ? U'ı' : parts[0]);
        const std::string_view accent = arcade_strokes(parts[1]);
        if (!letter.empty() && !accent.empty()) {
            read_strokes(letter, {}, strokes);
            read_strokes(accent, {0, kind == CharacterKind::capital ? accent_lift(parts[1]) : 0},
                         strokes);
            return strokes;
        }
    }
    read_strokes(width == 2 ? "1,0 19,0 19,12 1,12 1,0" : "0,0 8,0 8,12 0,12 0,0", {}, strokes);
    return strokes;
}

/// In pixels. Small sizes take parts of a pixel, which keeps the weights apart.
float pen_thickness(Weight weight, float size) {
    const auto stepped = [size](float share, float step) {
        const float ideal = size * share;
        return ideal < 2.25F ? max(std::round(ideal / step) * step, min(ideal * 1.5F, 1))
                             : std::round(ideal);
    };
    const float regular = stepped(0.088F, 0.5F);
    if (weight == Weight::light) return min(stepped(0.055F, 0.5F), 0.75F * regular);
    return weight == Weight::bold ? stepped(0.125F, 0.25F) : regular;
}

/// Where the design's grid lies on the pixels.
class GridFit {
public:
    explicit GridFit(const GlyphRequest& request) {
        thickness = pen_thickness(request.weight, min(request.size.x, request.size.y));
        const float advance = request.size.x * arcade_advance;
        const Vec2 ink{min(advance * 0.72F + thickness * 0.4F, advance - 0.9F),
                       request.size.y * 0.64F};
        const float narrowest = clamp(std::floor(advance - 1.9F), 1, 4);
        Vec2 span{max(std::floor(ink.x - thickness + 0.4F), narrowest),
                  max(std::round(ink.y - thickness + 0.1F), 1)};
        if (thickness > 1 && span.x < 2 * thickness + 2 &&
            std::u32string_view{U"mwMW"}.find(request.code) != std::u32string_view::npos) {
            // Three stems need a clear pixel between each two.
            span.x = 2 * std::floor((advance - 1.5F) / 2);
            thickness = clamp(span.x / 2 - 1, 1, thickness);
        }
        step = {span.x / 8, span.y / 12};
        const float half = max(thickness, 1) / 2;
        origin_ = {std::floor((advance - span.x) / 2 - half + 0.4F) + half,
                   std::round(-span.y / 2 - half) + half};
        if (request.code >= U'←') {
            // Symbols keep their proportions, about the middle of the line.
            origin_.y += std::round(6 * (step.y - step.x));
            step.y = step.x;
        }
    }

    /// Moves level and upright lines to whole pixels, and leaves other points where they fall.
    std::vector<StrokePoint> place(const Stroke& stroke) const {
        std::vector<StrokePoint> placed;
        for (const StrokePoint& point : stroke.points) {
            const auto fit = [&](float Vec2::* axis, float Vec2::* other, bool outermost) {
                const bool on_line =
                    std::any_of(stroke.points.begin(), stroke.points.end(), [&](auto each) {
                        return each.at.*axis == point.at.*axis && each.at.*other != point.at.*other;
                    });
                const float pixels = point.at.*axis * step.*axis;
                return origin_.*axis + (on_line || outermost ? std::floor(pixels + 0.5F) : pixels);
            };
            const bool dot =
                stroke.points.size() == 2 && stroke.points[0].at == stroke.points[1].at;
            placed.push_back({{fit(&Vec2::x, &Vec2::y, dot), fit(&Vec2::y, &Vec2::x, true)},
                              point.rounding * min(step.x, step.y)});
        }
        return placed;
    }

    float thickness;
    Vec2 step;

private:
    Vec2 origin_;
};

/// The stroke as straight pieces, with its corners rounded.
std::vector<Vec2> flattened(const std::vector<StrokePoint>& points) {
    std::vector<Vec2> line;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto [corner, rounding] = points[index];
        if (rounding == 0) {
            line.push_back(corner);
            continue;
        }
        const auto leg = [&](const StrokePoint& neighbour) {
            const Vec2 way = neighbour.at - points[index].at;
            const float room = way.length() / (neighbour.rounding > 0 ? 2.0F : 1.0F);
            return way.with_length(min(points[index].rounding, room));
        };
        const Vec2 before = leg(points[index - 1]);
        const Vec2 after = leg(points[index + 1]);
        constexpr int pieces = 12;
        for (int piece = 0; piece <= pieces; ++piece) {
            const float angle = static_cast<float>(piece) * 90 / pieces;
            line.push_back(corner + before * (1 - sin_degrees(angle)) +
                           after * (1 - cos_degrees(angle)));
        }
    }
    return line;
}

/// How near the pen has come to each of a glyph's pixels.
class Ink {
public:
    Ink(Vec2 low, Vec2 high, float thickness)
        : thickness_(thickness), corner_(whole(low - margin())),
          size_(whole(high + margin()) - corner_ + Vec2i{1, 1}), stride_((size_.x + 3) / 4),
          squares_(static_cast<std::size_t>(stride_ * size_.y), Four{} + HUGE_VALF) {}

    void line(Vec2 from, Vec2 to) {
        const Vec2i first = whole(Vec2{min(from.x, to.x), min(from.y, to.y)} - margin()) - corner_;
        const Vec2i last = whole(Vec2{max(from.x, to.x), max(from.y, to.y)} + margin()) - corner_;
        const Vec2 way = to - from;
        const float inverse = 1 / max(dot(way, way), 1e-6F);
        for (int column = max(first.x, 0) / 4; column <= min(last.x / 4, stride_ - 1); ++column) {
            const Four x =
                static_cast<float>(corner_.x + 4 * column) + Four{0.5F, 1.5F, 2.5F, 3.5F} - from.x;
            for (int row = max(first.y, 0); row <= min(last.y, size_.y - 1); ++row) {
                const float y = static_cast<float>(corner_.y + row) + 0.5F - from.y;
                Four along = least((x * way.x + y * way.y) * inverse, Four{} + 1);
                along = along > 0 ? along : Four{};
                const Four across = x - way.x * along;
                const Four down = y - way.y * along;
                Four& square = squares_[row * stride_ + column];
                square = least(square, across * across + down * down);
            }
        }
    }

    void fill(const std::vector<Vec2>& outline) {
        std::vector<float> crossings;
        for (int y = corner_.y; y < corner_.y + size_.y; ++y) {
            const float level = static_cast<float>(y) + 0.5F;
            crossings.clear();
            for (std::size_t index = 1; index < outline.size(); ++index) {
                const Vec2 from = outline[index - 1];
                const Vec2 to = outline[index];
                if ((from.y < level) == (to.y < level)) continue;
                crossings.push_back(lerp(from.x, to.x, (level - from.y) / (to.y - from.y)));
            }
            heap_sort(crossings);
            Four* row = &squares_[static_cast<std::size_t>(y - corner_.y) * stride_];
            for (std::size_t index = 1; index < crossings.size(); index += 2) {
                const auto end = std::lround(crossings[index]) - corner_.x;
                for (auto x = std::lround(crossings[index - 1]) - corner_.x; x < end; ++x)
                    row[x / 4][x % 4] = filled;
            }
        }
    }

    Glyph finish() const {
        const float reach = max(thickness_, 1) / 2 + 0.5F;
        const float solid = thickness_ < 1 ? filled : (reach - 1) * (reach - 1);
        const std::size_t count = static_cast<std::size_t>(size_.x) * size_.y;
        PixelRows pixels;
        pixels.reserve(count + Image::padding);
        pixels.resize(count);
        for (int y = 0; y < size_.y; ++y) {
            for (int x = 0; x < size_.x; ++x) {
                const float square = squares_[y * stride_ + x / 4][x % 4];
                if (square >= reach * reach) continue;
                pixels[y * size_.x + x] = white_with_coverage(
                    square <= solid
                        ? 255
                        : detail::channel(clamp(reach - sqrt(square), 0, 1) * min(thickness_, 1)));
            }
        }
        return {{size_, std::move(pixels)}, corner_};
    }

private:
    using Four [[gnu::vector_size(16)]] = float;

    static constexpr float filled = -1;

    static Four least(Four a, Four b) { return a < b ? a : b; }
    static Vec2i whole(Vec2 at) { return Vec2{floor(at.x), floor(at.y)}.as<int>(); }
    Vec2 margin() const { return Vec2{1, 1} * (thickness_ / 2 + 0.5F); }

    float thickness_;
    Vec2i corner_;
    Vec2i size_;
    int stride_;
    std::vector<Four> squares_; ///< of the distances; or `filled`
};

} // namespace

int columns_of(char32_t code) { return is_plainly_narrow(code) ? 1 : character_columns(code); }

Glyph arcade_glyph(const GlyphRequest& request) {
    const std::vector<Stroke> strokes = design_of(request.code);
    if (strokes.empty()) return {};
    const GridFit fit{request};
    std::vector<std::vector<Vec2>> lines;
    Vec2 low{HUGE_VALF, HUGE_VALF};
    Vec2 high = -low;
    for (const Stroke& stroke : strokes) {
        for (const Vec2 point : lines.emplace_back(flattened(fit.place(stroke)))) {
            low = {min(low.x, point.x), min(low.y, point.y)};
            high = {max(high.x, point.x), max(high.y, point.y)};
        }
    }
    Ink ink{low, high, fit.thickness};
    for (std::size_t stroke = 0; stroke < lines.size(); ++stroke) {
        const std::vector<Vec2>& line = lines[stroke];
        if (strokes[stroke].filled) ink.fill(line);
        for (std::size_t index = 1; index < line.size(); ++index) {
            ink.line(line[index - 1], line[index]);
        }
    }
    Glyph glyph = ink.finish();
    // An accent that comes as a character of its own stands on the one before.
    if (columns_of(request.code) == 0) {
        glyph.offset.x -= static_cast<int>(std::lround(request.size.x * arcade_advance));
    }
    return glyph;
}

} // namespace tama

#include "terminal/fitting.hpp"

#include "assets/image.hpp"

#include <cmath>

namespace tama::terminal {
namespace {

float nearest_multiple(float value, float step) { return std::floor(value / step + 0.5F) * step; }

/// Specks and hairlines are drawn many times too large, so they are dimmed to stay in the
/// background. A third of a dot is a ball or a bullet, and keeps its colour.
void dim_if_slight(Shape& shape, float thickness, float dot) {
    const float share = thickness / (0.3F * dot);
    if (share >= 1) return;
    const auto scale = static_cast<Pixel>(256 * max(share, 0.45F));
    shape.color = ((shape.color & 0x00ff00ff) * scale >> 8 & 0x00ff00ff) |
                  ((shape.color >> 8 & 0x00ff00ff) * scale & 0xff00ff00);
}

/// Makes it a whole number of dots long, which stays the same as it moves.
void snap_length(float& middle, float& reach, float dot) {
    reach = max(nearest_multiple(2 * reach, dot), dot) / 2;
    middle = nearest_multiple(middle - reach, dot) + reach;
}

/// Moves each end to the nearest edge of a dot, so that neighbours still meet.
void snap_ends(float& middle, float& reach, float dot) {
    if (2 * reach <= dot) return snap_length(middle, reach, dot);
    const float low = nearest_multiple(middle - reach, dot);
    const float high = nearest_multiple(middle + reach, dot);
    middle = (low + high) / 2;
    reach = (high - low) / 2;
}

template <class Snap>
void snap_upright(Shape& shape, float dot, Snap snap) {
    Vec2 half = shape.extent();
    snap(shape.center.x, half.x, dot);
    snap(shape.center.y, half.y, dot);
    for (Vec2* axis : {&shape.x_axis, &shape.y_axis}) {
        *axis = {sign(axis->x) * half.x, sign(axis->y) * half.y};
    }
}

/// What is a dot thin and lies on the edge of its clip is shown inside, not lost beyond it.
void keep_inside(Shape& shape, PixelBox clip, float dot) {
    const auto keep = [dot](float& middle, float reach, int low, int high) {
        if (2 * reach > dot) return;
        middle = clamp(middle, nearest_multiple(static_cast<float>(low), dot) + dot / 2,
                       nearest_multiple(static_cast<float>(high), dot) - dot / 2);
    };
    keep(shape.center.x, shape.extent().x, clip.left, clip.right);
    keep(shape.center.y, shape.extent().y, clip.top, clip.bottom);
}

/// `reach` is half of the shape along its own axes, before it was fitted.
void thicken_stroke(DrawList& picture, Shape& shape, Vec2 reach, float dot) {
    Brush brush = picture.brush(shape);
    const Vec2 stroke{reach.x * (1 - brush.hole.x), reach.y * (1 - brush.hole.y)};
    const auto hole = [dot](float thickness, Vec2 axis) {
        return 1 - max(nearest_multiple(thickness, dot), dot) / axis.length();
    };
    brush.hole = {hole(stroke.x, shape.x_axis), hole(stroke.y, shape.y_axis)};
    if (!(brush.hole.x > 0 && brush.hole.y > 0)) brush.hole = {};
    dim_if_slight(shape, min(stroke.x, stroke.y), dot);
    shape.brush = picture.add(brush);
}

bool has_clear_corner(const Brush& sprite) {
    return sprite.image->row(sprite.rows.first)[sprite.columns.first] >> 24 == 0;
}

class Fitter {
public:
    explicit Fitter(DrawList& picture)
        : picture_(picture), dot_(static_cast<float>(picture.surface().cell.x)) {}

    void fit(Shape& shape) {
        const Brush brush = picture_.brush(shape);
        const Vec2 reach{shape.x_axis.length(), shape.y_axis.length()};
        const float length = 2 * max(reach.x, reach.y);
        const float thickness = 2 * min(reach.x, reach.y);
        if (!(thickness > 0)) return;

        const bool tile = brush.kind != ShapeKind::ellipse && shape.on_grid();
        if (length <= (tile ? 1 : 1.5F) * dot_) {
            dim_if_slight(shape, length, dot_);
            return make_dot(shape, brush);
        }
        if (brush.kind == ShapeKind::ellipse) {
            if (length < 3.5F * dot_) snap_upright(shape, dot_, snap_length);
            // On two dots by two, roundness would only dim it.
            if (length < 2.5F * dot_) return fill_as_box(shape, brush);
        } else if (tile) {
            const bool ball = brush.kind == ShapeKind::sprite && has_clear_corner(brush) &&
                              reach.x == reach.y && length < 3.5F * dot_;
            keep_inside(shape, brush.clip, dot_);
            snap_upright(shape, dot_, ball ? snap_length : snap_ends);
        } else {
            if (2 * reach.x < dot_) shape.x_axis *= dot_ / (2 * reach.x);
            if (2 * reach.y < dot_) shape.y_axis *= dot_ / (2 * reach.y);
        }
        if (brush.hole != Vec2{}) return thicken_stroke(picture_, shape, reach, dot_);
        dim_if_slight(shape, thickness, dot_);
    }

private:
    void make_dot(Shape& shape, const Brush& brush) {
        shape.x_axis = {dot_ / 2, 0};
        shape.y_axis = {0, dot_ / 2};
        keep_inside(shape, brush.clip, dot_);
        snap_upright(shape, dot_, snap_length);
        if (brush.kind != ShapeKind::sprite) fill_as_box(shape, brush);
    }

    void fill_as_box(Shape& shape, const Brush& brush) {
        if (picture_.brushes()[box_brush_].clip != brush.clip) {
            box_brush_ = picture_.add(Brush{.kind = ShapeKind::box, .clip = brush.clip});
        }
        shape.brush = box_brush_;
    }

    DrawList& picture_;
    float dot_;
    std::uint32_t box_brush_ = 0; ///< a filled box in the clip of the last dot
};

} // namespace

void fit_to_dots(DrawList& picture) {
    Fitter fitter{picture};
    for (Shape& shape : picture.shapes()) fitter.fit(shape);
}

} // namespace tama::terminal

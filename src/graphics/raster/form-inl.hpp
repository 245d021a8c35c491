// How much of each pixel a box or an ellipse covers, and where that is all or nothing.
#if defined(TAMA_RASTER_FORM_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_FORM_INL
#undef TAMA_RASTER_FORM_INL
#else
#define TAMA_RASTER_FORM_INL
#endif

#include "graphics/raster/slant-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// In pixels. What is taken as all covered or all clear is so by this much, which is more than
/// rounding errors. So it does not matter where strips and bands begin.
constexpr float margin = 1.0F / 32;

/// Calls `visit(first)` for vectors that hold at least `count` things. Going two at a time spares
/// small shapes a branch that is hard to predict.
template <class Visit>
TAMA_INLINE void for_each_vector_of(int count, Visit visit) {
    int first = 0;
    do {
        visit(first);
        first += lanes;
        if constexpr (2 * lanes <= Band::padding) {
            visit(first);
            first += lanes;
        }
    } while (first < count);
}

/// For each of some strips of columns, a stretch down from a shape's centre. It may be empty.
struct Stretch {
    Floats low;
    Floats high;
};

/// An ellipse's coverage as a sum of a term in x and a term in y. It is linear in the squared
/// distance, which needs no square root and gives a disc exactly its area.
struct Oval {
    TAMA_INLINE explicit Oval(Vec2 radii) {
        const float slope = min(radii.x, radii.y) * (whole_fraction / 2.0F);
        peak = slope + whole_fraction / 2.0F;
        falloff = {slope / (radii.x * radii.x), slope / (radii.y * radii.y)};
    }

    TAMA_INLINE Floats across(Floats x) const { return floats(peak) - x * x * floats(falloff.x); }

    TAMA_INLINE RowTerms down(PixelBox box, float origin) const {
        return {box, origin,
                [&](Floats y) TAMA_INLINE_LAMBDA { return y * y * floats(falloff.y); }};
    }

    TAMA_INLINE auto above(float level, float outward, float more) const {
        return [=, *this, inverse = 1 / falloff.y](Floats x) TAMA_INLINE_LAMBDA {
            const Floats sum = across(hn::Max(hn::Abs(x) + floats(outward), floats(0)));
            const Floats spare = hn::Max(sum - floats(level), floats(0));
            const Floats half = hn::Sqrt(spare * floats(inverse)) + floats(more);
            return Stretch{hn::Neg(half), half};
        };
    }

    /// For strips of the columns within `spread` of an x: where it may reach any of them.
    TAMA_INLINE auto touched(float spread) const {
        return above(-peak * 0x1p-18F, -spread - margin, margin);
    }

    /// Where it surely covers all of them.
    TAMA_INLINE auto filled(float spread) const {
        return above(whole_fraction + peak * 0x1p-18F, spread + margin, -margin);
    }

    float peak;
    Vec2 falloff;
};

/// The same for a parallelogram, which is where two slabs meet. Distances across each are measured
/// along a row or a column, whichever is shorter, so that a thin line is equally bright at any
/// angle. Four lanes hold its numbers: the first two for the slab along the x axis, then the y
/// axis's.
struct Lozenge {
    TAMA_INLINE explicit Lozenge(const Shape& shape)
        : axes(hn::LoadDup128(float_tag, &shape.x_axis.x)),
          lengths(hn::Max(hn::Max(hn::Abs(axes), hn::Shuffle2301(hn::Abs(axes))), floats(1e-9F))),
          inverses(floats(1) / lengths) {
        const Floats products = axes * hn::Shuffle0123(axes);
        areas = hn::Abs(products - hn::Shuffle2301(products));
    }

    /// From the middle of each slab to its edges.
    TAMA_INLINE Floats reaches() const { return areas * inverses; }

    // The signed distance from the middle of a slab, 0 or 1, is the one less the other.
    template <int slab>
    TAMA_INLINE Floats across(Floats x) const {
        return x * hn::Broadcast<2 * slab + 1>(axes * inverses);
    }
    template <int slab>
    TAMA_INLINE Floats down(Floats y) const {
        return y * hn::Broadcast<2 * slab>(axes * inverses);
    }

    /// That with `part` of its axes.
    TAMA_INLINE Lozenge narrowed(Vec2 part) const {
        const Floats parts = hn::OddEven(floats(part.x), floats(part.y));
        Lozenge result = *this;
        result.areas = areas * hn::InterleaveLower(float_tag, parts, parts);
        return result;
    }

    /// With a `side` of 1, where it may reach any column within `spread` of an x; with -1, where it
    /// surely covers all of them.
    TAMA_INLINE auto grown(float side, float spread) const {
        const Floats slack =
            floats(0.5F + margin) + (lengths + hn::Shuffle1032(lengths)) * floats(0x1p-19F);
        // An upright slab is taken as all but upright, so that a strip is all in or all out.
        const Floats per_run = floats(1) / hn::Max(hn::Abs(axes), lengths * floats(1e-9F));
        const Floats rises = hn::Shuffle2301(axes);
        const Floats slopes = rises * hn::CopySignToAbs(per_run, axes);
        const Floats more = slack * lengths + hn::Abs(rises) * floats(spread);
        const Floats halves = (areas + more * floats(side)) * per_run;
        return [=](Floats x) TAMA_INLINE_LAMBDA {
            const Floats one = x * hn::Broadcast<0>(slopes);
            const Floats other = x * hn::Broadcast<2>(slopes);
            return Stretch{
                hn::Max(one - hn::Broadcast<0>(halves), other - hn::Broadcast<2>(halves)),
                hn::Min(one + hn::Broadcast<0>(halves), other + hn::Broadcast<2>(halves))};
        };
    }

    TAMA_INLINE auto touched(float spread) const { return grown(1, spread); }
    TAMA_INLINE auto filled(float spread) const { return grown(-1, spread); }

    Floats axes;
    Floats lengths; ///< of the axes, along a row or a column
    Floats inverses;
    Floats areas;
};

// A form is a shape in one box of a band, and is drawn in strips one vector wide. `strip(x,
// inside)` is for the columns at `x`, and gives the coverage of each of the box's rows in those
// that are `inside`. All of its `core` is covered, or if it is hollow none.

template <bool hollow>
struct EllipseForm {
    TAMA_INLINE EllipseForm(const Shape& shape, Vec2 hole, PixelBox box)
        : outer(radii(shape, {1, 1})), inner(radii(shape, hole)),
          outer_down(outer.down(box, shape.center.y)),
          inner_down(inner.down(hollow ? box : PixelBox{}, shape.center.y)) {}

    static TAMA_INLINE Vec2 radii(const Shape& shape, Vec2 part) {
        return {max(__builtin_fabsf(shape.x_axis.x) * part.x, 1e-6F),
                max(__builtin_fabsf(shape.y_axis.y) * part.y, 1e-6F)};
    }

    TAMA_INLINE auto touched(float spread) const { return outer.touched(spread); }
    TAMA_INLINE auto core(float spread) const { return (hollow ? inner : outer).filled(spread); }

    TAMA_INLINE auto strip(Floats x, Lanes inside) const {
        return [this, limit = whole_where(inside), across = outer.across(x),
                inner_across = inner.across(x)](int row) TAMA_INLINE_LAMBDA {
            const Floats all = clamped(across - outer_down[row], limit);
            if constexpr (!hollow) return in_both_halves(all);
            return in_both_halves(all - clamped(inner_across - inner_down[row], all));
        };
    }

    Oval outer;
    Oval inner;
    RowTerms outer_down;
    RowTerms inner_down;
};

// The pixels of small forms are a little unlike those of the others, so the choice of one
// must not hang on the band.

/// A small ellipse's `Oval` and its hole's, in four lanes: across, across the hole, down the hole,
/// and down.
struct SmallOvals {
    static constexpr int unit = (whole_fraction + 1) >> 3; ///< all of a pixel

    static TAMA_INLINE bool suit(const Shape& shape) {
        const float radius = min(__builtin_fabsf(shape.x_axis.x), __builtin_fabsf(shape.y_axis.y));
        return radius > 1e-6F && radius <= 24;
    }

    TAMA_INLINE SmallOvals(const Shape& shape, Vec2 hole) {
        const Floats axes = hn::Abs(hn::LoadDup128(float_tag, &shape.x_axis.x));
        const Floats holes = hn::Shuffle2301(axes) * hn::OddEven(floats(hole.x), floats(hole.y));
        const Floats radii = hn::Max(axes + holes, floats(1e-6F));
        const Floats slopes = hn::Min(radii, hn::Shuffle0123(radii)) * floats(unit / 2.0F);
        peaks = slopes + floats(unit / 2.0F);
        falloffs = slopes / (radii * radii);
    }

    Floats peaks;
    Floats falloffs;
};

/// An `EllipseForm` in fewer steps. Its terms fit in half a lane, and its hole's in the other half.
template <bool hollow>
class SmallEllipseForm {
public:
    TAMA_INLINE SmallEllipseForm(const SmallOvals& ovals, float origin, PixelBox box)
        : ovals_(ovals) {
        int row = 0;
        do {
            const Floats y = centers(counting_from(box.top + row), origin);
            const auto term = [&](Floats falloff) TAMA_INLINE_LAMBDA {
                return hn::Min(y * y * falloff, floats(0xffff));
            };
            const Halves terms = both(term(hn::Broadcast<3>(ovals.falloffs)),
                                      term(hn::Broadcast<2>(ovals.falloffs)));
            hn::Store(hn::BitCast(int_tag, terms), int_tag, down_ + row);
            row += lanes;
        } while (row < box.bottom - box.top);
    }

    TAMA_INLINE auto strip(Floats x, Lanes inside) const {
        const auto term = [&](Floats peak, Floats falloff) TAMA_INLINE_LAMBDA {
            return hn::IfThenElseZero(hn::RebindMask(float_tag, inside),
                                      hn::Max(peak - x * x * falloff, floats(0)));
        };
        const Halves terms =
            both(term(hn::Broadcast<0>(ovals_.peaks), hn::Broadcast<0>(ovals_.falloffs)),
                 term(hn::Broadcast<1>(ovals_.peaks), hn::Broadcast<1>(ovals_.falloffs)));
        return [this, across = hn::BitCast(unsigned_half_tag, terms)](int row) TAMA_INLINE_LAMBDA {
            const auto depth =
                hn::SaturatedSub(across, hn::BitCast(unsigned_half_tag, ints(down_[row])));
            auto share = hn::Min(depth, hn::Set(unsigned_half_tag, SmallOvals::unit - 1));
            if constexpr (hollow) {
                share =
                    hn::SaturatedSub(hn::BitCast(unsigned_half_tag, shuffled<0x01000100>(share)),
                                     hn::BitCast(unsigned_half_tag, shuffled<0x03020302>(share)));
            }
            return hn::BitCast(half_tag, hn::ShiftLeft<3>(share));
        };
    }

private:
    static TAMA_INLINE Halves both(Floats outer, Floats inner) {
        return hollow ? in_halves(outer, inner) : in_both_halves(outer);
    }

    const SmallOvals& ovals_;
    HWY_ALIGN std::int32_t down_[Band::tallest];
};

template <bool hollow>
class BoxForm {
public:
    TAMA_INLINE BoxForm(const Shape& shape, Vec2 hole, PixelBox box)
        : outer_(shape), inner_(hollow ? outer_.narrowed(hole) : outer_),
          first_down_(box, shape.center.y,
                      [&](Floats y) TAMA_INLINE_LAMBDA { return outer_.down<0>(y); }),
          second_down_(box, shape.center.y,
                       [&](Floats y) TAMA_INLINE_LAMBDA { return outer_.down<1>(y); }) {}

    TAMA_INLINE auto touched(float spread) const { return outer_.touched(spread); }
    TAMA_INLINE auto core(float spread) const { return inner_.filled(spread); }

    TAMA_INLINE auto strip(Floats x, Lanes inside) const {
        return [this, limit = whole_where(inside), first_across = outer_.across<0>(x),
                second_across = outer_.across<1>(x)](int row) TAMA_INLINE_LAMBDA {
            const Floats first = hn::Abs(first_across - first_down_[row]);
            const Floats second = hn::Abs(second_across - second_down_[row]);
            const auto coverage = [&](Floats reaches) TAMA_INLINE_LAMBDA {
                return share<0>(reaches, first) * share<1>(reaches, second);
            };
            if constexpr (!hollow) return in_both_halves(coverage(outer_.reaches()) * limit);
            return in_both_halves((coverage(outer_.reaches()) - coverage(inner_.reaches())) *
                                  limit);
        };
    }

private:
    template <int slab>
    static TAMA_INLINE Floats share(Floats reaches, Floats away) {
        const Floats reach = hn::Broadcast<2 * slab>(reaches);
        return clamped(reach + floats(0.5F) - away, hn::Min(reach + reach, floats(1)));
    }

    Lozenge outer_;
    Lozenge inner_;
    RowTerms first_down_;
    RowTerms second_down_;
};

/// The same in half as many steps. A small box's two distances fit in the two halves of a lane.
template <bool hollow>
class SmallBoxForm {
public:
    static TAMA_INLINE bool suits(Vec2 extent) {
        constexpr int farthest = whole_fraction / unit - 4;
        return extent.x + extent.y < farthest && extent.x * extent.y < 250;
    }

    TAMA_INLINE SmallBoxForm(const Shape& shape, Vec2 hole, PixelBox box)
        : sides_(shape), outer_(sides_), inner_(sides_.narrowed(hole)) {
        for_each_vector_of(box.bottom - box.top, [&](int row) TAMA_INLINE_LAMBDA {
            const Floats y = centers(counting_from(box.top + row), shape.center.y) * floats(unit);
            hn::Store(hn::BitCast(int_tag, in_halves(sides_.down<0>(y), sides_.down<1>(y))),
                      int_tag, down_ + row);
        });
    }

    TAMA_INLINE auto strip(Floats x, Lanes inside) const {
        x = x * floats(unit);
        return [this, across = in_halves(sides_.across<0>(x), sides_.across<1>(x)),
                scale =
                    hn::And(hn::BitCast(half_tag, hn::VecFromMask(int_tag, inside)),
                            hn::Set(half_tag, whole_fraction / unit))](int row) TAMA_INLINE_LAMBDA {
            const Halves away = hn::Abs(across - hn::BitCast(half_tag, ints(down_[row])));
            if constexpr (!hollow) return outer_.coverage(away, scale);
            return outer_.coverage(away, scale) - inner_.coverage(away, scale);
        };
    }

private:
    /// Steps to a pixel. A multiple of it is all but `whole_fraction`.
    static constexpr int unit = 489;

    struct Edges {
        TAMA_INLINE explicit Edges(const Lozenge& sides) {
            const Floats widths = sides.reaches() * floats(2 * unit);
            const auto width = hn::BitCast(
                unsigned_half_tag, in_halves(hn::Broadcast<0>(widths), hn::Broadcast<2>(widths)));
            const auto pixel = hn::Set(unsigned_half_tag, unit);
            end = hn::AverageRound(width, pixel);
            most = hn::BitCast(half_tag, hn::Min(width, pixel));
        }

        TAMA_INLINE Halves coverage(Halves away, Halves scale) const {
            const Halves depth =
                hn::BitCast(half_tag, hn::SaturatedSub(end, hn::BitCast(unsigned_half_tag, away)));
            const Halves each = hn::Min(depth, most) * scale;
            return hn::MulFixedPoint15(each, shuffled<0x01000302>(each));
        }

        hn::Vec<decltype(unsigned_half_tag)> end;
        Halves most;
    };

    Lozenge sides_;
    Edges outer_;
    Edges inner_;
    HWY_ALIGN std::int32_t down_[Band::tallest];
};

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

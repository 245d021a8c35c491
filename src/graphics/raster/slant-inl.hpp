// Parallelograms at any angle: how far a pixel is from their edges, and which pixels to visit.
#if defined(TAMA_RASTER_SLANT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_SLANT_INL
#undef TAMA_RASTER_SLANT_INL
#else
#define TAMA_RASTER_SLANT_INL
#endif

#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

/// The strip between two opposite edges. Distances across it are measured along a row or a column,
/// whichever is shorter, so that a thin line is equally bright at any angle and offset.
struct Slab {
    /// The strip that `axis` crosses, whose edges run along `edge`.
    TAMA_INLINE Slab(Vec2 axis, Vec2 edge) {
        const float area = cross(axis, edge);
        const float inverse = 1 / max(__builtin_fabsf(edge.x), __builtin_fabsf(edge.y));
        normal = Vec2{edge.y, -edge.x} * __builtin_copysignf(inverse, area);
        reach = __builtin_fabsf(area) * inverse;
    }

    /// The signed distance in pixels from the strip's middle is the sum of these two.
    TAMA_INLINE Floats across(Floats x) const { return x * floats(normal.x); }
    TAMA_INLINE Floats down(Floats y) const { return y * floats(normal.y); }

    /// Narrows `low` and `high` to where the rows at `y` meet the strip.
    TAMA_INLINE void limit(Floats y, Floats& low, Floats& high) const {
        // A level strip is taken as all but level, so that a row is either all in or all out.
        const float inverse = 1 / max(__builtin_fabsf(normal.x), 1e-9F);
        const Floats middle = y * floats(-normal.y * __builtin_copysignf(inverse, normal.x));
        const Floats half = floats((reach + 0.5F) * inverse);
        low = hn::Max(low, middle - half);
        high = hn::Min(high, middle + half);
    }

    Vec2 normal;
    float reach;
};

/// The first column that a shape covers in each row of a box, and that after the last.
struct Spans {
    HWY_ALIGN std::int32_t starts[Band::tallest];
    HWY_ALIGN std::int32_t ends[Band::tallest];
};

/// A number for each row of a box. Finding them a vector at a time leaves the loops over pixels
/// only a load to do.
class RowTerms {
public:
    /// `term` is given the rows' centres, measured from `origin`.
    template <class Term>
    TAMA_INLINE RowTerms(PixelBox box, float origin, Term term) {
        for (int row = 0; row < box.bottom - box.top; row += lanes)
            hn::Store(term(centers(counting_from(box.top + row), origin)), float_tag, terms_ + row);
    }

    TAMA_INLINE Floats operator[](int row) const { return floats(terms_[row]); }

private:
    HWY_ALIGN float terms_[Band::tallest];
};

struct Slant {
    TAMA_INLINE explicit Slant(const Shape& shape)
        : origin(shape.center), u(shape.x_axis, shape.y_axis), v(shape.y_axis, shape.x_axis) {}

    TAMA_INLINE bool flat() const { return !(u.reach > 1e-6F && v.reach > 1e-6F); }

    TAMA_INLINE void find_spans(PixelBox box, Spans& spans) const {
        const Floats left = floats(static_cast<float>(box.left));
        const Floats right = floats(static_cast<float>(box.right));
        const auto column = [&](Floats x) HWY_ATTR {
            return rounded(hn::Min(hn::Max(x + floats(origin.x), left), right));
        };
        for (int row = 0; row < box.bottom - box.top; row += lanes) {
            const Floats y = centers(counting_from(box.top + row), origin.y);
            Floats low = floats(-2 * largest_extent);
            Floats high = floats(2 * largest_extent);
            u.limit(y, low, high);
            v.limit(y, low, high);
            hn::Store(column(low), int_tag, spans.starts + row);
            hn::Store(column(high), int_tag, spans.ends + row);
        }
    }

    Vec2 origin;
    Slab u;
    Slab v;
};

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

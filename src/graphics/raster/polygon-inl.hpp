// Polygons. Each edge adds to a pixel the area that the pixel has on its right, with the sign of
// the edge's direction. Only vectors that an edge crosses are summed; between them nothing changes.
#if defined(TAMA_RASTER_POLYGON_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_POLYGON_INL
#undef TAMA_RASTER_POLYGON_INL
#else
#define TAMA_RASTER_POLYGON_INL
#endif

#include "graphics/figure_data.hpp"
#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

TAMA_INLINE Floats values_of(const Plane& plane, Floats x, float y) {
    return x * floats(plane.slope.x) + floats(y * plane.slope.y + plane.at_origin);
}

template <bool opaque>
struct SolidInk {
    TAMA_INLINE explicit SolidInk(Pixel pixel) : paint(pixel), color(hn::Set(pixel_tag, pixel)) {}

    TAMA_INLINE void part(Pixel* target, int /*x*/, int /*y*/, Halves coverage) const {
        paint(target, coverage);
    }
    TAMA_INLINE void whole(Pixel* target, int /*x*/, int /*y*/) const {
        lay<opaque>(target, color);
    }

    Paint<opaque> paint;
    Pixels color;
};

class GradientInk {
public:
    TAMA_INLINE explicit GradientInk(const Quad* data)
        : data_(read_quads<GradientData>(data)), count_(static_cast<int>(data_.count)) {
        for (int index = 0; index < count_; ++index) {
            const auto [high, low] = data_.stops[index].halves;
            colors_[index] =
                split(hn::Set(pixel_tag, static_cast<Pixel>(high) << 16 | static_cast<Pixel>(low)));
        }
    }

    TAMA_INLINE void part(Pixel* target, int x, int y, Halves coverage) const {
        blend(target, joined(scaled(at(x, y), coverage)));
    }
    TAMA_INLINE void whole(Pixel* target, int x, int y) const { blend(target, joined(at(x, y))); }

private:
    TAMA_INLINE Channels at(int x, int y) const {
        const Floats columns = centers(counting_from(x), 0);
        Floats way = values_of(data_.along, columns, center(y, 0));
        if (data_.radial != 0) {
            const Floats across = values_of(data_.across, columns, center(y, 0));
            way = hn::Sqrt(way * way + across * across);
        }
        Channels color = colors_[0];
        for (int index = 1; index < count_; ++index) {
            const GradientData::Stop& stop = data_.stops[index];
            const Floats share = (way - floats(stop.start)) * floats(stop.rate * whole_fraction);
            color = mixed(color, colors_[index],
                          in_both_halves(clamped(share, floats(whole_fraction))));
        }
        return color;
    }

    Channels colors_[tama::Paint::most_stops]{};
    GradientData data_;
    int count_;
};

/// The sums for one block of pixels, in cells of a vector each. They are whole numbers, so they do
/// not depend on how the picture is cut into blocks and vectors.
class CellBlock {
public:
    static constexpr int most_columns = 64;
    static constexpr int most_cells = 1024;

    // The cells are left unset: each is cleared when an edge first crosses it.
    TAMA_INLINE explicit CellBlock(PixelBox box)
        : box_(box), columns_((box.right - box.left + lanes - 1) / lanes) {
        constexpr hn::Repartition<std::uint64_t, decltype(pixel_tag)> word_tag;
        for (int row = 0; row < box.bottom - box.top; row += lanes / 2) {
            hn::Store(hn::Zero(word_tag), word_tag, crossed_ + row);
            hn::StoreU(ints(0), int_tag, entering_ + row);
        }
        for (int column = 0; column < columns_; ++column)
            xs_[column] = hn::ConvertTo(float_tag, counting_from(box.left + column * lanes));
    }

    /// Most edges are short, so the rows of many are found before any is added.
    TAMA_INLINE void add(std::span<const Quad> edges) {
        const PixelBox box = box_;
        const Rect area = as_rect(box);
        Crossings each;
        int count = 0;
        for (const auto& [from, to] : edges) {
            const float top = max(min(from.y, to.y), area.y);
            const float bottom = min(max(from.y, to.y), area.bottom());
            if (top >= bottom || min(from.x, to.x) >= area.right() + 1) continue;
            const int first = static_cast<int>(top);
            const int rows = min(static_cast<int>(bottom) + 1, box.bottom) - first;
            const bool beside = max(from.x, to.x) < area.x - 1;
            const Floats slope = floats((to.x - from.x) / (to.y - from.y));
            for (int row = 0; row < rows; row += lanes) {
                const Floats y = hn::ConvertTo(float_tag, counting_from(first + row));
                const Floats above = floats(from.y) - y;
                const Floats enters = clamped(above, floats(1));
                const Floats leaves = clamped(floats(to.y) - y, floats(1));
                const Ints height = rounded(leaves * floats(whole_fraction)) -
                                    rounded(enters * floats(whole_fraction));
                if (beside) {
                    std::int32_t* windings = entering_ + (first - box.top + row);
                    hn::StoreU(hn::LoadU(int_tag, windings) + height, int_tag, windings);
                    continue;
                }
                const Floats x_in = floats(from.x) + (enters - above) * slope;
                const Floats x_out = floats(from.x) + (leaves - above) * slope;
                const int at = count + row;
                hn::StoreU(hn::Min(x_in, x_out), float_tag, each.lefts + at);
                hn::StoreU(hn::Abs(x_out - x_in), float_tag, each.widths + at);
                hn::StoreU(height, int_tag, each.heights + at);
                hn::StoreU(counting_from(first - box.top + row), int_tag, each.rows + at);
            }
            count += beside ? 0 : rows;
            if (count > Crossings::enough) add(each, std::exchange(count, 0));
        }
        add(each, count);
    }

    template <class Ink>
    TAMA_INLINE void paint(const Ink ink, const Band band) const {
        const PixelBox box = box_;
        const int columns = columns_;
        const int last = columns - 1;
        const Ints full = ints(whole_fraction);
        const Ints tail =
            hn::IfThenElseZero(counting_from(box.left + last * lanes) < ints(box.right), full);
        for (int y = box.top; y < box.bottom; ++y) {
            Pixel* row = band.at(box.left, y);
            const auto part = [&](int column, Ints winding) TAMA_INLINE_LAMBDA {
                const Ints limit = hn::Max(tail, ints(column < last ? whole_fraction : 0));
                ink.part(row + column * lanes, box.left + column * lanes, y,
                         in_both_halves(hn::Min(hn::Abs(winding), limit)));
            };
            int winding = entering_[y - box.top];
            int column = 0;
            const auto run_to = [&](int end) TAMA_INLINE_LAMBDA {
                if (abs(winding) >= whole_fraction) {
                    for (; column < min(end, last); ++column)
                        ink.whole(row + column * lanes, box.left + column * lanes, y);
                }
                for (; column < end; ++column) part(column, ints(winding));
            };
            const int start = (y - box.top) * columns;
            for (std::uint64_t crossed = crossed_[y - box.top]; crossed != 0;
                 crossed &= crossed - 1) {
                const int next = std::countr_zero(crossed);
                if (winding != 0) run_to(next);
                part(next, hn::Load(int_tag, areas_ + (start + next) * lanes) + ints(winding));
                winding += windings_[start + next];
                column = next + 1;
            }
            if (winding != 0) run_to(columns);
        }
    }

private:
    /// More than a place is rounded by, so that a pixel in a cell that an edge is not taken to
    /// cross is wholly on one side of it.
    static constexpr float rounding = 1.0F / 64;

    /// How edges pass through rows.
    struct Crossings {
        static constexpr int enough = 2 * Band::tallest;
        static constexpr int room = enough + Band::tallest + Band::padding;

        HWY_ALIGN float lefts[room];
        HWY_ALIGN float widths[room];
        HWY_ALIGN float slopes[room];
        HWY_ALIGN std::int32_t heights[room];
        HWY_ALIGN std::int32_t rows[room];
        HWY_ALIGN std::int32_t firsts[room]; ///< of the cells
        HWY_ALIGN std::int32_t lasts[room];
    };

    TAMA_INLINE Ints column_of(Floats x) const {
        const Floats column = (x - floats(static_cast<float>(box_.left))) * floats(1.0F / lanes);
        return hn::ConvertTo(int_tag, clamped(column, floats(static_cast<float>(columns_ - 1))));
    }

    TAMA_KERNEL void add(Crossings& each, int count) {
        hn::StoreU(floats(0), float_tag, each.lefts + count);
        hn::StoreU(floats(0), float_tag, each.widths + count);
        hn::StoreU(ints(0), int_tag, each.heights + count);
        for (int at = 0; at < count; at += lanes) {
            const Floats left = hn::Load(float_tag, each.lefts + at);
            const Floats width =
                hn::Max(hn::Load(float_tag, each.widths + at), floats(narrowest_edge));
            const Floats height = hn::ConvertTo(float_tag, hn::Load(int_tag, each.heights + at));
            hn::Store(width, float_tag, each.widths + at);
            hn::Store(height / width, float_tag, each.slopes + at);
            hn::Store(column_of(left - floats(rounding)), int_tag, each.firsts + at);
            hn::Store(column_of(left + width + floats(rounding)), int_tag, each.lasts + at);
        }
        alignas(64) static constexpr std::int32_t nothing[Band::padding]{};
        const int columns = columns_;
        // One loop over all cells, as the number in a crossing is hard to predict.
        for (int at = 0, further = 0; at < count;) {
            const int row = each.rows[at];
            const int column = each.firsts[at] + further;
            const int ends = column == each.lasts[at] ? -1 : 0;
            const Floats width = floats(each.widths[at]);
            const Floats left = floats(each.lefts[at]) - xs_[column];
            const Floats low = clamped(left, floats(1));
            const Floats high = clamped(left + width, floats(1));
            const Floats area = clamped(hn::Neg(left), width) +
                                (high - low) * (floats(1) - (low + high) * floats(0.5F));
            const Ints gain = rounded(area * floats(each.slopes[at]));
            const int rise = each.heights[at] & ends;
            at -= ends;
            further = (further + 1) & ~ends;

            const std::uint64_t before = crossed_[row];
            const bool set = (before >> column & 1) != 0;
            std::int32_t* areas = areas_ + (row * columns + column) * lanes;
            std::int32_t* winding = windings_ + row * columns + column;
            const Ints sum = hn::Load(int_tag, set ? areas : nothing) + gain;
            *winding = *(set ? winding : nothing) + rise;
            crossed_[row] = before | std::uint64_t{1} << column;
            hn::Store(sum, int_tag, areas);
        }
    }

    Floats xs_[most_columns]; // of the pixels in each cell
    HWY_ALIGN std::int32_t areas_[most_cells * lanes];
    HWY_ALIGN std::uint64_t crossed_[Band::tallest];       // a bit for each cell of a row
    std::int32_t windings_[most_cells];                    // what a cell adds to those after it
    std::int32_t entering_[Band::tallest + Band::padding]; // from edges left of the block
    PixelBox box_;
    int columns_;
};

template <class Ink>
TAMA_KERNEL void paint_cells(const CellBlock& cells, const Ink& ink, const Band& band) {
    cells.paint(ink, band);
}

TAMA_KERNEL void scan_polygon(const Quad* edges, Figure figure, Pixel color, PixelBox box,
                              const Band& band) {
    const int columns = min((box.right - box.left + lanes - 1) / lanes, CellBlock::most_columns);
    const int rows = columns * (box.bottom - box.top) <= CellBlock::most_cells
                         ? Band::tallest
                         : CellBlock::most_cells / columns;
    for (int top = box.top; top < box.bottom; top += rows) {
        for (int left = box.left; left < box.right; left += columns * lanes) {
            CellBlock cells{
                {left, top, min(left + columns * lanes, box.right), min(top + rows, box.bottom)}};
            cells.add({edges, figure.count});
            if (figure.shaded && !figure.silhouette) {
                paint_cells(cells, GradientInk{edges + figure.count}, band);
            } else if (color >> 24 == 255) {
                paint_cells(cells, SolidInk<true>{color}, band);
            } else {
                paint_cells(cells, SolidInk<false>{color}, band);
            }
        }
    }
}

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

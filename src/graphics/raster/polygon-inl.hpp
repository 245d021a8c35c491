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
        hn::Store(ints(0), int_tag, areas_);
        windings_[0] = 0;
        for (int column = 0; column < columns_; ++column)
            xs_[column] = hn::ConvertTo(float_tag, counting_from(box.left + column * lanes + 1));
    }

    /// Most edges are short, so each step is taken for a vector of them, or of their rows.
    TAMA_INLINE void add(std::span<const Quad> edges) {
        Crossings each;
        int count = 0;
        for (std::size_t first = 0; first < edges.size(); first += lanes) {
            count = find_crossings(Edges{edges.subspan(first)}, each, count);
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
            const int start = (y - box.top) * columns + 1;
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

    /// A vector of edges. Spare lanes have no height.
    struct Edges {
        TAMA_INLINE explicit Edges(std::span<const Quad> edges) : quads(edges.data()) {
            const float* numbers = &edges.front().first.x;
            HWY_ALIGN float padded[4 * lanes];
            if (const auto count = static_cast<int>(edges.size()); count < lanes) {
                constexpr hn::CappedTag<float, 4> quad_tag;
                for (int at = 0; at < 4 * lanes; at += 4)
                    hn::Store(hn::LoadU(quad_tag, numbers + min(at, 4 * count - 4)), quad_tag,
                              padded + at);
                numbers = padded;
            }
            hn::LoadInterleaved4(float_tag, numbers, from_x, from_y, to_x, to_y);
            const auto given = counting_from(0) < ints(static_cast<int>(edges.size()));
            to_y = hn::IfThenElse(hn::RebindMask(float_tag, given), to_y, from_y);
        }

        const Quad* quads;
        Floats from_x;
        Floats from_y;
        Floats to_x;
        Floats to_y;
    };

    /// How edges pass through rows.
    struct Crossings {
        static constexpr int enough = 128;
        static constexpr int room = enough + lanes * Band::tallest + lanes;

        HWY_ALIGN float lefts[room];
        HWY_ALIGN float widths[room];
        HWY_ALIGN float slopes[room];
        HWY_ALIGN std::int32_t heights[room];
        HWY_ALIGN std::int32_t places[room];    ///< of the last cells, as `place_of` gives them
        HWY_ALIGN std::int32_t widenings[room]; ///< how many cells come before those
    };

    /// A cell's index, row and column, in digits of this base.
    static constexpr int digit = 64;
    static_assert(most_columns <= digit && Band::tallest <= digit);

    TAMA_INLINE Ints place_of(Ints row, Ints column) const {
        return row * ints((columns_ * digit + 1) * digit) + column * ints(next_place);
    }

    static constexpr int next_place = digit * digit + 1;

    static TAMA_INLINE Ints height_between(Floats enters, Floats leaves) {
        return rounded(leaves * floats(whole_fraction)) - rounded(enters * floats(whole_fraction));
    }

    /// An edge that is left of the block only winds its rows.
    TAMA_INLINE void add_beside(float from, float to, int first, int rows) {
        for (int row = first; row < first + rows; row += lanes) {
            const Floats y = hn::ConvertTo(float_tag, counting_from(box_.top + row));
            const Ints height = height_between(clamped(floats(from) - y, floats(1)),
                                               clamped(floats(to) - y, floats(1)));
            hn::StoreU(hn::LoadU(int_tag, entering_ + row) + height, int_tag, entering_ + row);
        }
    }

    /// Puts them after the first `count`, and returns how many there are then.
    TAMA_INLINE int find_crossings(const Edges& edges, Crossings& each, int count) {
        const Rect area = as_rect(box_);
        const Floats top = hn::Max(hn::Min(edges.from_y, edges.to_y), floats(area.y));
        const Floats bottom = hn::Min(hn::Max(edges.from_y, edges.to_y), floats(area.bottom()));
        const auto near =
            hn::And(top < bottom, hn::Min(edges.from_x, edges.to_x) < floats(area.right() + 1));
        if (hn::AllFalse(float_tag, near)) return count;
        const auto beside = hn::And(near, hn::Max(edges.from_x, edges.to_x) < floats(area.x - 1));
        const Ints first = rounded(hn::Floor(top)) - ints(box_.top);
        HWY_ALIGN std::int32_t starts[lanes]; // an edge's first row, with its lane in the low bits
        HWY_ALIGN std::int32_t rows[lanes];
        hn::Store(first * ints(lanes) + counting_from(0), int_tag, starts);
        hn::Store(rounded(hn::Ceil(bottom) - hn::Floor(top)), int_tag, rows);
        for (auto bits = bits_of(hn::RebindMask(int_tag, beside)); bits != 0; bits &= bits - 1) {
            const int lane = std::countr_zero(bits);
            add_beside(edges.quads[lane].first.y, edges.quads[lane].second.y, starts[lane] / lanes,
                       rows[lane]);
        }

        const Ints steps = counting_from(0) * ints(lanes);
        int end = count;
        for (auto bits = bits_of(hn::RebindMask(int_tag, hn::AndNot(beside, near))); bits != 0;
             bits &= bits - 1) {
            const int lane = std::countr_zero(bits);
            int row = 0;
            do {
                hn::StoreU(steps + ints(starts[lane] + row * lanes), int_tag,
                           each.places + end + row);
                row += lanes;
            } while (row < rows[lane]);
            end += rows[lane];
        }
        hn::StoreU(ints(0), int_tag, each.places + end);

        const Floats slopes =
            hn::IfThenElseZero(near, (edges.to_x - edges.from_x) / (edges.to_y - edges.from_y));
        for (int at = count; at < end; at += lanes) {
            const Ints both = hn::LoadU(int_tag, each.places + at);
            const auto lane = hn::IndicesFromVec(float_tag, hn::And(both, ints(lanes - 1)));
            const Ints row = hn::ShiftRight<std::countr_zero(unsigned{lanes})>(both);
            const Floats y = hn::ConvertTo(float_tag, row) + floats(area.y);
            const Floats x = hn::TableLookupLanes(edges.from_x, lane);
            const Floats slope = hn::TableLookupLanes(slopes, lane);
            const Floats above = hn::TableLookupLanes(edges.from_y, lane) - y;
            const Floats enters = clamped(above, floats(1));
            const Floats leaves = clamped(hn::TableLookupLanes(edges.to_y, lane) - y, floats(1));
            const Floats x_in = x + (enters - above) * slope;
            const Floats x_out = x + (leaves - above) * slope;
            const Floats left = hn::Min(x_in, x_out);
            const Floats width = hn::Max(hn::Abs(x_out - x_in), floats(narrowest_edge));
            const Ints height = height_between(enters, leaves);
            hn::StoreU(left, float_tag, each.lefts + at);
            hn::StoreU(width, float_tag, each.widths + at);
            hn::StoreU(hn::ConvertTo(float_tag, height) / width, float_tag, each.slopes + at);
            hn::StoreU(height, int_tag, each.heights + at);
            const Ints last = column_of(left + width + floats(rounding));
            hn::StoreU(place_of(row, last), int_tag, each.places + at);
            hn::StoreU(last - column_of(left - floats(rounding)), int_tag, each.widenings + at);
        }
        return end;
    }

    TAMA_INLINE Ints column_of(Floats x) const {
        const Floats column = (x - floats(static_cast<float>(box_.left))) * floats(1.0F / lanes);
        return rounded(hn::Floor(clamped(column, floats(static_cast<float>(columns_ - 1)))));
    }

    TAMA_KERNEL void add(const Crossings& each, int count) {
        const auto add_to_cell = [&](std::ptrdiff_t at, std::uint32_t place,
                                     int rise) TAMA_INLINE_LAMBDA {
            const std::size_t cell = place / digit / digit;
            const std::size_t row = place / digit % digit;
            const std::size_t column = place % digit;
            // How far along the crossing each pixel's right side and left side are.
            const Floats width = floats(each.widths[at]);
            const Floats reach = xs_[column] - floats(each.lefts[at]);
            const Floats right = clamped(reach, width);
            const Floats left = clamped(reach - floats(1), width);
            const Floats area = left + (right - left) * (reach - (left + right) * floats(0.5F));
            const Ints gain = rounded(area * floats(each.slopes[at]));

            const std::uint64_t before = crossed_[row];
            const std::size_t old = (cell + 1) * (before >> column & 1);
            const Ints sum = hn::Load(int_tag, areas_ + old * lanes) + gain;
            windings_[cell + 1] = windings_[old] + rise;
            hn::Store(sum, int_tag, areas_ + (cell + 1) * lanes);
            crossed_[row] = before | std::uint64_t{1} << column;
        };
        // A load waits for the places of the stores before it, so each is read a turn early.
        for (int at = 0, place = count > 0 ? each.places[0] : 0; at < count; ++at)
            add_to_cell(at, std::exchange(place, each.places[at + 1]), each.heights[at]);
        // Few crossings reach into more cells, and which is hard to predict.
        for (int first = 0; first < count; first += 32) {
            std::uint32_t wide = 0;
            for (int at = first; at < min(first + 32, count); at += lanes) {
                const Lanes given = counting_from(at) < ints(count);
                wide |= bits_of(hn::And(given, hn::Load(int_tag, each.widenings + at) > ints(0)))
                        << (at - first);
            }
            for (; wide != 0; wide &= wide - 1) {
                const int at = first + std::countr_zero(wide);
                for (int back = each.widenings[at]; back > 0; --back)
                    add_to_cell(at, each.places[at] - back * next_place, 0);
            }
        }
    }

    Floats xs_[most_columns]; // of the right sides of each cell's pixels
    // The cells follow a clear one, which stands for any that has not been crossed yet.
    HWY_ALIGN std::int32_t areas_[(1 + most_cells) * lanes];
    HWY_ALIGN std::uint64_t crossed_[Band::tallest];       // a bit for each cell of a row
    std::int32_t windings_[1 + most_cells];                // what a cell adds to those after it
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

#include "graphics/raster/rasteriser.hpp"

#include "base/prefetch.hpp"
#include "graphics/raster/band.hpp"
#include "platform/threads.hpp"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <vector>

namespace tama {
namespace {

/// Past this, memory is the limit rather than arithmetic.
constexpr int most_threads = 8;

/// In pixels: what a core's second cache holds.
constexpr int largest_band = 1 << 17;
constexpr int lowest_band = 16;

/// A core that draws down a column reads on past the end, and would take the first rows of the next
/// thread's band away from it over and over. These rows are never touched.
constexpr int rows_between_bands = 32;

/// Finding what is hidden pays once the boxes of opaque shapes lie this deep.
constexpr int crowded_depth = 16;

/// Finds the pixels of `area` that each shape may touch.
void find_boxes(std::span<const Shape> shapes, const Brush* brushes, PixelBox area,
                PixelBox* boxes) {
    using Edges = FourFloats;
    const auto edges_of = [](PixelBox box) {
        return __builtin_convertvector(std::bit_cast<FourInts>(box), Edges);
    };
    const auto cut = [](Edges edges, Edges to) {
        const Edges least = __builtin_shufflevector(to, to, 0, 1, 0, 1);
        const Edges most = __builtin_shufflevector(to, to, 2, 3, 2, 3);
        edges = edges > least ? edges : least;
        return edges < most ? edges : most;
    };
    const Edges limit = edges_of(area);
    for (const Shape& shape : shapes) {
        const Brush& brush = brushes[shape.brush];
        Axes axes;
        std::memcpy(&axes, &shape.x_axis, sizeof(axes));
        const FloatPair center = as_pair(shape.center);
        Edges edges = Axes::joined(center - axes.extent(), center + axes.extent());
        if (brush.kind == ShapeKind::sprite && shape.on_grid()) {
            edges +=
                Edges{leading_edge_bias, leading_edge_bias, trailing_edge_bias, trailing_edge_bias};
        } else {
            edges += Edges{0, 0, almost_one, almost_one};
        }
        const auto whole =
            __builtin_convertvector(cut(cut(edges, edges_of(brush.clip)), limit), FourInts);
        std::memcpy(static_cast<void*>(boxes++), &whole, sizeof(whole));
    }
}

/// About the area of the boxes round all opaque shapes, as judged from a few.
float opaque_area_of(std::span<const Shape> shapes, const Brush* brushes, PixelBox area) {
    const std::size_t step = (shapes.size() / 256 + 12) | 1;
    float sum = 0;
    for (std::size_t index = step - 1; index < shapes.size(); index += step) {
        if (!is_opaque(shapes[index], brushes[shapes[index].brush])) continue;
        PixelBox box;
        find_boxes(shapes.subspan(index, 1), brushes, area, &box);
        // A long, slanted line has a large box, and hides next to nothing.
        constexpr float loosest_box = 4;
        const float own_area = abs(cross(shapes[index].x_axis * 2, shapes[index].y_axis * 2));
        sum += min(as_rect(box).w * as_rect(box).h, loosest_box * own_area);
    }
    return sum * static_cast<float>(step);
}

/// How the picture's rows are shared among bands.
struct Cut {
    explicit Cut(int rows) : height(rows), per_row((std::uint64_t{1} << 32) / rows + 1) {}

    int band_of(int row) const { return static_cast<int>(row * per_row >> 32); }

    int height;
    std::uint64_t per_row; ///< as multiplying is faster than dividing
};

} // namespace

struct Rasteriser::State {
    explicit State(int threads) : workers(threads), stretches(static_cast<std::size_t>(threads)) {}

    /// The shapes of one stretch of the list that reach into one band.
    struct Bin {
        std::span<BandEntry> entries() const { return {first, end}; }

        void make_room(std::size_t more) {
            const auto used = static_cast<std::size_t>(end - room.data());
            if (used + more <= room.size()) [[likely]]
                return;
            room.resize(2 * (used + more));
            first = room.data();
            end = first + used;
        }

        std::vector<BandEntry> room;
        BandEntry* first = nullptr; ///< those before need not be drawn
        BandEntry* end = nullptr;
    };

    struct Stretch {
        std::vector<Bin> bins;
    };

    void lay_out(std::span<const Shape> shapes, const Brush* brushes, PixelView target) {
        area = {0, 0, min(target.width, UINT16_MAX), min(target.height, UINT16_MAX)};
        opaque_area = opaque_area_of(shapes, brushes, area);
        // An odd number of cache lines, so that the rows of a column do not evict each other.
        stride = ((area.right + Band::padding + 15) / 16 | 1) * 16;
        // Taller bands cut fewer shapes in two, but only lower ones can be sifted.
        const bool may_crowd = opaque_area > as_rect(area).w * as_rect(area).h * crowded_depth / 4;
        const int tallest = clamp(largest_band / static_cast<int>(stride), lowest_band,
                                  may_crowd ? Cover::tallest : Band::tallest);
        // Each thread gets as many bands as the others, and enough to even out their work.
        const int threads = workers.count();
        const int each = max((area.bottom - 1) / (tallest * threads) + 1, threads > 1 ? 4 : 1);
        cut = Cut{max((area.bottom - 1) / (each * threads) + 1, lowest_band)};
        bands = cut.band_of(area.bottom - 1) + 1;
        band_size = stride * (cut.height + rows_between_bands);
        const auto needed = static_cast<std::size_t>(threads * band_size);
        if (needed > scratch_size) {
            scratch = hwy::AllocateAligned<Pixel>(needed);
            if (!scratch) throw std::bad_alloc{};
            scratch_size = needed;
        }
    }

    /// There is one bin more than there are bands, and each has room for an entry.
    static void enter(std::uint32_t shape, PixelBox box, Cut rows, Bin* bins) {
        const auto entry = [&](int top, int bottom) {
            const auto narrow = [](int edge) { return static_cast<std::uint16_t>(edge); };
            return BandEntry{shape, narrow(box.left), narrow(top), narrow(box.right),
                             narrow(min(bottom, box.bottom))};
        };
        // Whether a small shape reaches into the next band is hard to predict, so it is written
        // there anyway.
        const int first = rows.band_of(box.top);
        const int next_top = (first + 1) * rows.height;
        BandEntry* const one = bins[first].end;
        BandEntry* const other = bins[first + 1].end;
        bins[first].end = one + 1;
        bins[first + 1].end = other + (box.bottom > next_top ? 1 : 0);
        *one = entry(box.top, next_top);
        *other = entry(next_top, next_top + rows.height);
        Bin* bin = bins + first + 2;
        for (int top = next_top + rows.height; top < box.bottom; top += rows.height, ++bin)
            *bin->end++ = entry(top, top + rows.height);
    }

    void sort_into_bands(const DrawList& list, std::size_t first, std::size_t last,
                         Stretch& into) const {
        if (std::ssize(into.bins) <= bands) into.bins.resize(static_cast<std::size_t>(bands) + 1);
        const std::span bins = std::span{into.bins}.first(static_cast<std::size_t>(bands) + 1);
        for (Bin& bin : bins) bin.first = bin.end = bin.room.data();
        const Cut rows = cut; // which the stores cannot alias
        // A load waits for the places of the stores before it, so many boxes are found first.
        std::array<PixelBox, 128> boxes;
        for (; first < last; first += boxes.size()) {
            const auto shapes = list.shapes().subspan(first, min(last - first, boxes.size()));
            find_boxes(shapes, list.brushes().data(), area, boxes.data());
            for (Bin& bin : bins) {
                bin.make_room(shapes.size());
                prefetch_to_write<3, 4 * cache_line>(bin.end); // any thread may have drawn it last
            }
            for (std::size_t index = 0; index < shapes.size(); ++index) {
                if (!boxes[index].empty())
                    enter(static_cast<std::uint32_t>(first + index), boxes[index], rows,
                          bins.data());
            }
        }
    }

    /// In a crowded band, leaves out what is hidden. It works in the band's memory.
    void sift(const DrawList& list, std::span<Stretch> used, int index, const Band& band) const {
        std::size_t here = 0;
        for (const Stretch& stretch : used) here += stretch.bins[index].entries().size();
        if (cut.height > Cover::tallest ||
            opaque_area * static_cast<float>(here) <=
                static_cast<float>(crowded_depth * area.right * cut.height) *
                    static_cast<float>(entries))
            return;
        fill_pixels(band.pixels, stride, 0);
        for (std::size_t left = used.size(); left > 0; --left) {
            Bin& bin = used[left - 1].bins[index];
            bin.first += sift_hidden(list, bin.entries(), {band.pixels, band.top});
        }
    }

    /// If a bin begins by clearing all of `box`, takes that out and returns the colour.
    static std::optional<Pixel> take_clearing(const DrawList& list, Bin& bin, PixelBox box) {
        if (bin.entries().empty()) return {};
        const BandEntry entry = *bin.first;
        const Shape& shape = list.shapes()[entry.shape];
        const Brush& brush = list.brush(shape);
        if (entry.box() != box || brush.kind != ShapeKind::box || !is_opaque(shape, brush) ||
            !shape.fills(box))
            return {};
        ++bin.first;
        return shape.color;
    }

    void draw(const DrawList& list, const Part& part, std::span<Stretch> used, int index,
              int worker, PixelView target) {
        const Band band{scratch.get() + worker * band_size, stride, index * cut.height, 0,
                        part.ground == opaque_black ? opaque_black : 0};
        const int bottom = min(band.top + cut.height, area.bottom);
        const PixelBox all{0, band.top, area.right, bottom};
        const PixelBox bare = intersection(part.bare, all);
        const auto under = [&](int y) { return part.under.pixels + y * part.under.stride; };
        const auto put_out = [&](const Pixel* row, int y) {
            copy_row(row, area.right, target.pixels + y * target.stride, band.ground,
                     target.red_first);
        };
        if (part.under.pixels != nullptr && bare.empty() && used.size() == 1 &&
            used[0].bins[index].entries().empty()) {
            for (int y = band.top; part.under.pixels != target.pixels && y < bottom; ++y)
                put_out(under(y), y);
            return;
        }
        sift(list, used, index, band);
        const std::optional<Pixel> clearing = take_clearing(list, used[0].bins[index], all);
        const bool on_picture = part.under.pixels != nullptr && !clearing;
        if (!on_picture || !bare.empty())
            fill_pixels(band.pixels, (bottom - band.top) * stride, clearing.value_or(part.ground));
        for (int y = band.top; on_picture && y < bottom; ++y) {
            const bool gap = !bare.empty() && y >= bare.top && y < bare.bottom;
            std::copy(under(y), under(y) + (gap ? bare.left : area.right), band.at(0, y));
            if (gap)
                std::copy(under(y) + bare.right, under(y) + area.right, band.at(bare.right, y));
        }
        for (const Stretch& stretch : used) draw_band(list, stretch.bins[index].entries(), band);
        for (int y = band.top; y < bottom; ++y) put_out(band.at(0, y), y);
    }

    Workers workers;
    std::vector<Stretch> stretches;
    hwy::AlignedFreeUniquePtr<Pixel[]> scratch; // a band for each worker
    std::size_t scratch_size = 0;
    PixelBox area;
    std::ptrdiff_t stride = 0;
    std::ptrdiff_t band_size = 0; ///< in `scratch`
    Cut cut{lowest_band};
    int bands = 0;
    float opaque_area = 0;
    std::size_t entries = 0; ///< in all bins
};

Rasteriser::Rasteriser(int threads)
    : state_(std::make_unique<State>(threads > 0 ? threads : min(core_count(), most_threads))) {}

Rasteriser::Rasteriser(Rasteriser&&) noexcept = default;
Rasteriser& Rasteriser::operator=(Rasteriser&&) noexcept = default;
Rasteriser::~Rasteriser() = default;

Workers& Rasteriser::workers() { return state_->workers; }

void Rasteriser::draw(const DrawList& list, PixelView target) {
    if (target.width <= 0 || target.height <= 0) return;
    if (Compositor* compositor = list.compositor()) return compositor->draw(list, *this, target);
    draw(list, {.last = list.shapes().size()}, target);
}

void Rasteriser::draw(const DrawList& list, const Part& part, PixelView target) {
    State& state = *state_;
    const std::size_t shapes = part.last - part.first;
    const std::span<const Shape> drawn = list.shapes().subspan(part.first, shapes);
    state.lay_out(drawn, list.brushes().data(), target);

    // Waking a thread costs about as much as a small frame.
    const bool shared =
        shapes > 2000 || std::int64_t{target.width} * (target.height - part.top) > 500'000;
    const int stretches = shapes > 4000 ? state.workers.count() : 1;
    const auto sort = [&](int stretch, int) {
        state.sort_into_bands(list, part.first + shapes * stretch / stretches,
                              part.first + shapes * (stretch + 1) / stretches,
                              state.stretches[stretch]);
    };
    state.workers.run(stretches, shared, sort, true);
    const std::span used = std::span{state.stretches}.first(stretches);
    state.entries = 0;
    for (const State::Stretch& stretch : used) {
        for (int band = 0; band < state.bands; ++band)
            state.entries += stretch.bins[band].entries().size();
    }
    const int skipped = state.cut.band_of(part.top);
    state.workers.run(state.bands - skipped, shared, [&](int band, int worker) {
        state.draw(list, part, used, skipped + band, worker, target);
    });
}

} // namespace tama

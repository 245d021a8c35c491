// The filters on the CPU. Highway compiles this file once for each instruction set.
#include "base/simd_targets.hpp"
#include "graphics/layers/filter.hpp"

#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graphics/layers/kernels.cpp"
#include <hwy/foreach_target.h>

#include "graphics/raster/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {
namespace {

/// Stores as many of the pixels from (x, y) on as the row has.
TAMA_INLINE void write(const FilterRows& rows, int x, int y, Pixels pixels) {
    Pixel* first = rows.result + std::ptrdiff_t{y} * rows.width + x;
    if (x + lanes <= rows.width) return hn::StoreU(pixels, pixel_tag, first);
    HWY_ALIGN Pixel last[lanes];
    hn::Store(pixels, pixel_tag, last);
    std::memcpy(first, last, (rows.width - x) * sizeof(Pixel));
}

/// Stores `pixels(x, y)` for each vector of the rows.
template <class Make>
TAMA_INLINE void fill(const FilterRows& rows, Make pixels) {
    for (int y = rows.top; y < rows.bottom; ++y) {
        for (int x = 0; x < rows.width; x += lanes) write(rows, x, y, pixels(x, y));
    }
}

TAMA_INLINE Ints within(Ints values, int last) {
    return hn::Min(hn::Max(values, ints(0)), ints(last));
}

/// The source's pixels from (x, y) on.
TAMA_INLINE Pixels read(const FilterRows& rows, int x, int y) {
    const Pixel* row = rows.source + clamp(y, 0, rows.source_size.y - 1) * rows.source_stride;
    if (x >= 0 && x + lanes <= rows.source_size.x) return hn::LoadU(pixel_tag, row + x);
    return hn::GatherIndex(pixel_tag, row, within(counting_from(x), rows.source_size.x - 1));
}

TAMA_INLINE Halves fraction(float share) {
    return hn::Set(half_tag, static_cast<std::int16_t>(min(share * 32768 + 0.5F, 32767)));
}

template <int bits>
TAMA_INLINE Channels shifted(Channels channels) {
    return {hn::ShiftLeft<bits>(channels.blue_red), hn::ShiftLeft<bits>(channels.green_alpha)};
}

TAMA_KERNEL void halve_kernel(const FilterRows& job) {
    const FilterRows rows = job; // which the stores cannot alias
    const auto least = hn::BitCast(
        byte_tag,
        hn::Set(pixel_tag, 0x010101 * static_cast<Pixel>(std::lround(rows.numbers[0] * 255))));
    const Halves factor = fraction(rows.numbers[1] / 64);
    const auto excess = [&](Pixels pixels) TAMA_INLINE_LAMBDA {
        return split(
            hn::BitCast(pixel_tag, hn::SaturatedSub(hn::BitCast(byte_tag, pixels), least)));
    };
    const auto pairs = [&](int x, int y) TAMA_INLINE_LAMBDA {
        const Pixels left = read(rows, x, y);
        const Pixels right = read(rows, x + lanes, y);
        return excess(hn::ConcatEven(pixel_tag, right, left)) +
               excess(hn::ConcatOdd(pixel_tag, right, left));
    };
    fill(rows, [&](int x, int y) TAMA_INLINE_LAMBDA {
        const Channels sum = pairs(2 * x, 2 * y) + pairs(2 * x, 2 * y + 1);
        return joined(saturated(scaled(shifted<4>(sum), factor)));
    });
}

TAMA_KERNEL void blur_kernel(const FilterRows& job) {
    const FilterRows rows = job;
    Halves weights[farthest_blur_tap + 1];
    for (int tap = 0; tap <= farthest_blur_tap; ++tap) weights[tap] = fraction(rows.numbers[tap]);
    const Vec2i step = Vec2{rows.numbers[8], rows.numbers[9]}.as<int>();
    const auto taps = static_cast<int>(rows.numbers[10]);
    const Halves factor = fraction(rows.numbers[11] / 64);
    fill(rows, [&](int x, int y) TAMA_INLINE_LAMBDA {
        Channels sum = scaled(shifted<6>(split(read(rows, x, y))), weights[0]);
        for (int tap = 1; tap <= taps; ++tap) {
            const Channels both = split(read(rows, x - step.x * tap, y - step.y * tap)) +
                                  split(read(rows, x + step.x * tap, y + step.y * tap));
            sum = sum + scaled(shifted<6>(both), weights[tap]);
        }
        return joined(saturated(scaled(sum, factor)));
    });
}

template <int shift>
TAMA_INLINE Floats channel(Pixels pixels) {
    return hn::ConvertTo(float_tag,
                         hn::And(hn::BitCast(int_tag, hn::ShiftRight<shift>(pixels)), ints(255)));
}

TAMA_KERNEL void recolor_kernel(const FilterRows& job) {
    const FilterRows rows = job;
    fill(rows, [&](int x, int y) TAMA_INLINE_LAMBDA {
        const Pixels old = read(rows, x, y);
        const auto sum = [&](int first) TAMA_INLINE_LAMBDA {
            const Floats level = channel<16>(old) * floats(rows.numbers[first]) +
                                 channel<8>(old) * floats(rows.numbers[first + 1]) +
                                 channel<0>(old) * floats(rows.numbers[first + 2]) +
                                 channel<24>(old) * floats(rows.numbers[first + 3]);
            return hn::And(hn::BitCast(pixel_tag, clamped(level, floats(255)) + floats(1 << 23)),
                           hn::Set(pixel_tag, 255));
        };
        return hn::Or(hn::Or(hn::And(old, hn::Set(pixel_tag, 0xff000000)), sum(8)),
                      hn::Or(hn::ShiftLeft<16>(sum(0)), hn::ShiftLeft<8>(sum(4))));
    });
}

/// The upper left of the four pixels round each spot, and how far it is toward the others.
struct Corners {
    Ints index;
    Halves across;
    Halves down;
};

/// For spots in the source, whose pixels' centres are at halves.
TAMA_INLINE Corners corners_of(const FilterRows& rows, Floats x, Floats y) {
    const auto locate = [](Floats at, int size, Halves& weight) TAMA_INLINE_LAMBDA {
        const auto last = static_cast<float>(size - 1);
        at = clamped(at - floats(0.5F), floats(last));
        const Floats whole = hn::Min(hn::Floor(at), floats(max(last - 1, 0)));
        weight = in_both_halves((at - whole) * floats(whole_fraction));
        return rounded(whole);
    };
    Corners corners;
    corners.index =
        locate(y, rows.source_size.y, corners.down) * ints(static_cast<int>(rows.source_stride)) +
        locate(x, rows.source_size.x, corners.across);
    return corners;
}

TAMA_INLINE Channels between(const FilterRows& rows, const Corners& corners) {
    const Vec2i last = rows.source_size - Vec2i{1, 1};
    const Ints index = corners.index;
    const auto of_four = [&](auto from) TAMA_INLINE_LAMBDA {
        const Pixel* upper = rows.source;
        const Pixel* lower = upper + (last.y > 0 ? rows.source_stride : 0);
        const int next = min(last.x, 1);
        return mixed(mixed(split(from(upper)), split(from(upper + next)), corners.across),
                     mixed(split(from(lower)), split(from(lower + next)), corners.across),
                     corners.down);
    };
    // Neighbours mostly stay neighbours, in one run or two, and loading those is several times
    // faster than gathering.
    const Ints starts = index - counting_from(0);
    const int first = hn::GetLane(starts);
    const int second = hn::GetLane(hn::Reverse(int_tag, starts));
    const auto in_first = starts == ints(first);
    if (second >= 0 && hn::AllTrue(int_tag, hn::Or(in_first, starts == ints(second)))) {
        __builtin_prefetch(rows.source +
                           min(first + 2 * rows.source_stride, last.y * rows.source_stride));
        return of_four([&](const Pixel* pixels) TAMA_INLINE_LAMBDA {
            return hn::IfThenElse(hn::RebindMask(pixel_tag, in_first),
                                  hn::LoadU(pixel_tag, pixels + first),
                                  hn::LoadU(pixel_tag, pixels + second));
        });
    }
    return of_four([&](const Pixel* pixels)
                       TAMA_INLINE_LAMBDA { return hn::GatherIndex(pixel_tag, pixels, index); });
}

/// A warp works on so many vectors at once, with a loop for each step. All steps in one loop would
/// make a chain so long that the processor could not overlap it with the next.
constexpr int batch = 32;

TAMA_INLINE int vectors_in_batch(const FilterRows& rows, int x) {
    return min(batch, (rows.width - x + lanes - 1) / lanes);
}

/// From -1 up to 1 and back to -1, once for each whole number.
TAMA_INLINE Floats sawtooth(Floats turns) {
    return floats(2) * (turns - hn::Floor(turns)) - floats(1);
}

TAMA_KERNEL void crt_kernel(const FilterRows& job) {
    const FilterRows rows = job;
    const Vec2 middle = rows.source_size.as<float>() / 2;
    const Floats one = floats(1);
    const Floats curve = floats(rows.numbers[0]);
    struct {
        Floats across;
        Floats squared; // as a share of the way to the edge
        Floats stretch;
    } columns[batch];
    Corners corners[batch];
    Floats insides[batch];
    Floats gaps[batch];
    Channels lights[batch];
    for (int x = 0; x < rows.width; x += batch * lanes) {
        const int count = vectors_in_batch(rows, x);
        for (int each = 0; each < count; ++each) {
            const Floats across = centers(counting_from(x + each * lanes), middle.x);
            const Floats squared = across * across * floats(1 / (middle.x * middle.x));
            columns[each] = {across, squared, one + curve * squared};
        }
        for (int y = rows.top; y < rows.bottom; ++y) {
            const Floats down = floats(center(y, middle.y));
            const Floats squared = down * down * floats(1 / (middle.y * middle.y));
            const Floats stretch = one + curve * squared;
            for (int each = 0; each < count; ++each) {
                corners[each] = corners_of(rows, columns[each].across * stretch + floats(middle.x),
                                           down * columns[each].stretch + floats(middle.y));
            }
            for (int each = 0; each < count; ++each) {
                const Floats bent_x = columns[each].across * stretch;
                const Floats bent_y = down * columns[each].stretch;
                insides[each] = clamped(floats(middle.x + 0.5F) - hn::Abs(bent_x), one) *
                                clamped(floats(middle.y + 0.5F) - hn::Abs(bent_y), one) *
                                floats(whole_fraction);
                gaps[each] = sawtooth((bent_y + floats(middle.y)) * floats(rows.numbers[2]));
            }
            for (int each = 0; each < count; ++each) {
                const Floats corner = (columns[each].squared + squared) * floats(0.5F);
                const Halves light = in_both_halves(
                    insides[each] * (one - floats(rows.numbers[1]) * gaps[each] * gaps[each]) *
                    (one - floats(rows.numbers[3]) * corner * corner));
                lights[each] = {light, hn::OddEven(in_both_halves(insides[each]), light)};
            }
            for (int each = 0; each < count; ++each) {
                write(rows, x + each * lanes, y,
                      joined(scaled(between(rows, corners[each]), lights[each])));
            }
        }
    }
}

TAMA_KERNEL void ripple_kernel(const FilterRows& job) {
    const FilterRows rows = job;
    const Floats one = floats(1);
    const float height = rows.numbers[5];
    for (int y = rows.top; y < rows.bottom; ++y) {
        if ((abs(center(y, rows.numbers[1])) - rows.numbers[2]) * rows.numbers[3] > 1) {
            for (int x = 0; x < rows.width; x += lanes) write(rows, x, y, read(rows, x, y));
            continue;
        }
        const Floats down = floats(center(y, rows.numbers[1]));
        for (int x = 0; x < rows.width; x += batch * lanes) {
            const int count = vectors_in_batch(rows, x);
            Floats pushes[batch];
            Corners corners[batch];
            for (int each = 0; each < count; ++each) {
                const Floats across = centers(counting_from(x + each * lanes), rows.numbers[0]);
                const Floats from_center = hn::Sqrt(across * across + down * down);
                const Floats past = from_center - floats(rows.numbers[2]);
                const Floats edge = past * floats(rows.numbers[3]);
                const Floats ring = hn::Max(one - edge * edge, floats(0));
                const Floats turn = sawtooth(past * floats(rows.numbers[4]));
                pushes[each] = floats(4 * height) * turn * (hn::Abs(turn) - one) * ring * ring /
                               hn::Max(from_center, floats(2 * abs(height)));
            }
            for (int each = 0; each < count; ++each) {
                const Ints columns = counting_from(x + each * lanes);
                corners[each] = corners_of(
                    rows, centers(columns, 0) + centers(columns, rows.numbers[0]) * pushes[each],
                    floats(center(y, 0)) + down * pushes[each]);
            }
            for (int each = 0; each < count; ++each)
                write(rows, x + each * lanes, y, joined(between(rows, corners[each])));
        }
    }
}

} // namespace
} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama {

HWY_EXPORT(halve_kernel);
HWY_EXPORT(blur_kernel);
HWY_EXPORT(recolor_kernel);
HWY_EXPORT(crt_kernel);
HWY_EXPORT(ripple_kernel);

void halve_rows(const FilterRows& rows) { HWY_DYNAMIC_DISPATCH(halve_kernel)(rows); }
void blur_rows(const FilterRows& rows) { HWY_DYNAMIC_DISPATCH(blur_kernel)(rows); }
void recolor_rows(const FilterRows& rows) { HWY_DYNAMIC_DISPATCH(recolor_kernel)(rows); }
void crt_rows(const FilterRows& rows) { HWY_DYNAMIC_DISPATCH(crt_kernel)(rows); }
void ripple_rows(const FilterRows& rows) { HWY_DYNAMIC_DISPATCH(ripple_kernel)(rows); }

} // namespace tama
#endif

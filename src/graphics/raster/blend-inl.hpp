// Arithmetic on a vector of pixels. It is all in integers, so every target gives the same result.
#if defined(TAMA_RASTER_BLEND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMA_RASTER_BLEND_INL
#undef TAMA_RASTER_BLEND_INL
#else
#define TAMA_RASTER_BLEND_INL
#endif

#include "graphics/raster/band.hpp"

#include <hwy/highway.h>

#include <array>

// A call would make a loop over vectors spill its registers. Emulated vectors have none to spill,
// and inlining their loops over lanes would take longer to compile than all other targets together.
// A kernel calls only kernels: going from AVX to a helper built for SSE can cost 100 ns.
#undef TAMA_KERNEL
#undef TAMA_INLINE
#undef TAMA_INLINE_LAMBDA
#if HWY_TARGET == HWY_EMU128
#define TAMA_KERNEL HWY_NOINLINE
#define TAMA_INLINE inline
#define TAMA_INLINE_LAMBDA
#else
#define TAMA_KERNEL HWY_NOINLINE HWY_FLATTEN
#define TAMA_INLINE HWY_INLINE
#define TAMA_INLINE_LAMBDA HWY_ATTR __attribute__((always_inline))
#endif

HWY_BEFORE_NAMESPACE();
namespace tama::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<Pixel, Band::padding> pixel_tag;
constexpr hn::Rebind<std::int32_t, decltype(pixel_tag)> int_tag;
constexpr hn::Rebind<float, decltype(pixel_tag)> float_tag;
constexpr hn::Repartition<std::int16_t, decltype(pixel_tag)> half_tag;
constexpr hn::Repartition<std::uint16_t, decltype(pixel_tag)> unsigned_half_tag;
constexpr hn::Repartition<std::uint8_t, decltype(pixel_tag)> byte_tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(pixel_tag));

using Pixels = hn::Vec<decltype(pixel_tag)>;
using Ints = hn::Vec<decltype(int_tag)>;
using Floats = hn::Vec<decltype(float_tag)>;

/// Two 16-bit numbers for each pixel: channels from 0 to 255, or fractions of `whole_fraction`.
using Halves = hn::Vec<decltype(half_tag)>;

constexpr int whole_fraction = 32767;

/// Pixels with room to multiply.
struct Channels {
    Halves blue_red;
    Halves green_alpha;
};

/// A band's shapes lie far apart in the list, so each is asked for this many entries early.
constexpr std::size_t look_ahead = 12;

/// A shape may lie across two cache lines.
TAMA_INLINE void prefetch(const Shape& shape) {
    __builtin_prefetch(&shape.center);
    __builtin_prefetch(&shape.brush);
}

/// Asks for what later entries need. Clips and figures each have brushes of their own.
TAMA_INLINE void prefetch(const Shape* shapes, const Brush* brushes,
                          std::span<const BandEntry> entries, std::size_t index) {
    if (index + look_ahead >= entries.size()) return;
    prefetch(shapes[entries[index + look_ahead].shape]);
    const Brush& brush = brushes[shapes[entries[index + look_ahead / 3].shape].brush];
    __builtin_prefetch(&brush.kind);
    __builtin_prefetch(&brush.figure);
}

TAMA_INLINE Floats floats(float value) { return hn::Set(float_tag, value); }
TAMA_INLINE Ints ints(int value) { return hn::Set(int_tag, value); }
TAMA_INLINE Ints counting_from(int first) {
    // Highway's `Iota` fills its vector lane by lane on every call.
    alignas(64) static constexpr std::int32_t steps[Band::padding]{0, 1, 2,  3,  4,  5,  6,  7,
                                                                   8, 9, 10, 11, 12, 13, 14, 15};
    return hn::Load(int_tag, steps) + ints(first);
}

/// For pixels that are used more than once. GCC would load them anew for each use, and loads that
/// cross cache lines then take twice as long as all of a blend's arithmetic.
TAMA_INLINE Pixels pixels_at(const Pixel* first) {
    Pixels pixels = hn::LoadU(pixel_tag, first);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2 && !HWY_COMPILER_CLANG
    asm("" : "+v"(pixels.raw));
#endif
    return pixels;
}

using Lanes = hn::Mask<decltype(int_tag)>;

TAMA_INLINE std::uint32_t bits_of(Lanes inside) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(int_tag, inside, bits.data());
    return bits[0] | (lanes > 8 ? bits[1] << 8 : 0);
}

TAMA_INLINE Floats whole_where(Lanes inside) {
    return hn::IfThenElseZero(hn::RebindMask(float_tag, inside), floats(whole_fraction));
}

/// The nearest whole numbers, up to 2^22 either way. It is faster than `ConvertTo`, which mends
/// overflows. Values up to twice as far out still keep their order.
TAMA_INLINE Ints rounded(Floats values) {
    const Floats shift = floats(3 << 22);
    return hn::BitCast(int_tag, values + shift) - hn::BitCast(int_tag, shift);
}

/// The centres of a row or column of pixels, measured from `origin`.
TAMA_INLINE Floats centers(Ints pixels, float origin) {
    return hn::ConvertTo(float_tag, pixels) + floats(0.5F - origin);
}

TAMA_INLINE float center(int pixel, float origin) {
    return static_cast<float>(pixel) + (0.5F - origin);
}

/// `pixels` in the columns before `end`, and clear from there on.
TAMA_INLINE Pixels before(int end, Ints columns, Pixels pixels) {
    return hn::IfThenElseZero(hn::RebindMask(pixel_tag, columns < ints(end)), pixels);
}

TAMA_INLINE Floats clamped(Floats value, Floats high) {
    return hn::Min(hn::Max(value, hn::Zero(float_tag)), high);
}

TAMA_INLINE Channels split(Pixels pixels) {
    return {hn::BitCast(half_tag, hn::And(pixels, hn::Set(pixel_tag, 0x00ff00ff))),
            hn::BitCast(half_tag, hn::ShiftRight<8>(hn::BitCast(unsigned_half_tag, pixels)))};
}

TAMA_INLINE Pixels joined(Channels channels) {
    return hn::BitCast(pixel_tag,
                       hn::Or(channels.blue_red, hn::ShiftLeft<8>(channels.green_alpha)));
}

/// Rearranges the four bytes of each pixel; `order` names the source of each.
template <Pixel order, class Vector>
TAMA_INLINE Halves shuffled(Vector vector) {
    alignas(16) static constexpr Pixel table[]{order, order + 0x04040404, order + 0x08080808,
                                               order + 0x0c0c0c0c};
    return hn::BitCast(
        half_tag, hn::TableLookupBytes(hn::BitCast(byte_tag, vector),
                                       hn::BitCast(byte_tag, hn::LoadDup128(pixel_tag, table))));
}

/// `fraction` is from 0 to `whole_fraction`.
TAMA_INLINE Halves in_both_halves(Ints fraction) { return shuffled<0x01000100>(fraction); }

TAMA_INLINE Halves in_both_halves(Floats fraction) {
    // Adding 2^23 leaves the rounded number in the low bits, in one instruction on every target.
    return shuffled<0x01000100>(fraction + floats(1 << 23));
}

/// Two numbers of 16 bits, rounded, in the halves of each lane.
TAMA_INLINE Halves in_halves(Floats low, Floats high) {
    const auto bits = [](Floats value) TAMA_INLINE_LAMBDA {
        return hn::BitCast(int_tag, value + floats(3 << 22));
    };
    return hn::BitCast(half_tag,
                       hn::Or(hn::And(bits(low), ints(0xffff)), hn::ShiftLeft<16>(bits(high))));
}

/// From a byte repeated in each half, which is a fraction of 65535.
TAMA_INLINE Halves as_fraction(Halves repeated) {
    return hn::BitCast(half_tag, hn::ShiftRight<1>(hn::BitCast(unsigned_half_tag, repeated)));
}

TAMA_INLINE Halves opacity(Pixels pixels) { return as_fraction(shuffled<0x03030303>(pixels)); }

/// A colour as the fractions by which it multiplies.
TAMA_INLINE Channels as_tint(Pixels color) {
    return {as_fraction(shuffled<0x02020000>(color)), as_fraction(shuffled<0x03030101>(color))};
}

TAMA_INLINE Channels operator+(Channels a, Channels b) {
    return {a.blue_red + b.blue_red, a.green_alpha + b.green_alpha};
}

TAMA_INLINE Channels operator-(Channels a, Channels b) {
    return {a.blue_red - b.blue_red, a.green_alpha - b.green_alpha};
}

TAMA_INLINE Channels scaled(Channels channels, Channels fractions) {
    return {hn::MulFixedPoint15(channels.blue_red, fractions.blue_red),
            hn::MulFixedPoint15(channels.green_alpha, fractions.green_alpha)};
}

TAMA_INLINE Channels scaled(Channels channels, Halves fraction) {
    return scaled(channels, Channels{fraction, fraction});
}

TAMA_INLINE Channels mixed(Channels from, Channels to, Halves fraction) {
    return from + scaled(to - from, fraction);
}

/// Added light can pass 255.
TAMA_INLINE Channels saturated(Channels channels) {
    const Halves most = hn::Set(half_tag, 255);
    return {hn::Min(channels.blue_red, most), hn::Min(channels.green_alpha, most)};
}

TAMA_INLINE Pixels plus(Pixels a, Pixels b) {
    return hn::BitCast(pixel_tag,
                       hn::SaturatedAdd(hn::BitCast(byte_tag, a), hn::BitCast(byte_tag, b)));
}

TAMA_INLINE void blend(Pixel* target, Pixels source) {
    const Pixels under = pixels_at(target);
    // No channel loses more than it has, so none borrows from the next.
    const Pixels kept = under - joined(scaled(split(under), opacity(source)));
    hn::StoreU(plus(source, kept), pixel_tag, target);
}

/// Covers the pixels, or if it is not `opaque` blends with them.
template <bool opaque>
TAMA_INLINE void lay(Pixel* target, Pixels source) {
    if constexpr (opaque) {
        hn::StoreU(source, pixel_tag, target);
    } else {
        blend(target, source);
    }
}

/// One colour, laid over pixels that it partly covers.
template <bool opaque>
struct Paint {
    TAMA_INLINE explicit Paint(Pixel pixel)
        : color(split(hn::Set(pixel_tag, pixel))), alpha(opacity(hn::Set(pixel_tag, pixel))),
          adds_light(max(max(pixel & 255, pixel >> 8 & 255), pixel >> 16 & 255) > pixel >> 24) {}

    TAMA_INLINE void operator()(Pixel* target, Halves coverage) const {
        const Pixels pixels = pixels_at(target);
        const Channels under = split(pixels);
        const Channels change = scaled(color - (opaque ? under : scaled(under, alpha)), coverage);
        if (!opaque && adds_light) [[unlikely]]
            return hn::StoreU(joined(saturated(under + change)), pixel_tag, target);
        // No channel leaves its range, so none carries into the next.
        const Halves sum =
            hn::BitCast(half_tag, pixels) + change.blue_red + hn::ShiftLeft<8>(change.green_alpha);
        hn::StoreU(hn::BitCast(pixel_tag, sum), pixel_tag, target);
    }

    Channels color;
    Halves alpha;
    bool adds_light;
};

} // namespace tama::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

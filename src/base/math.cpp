// Only + - * / and the exactly specified fmod are used, so every machine gets the same bits.
#include "base/angles.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace tama {
namespace {

constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

// Enough terms for a double up to 45°.
constexpr auto sine_terms = alternating(8, [](int i) { return factorial(2 * i + 1); });
constexpr auto cosine_terms = alternating(9, [](int i) { return factorial(2 * i); });

/// The compilers work on both of these at once.
using TwoDoubles [[gnu::vector_size(16)]] = double;

/// One series in each half.
[[gnu::always_inline]] inline TwoDoubles series(const SeriesTerms& first, const SeriesTerms& second,
                                                TwoDoubles x) {
    const TwoDoubles square = x * x;
    TwoDoubles sum{first.back(), second.back()};
#pragma GCC unroll 16
    for (std::size_t i = first.size() - 1; i > 0; --i)
        sum = sum * square + TwoDoubles{first[i - 1], second[i - 1]};
    return sum;
}

template <class Number>
Number wrapped(Number value, Number period) {
    if (value >= 0 && value < period) return value;
    Number rest = std::fmod(value, period);
    if (rest < 0) rest += period;
    return rest < period ? rest : 0;
}

} // namespace

double wrap(double value, double period) { return wrapped(value, period); }
float wrap(float value, float period) { return wrapped(value, period); }

SinCos sin_cos_degrees(double degrees) {
    if (!(std::abs(degrees) < 1e9)) degrees = wrap(degrees, 360.0);
    const auto quarter = static_cast<std::int32_t>(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    const double radians = (degrees - 90.0 * quarter) * (pi / 180);
    const TwoDoubles sums = series(sine_terms, cosine_terms, TwoDoubles{radians, radians});
    const double sin = radians * sums[0];
    const double cos = sums[1];
    // A table, as the quarter is unpredictable. `0 - x` keeps a zero positive.
    const std::array turned{sin, cos, 0 - sin, 0 - cos};
    return {turned[quarter & 3], turned[(quarter + 1) & 3]};
}

double atan2_degrees(double y, double x) {
    Arctangent<TwoDoubles> both{
        TwoDoubles{y, y}, TwoDoubles{x, x}, {}, {}}; // which takes no branches
    both.reduce();
    both.finish();
    return both.angle[0];
}

} // namespace tama

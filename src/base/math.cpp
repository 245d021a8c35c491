// Only + - * / and the exactly specified fmod are used, so every machine gets the same bits.
#include "base/angles.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace tama {
namespace {

using Terms = std::array<double, 9>;

/// The coefficients of an alternating series in x²: 1/divisor(0) - x²/divisor(1) + ...
constexpr Terms alternating(int count, double (*divisor)(int)) {
    Terms terms{};
    for (int i = 0; i < count; ++i) terms[i] = (i % 2 == 0 ? 1 : -1) / divisor(i);
    return terms;
}

constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

// Enough terms for a double: up to 45° for sine and cosine, and up to 7.5° for the arctangent.
constexpr auto sine_terms = alternating(8, [](int i) { return factorial(2 * i + 1); });
constexpr auto cosine_terms = alternating(9, [](int i) { return factorial(2 * i); });
constexpr auto arctangent_terms = alternating(9, [](int i) { return 2.0 * i + 1; });

/// The compilers work on both of these at once.
using TwoDoubles [[gnu::vector_size(16)]] = double;

/// One series in each half.
[[gnu::always_inline]] inline TwoDoubles series(const Terms& first, const Terms& second,
                                                TwoDoubles x) {
    const TwoDoubles square = x * x;
    TwoDoubles sum{first.back(), second.back()};
#pragma GCC unroll 16
    for (std::size_t i = first.size() - 1; i > 0; --i)
        sum = sum * square + TwoDoubles{first[i - 1], second[i - 1]};
    return sum;
}

/// `atan2_degrees` of two vectors, in two steps.
struct Arctangent {
    using Number = TwoDoubles;

    Number y, x;
    Number nearest; ///< multiple of 15°, measured from the nearer axis
    Number rest;    ///< the tangent of what is left

    static Number all(double value) { return Number{} + value; }
    static Number size(Number value) { return value > 0 ? value : 0 - value; }

    void reduce() {
        const Number across = size(x);
        const Number along = size(y);
        const Number slope = (along < across ? along : across) / (across < along ? along : across);
        const auto by_slope = [&](double at_15, double at_30, double at_45) {
            return slope > 0.4142 ? (slope > 0.7673 ? all(at_45) : all(at_30))
                                  : (slope > 0.1317 ? all(at_15) : all(0));
        };
        nearest = by_slope(15, 30, 45);
        const Number tangent = by_slope(0.2679491924311227, 0.5773502691896257, 1);
        rest = (slope - tangent) / (1 + slope * tangent);
    }

    Number degrees() const {
        const Number small =
            nearest + rest * series(arctangent_terms, arctangent_terms, rest) * (180 / pi);
        const Number acute = size(y) > size(x) ? 90 - small : small;
        const Number upper = x < 0 ? 180 - acute : acute;
        const Number angle = y < 0 ? (upper < 180 ? 0 - upper : upper) : upper;
        return rest < 1 ? angle : all(0); // not for a slope that is no number
    }
};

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
    Arctangent both{TwoDoubles{y, y}, TwoDoubles{x, x}, {}, {}}; // which takes no branches
    both.reduce();
    return both.degrees()[0];
}

void angles_of(std::span<const Vec2d> vectors, double* degrees) {
    // Step by step, as one angle's long chain of sums would leave the processor idle.
    std::array<Arctangent, 8> pairs;
    for (std::size_t first = 0; first < vectors.size(); first += 2 * pairs.size()) {
        const std::size_t last = min(vectors.size() - first, 2 * pairs.size()) - 1;
        for (std::size_t index = 0; index <= last; index += 2) {
            const Vec2d one = vectors[first + index];
            const Vec2d other = vectors[first + min(index + 1, last)];
            pairs[index / 2].y = TwoDoubles{one.y, other.y};
            pairs[index / 2].x = TwoDoubles{one.x, other.x};
            pairs[index / 2].reduce();
        }
        for (std::size_t index = 0; index <= last; index += 2) {
            const TwoDoubles both = pairs[index / 2].degrees();
            degrees[first + min(index + 1, last)] = both[1];
            degrees[first + index] = both[0];
        }
    }
}

} // namespace tama

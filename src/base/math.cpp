// Only + - * / and the exactly specified fmod are used, so every machine gets the same bits.
#include <tama/math.hpp>

#include <array>
#include <cmath>
#include <cstdint>

namespace tama {
namespace {

/// The coefficients of an alternating series in x²: 1/divisor(0) - x²/divisor(1) + ...
template <std::size_t Terms>
constexpr std::array<double, Terms> alternating(double (*divisor)(int)) {
    std::array<double, Terms> terms{};
    for (int i = 0; i < static_cast<int>(Terms); ++i) terms[i] = (i % 2 == 0 ? 1 : -1) / divisor(i);
    return terms;
}

constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

// Enough terms for a double: up to 45° for sine and cosine, and up to 7.5° for the arctangent.
constexpr auto sine_terms = alternating<8>([](int i) { return factorial(2 * i + 1); });
constexpr auto cosine_terms = alternating<9>([](int i) { return factorial(2 * i); });
constexpr auto arctangent_terms = alternating<9>([](int i) { return 2.0 * i + 1; });

template <std::size_t Terms>
double series(const std::array<double, Terms>& terms, double x) {
    const double square = x * x;
    double sum = terms[Terms - 1];
#pragma GCC unroll 16
    for (std::size_t i = Terms - 1; i > 0; --i) sum = sum * square + terms[i - 1];
    return sum;
}

/// In degrees, for a slope from 0 to 1. It measures from the nearest multiple of 15°.
double arctangent(double slope) {
    constexpr std::array tangents{0.0, 0.2679491924311227, 0.5773502691896257, 1.0};
    constexpr std::array borders{0.1317, 0.4142, 0.7673};
    std::size_t nearest = 0;
    for (const double border : borders) nearest += slope > border ? 1 : 0;
    const double rest = (slope - tangents[nearest]) / (1 + slope * tangents[nearest]);
    return 15.0 * static_cast<double>(nearest) + rest * series(arctangent_terms, rest) * (180 / pi);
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
    const double sin = radians * series(sine_terms, radians);
    const double cos = series(cosine_terms, radians);
    // A table, as the quarter is unpredictable. `0 - x` keeps a zero positive.
    const std::array turned{sin, cos, 0 - sin, 0 - cos};
    return {turned[quarter & 3], turned[(quarter + 1) & 3]};
}

double atan2_degrees(double y, double x) {
    const double across = std::abs(x);
    const double along = std::abs(y);
    const double slope = min(across, along) / max(across, along);
    if (std::isnan(slope)) return 0;
    double angle = along > across ? 90 - arctangent(slope) : arctangent(slope);
    if (x < 0) angle = 180 - angle;
    return y < 0 && angle < 180 ? 0 - angle : angle;
}

} // namespace tama

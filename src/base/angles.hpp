// The arctangent of `atan2_degrees`, for code that needs many at once with the same bits.
#pragma once

#include <tama/math.hpp>

#include <array>

namespace tama {

using SeriesTerms = std::array<double, 9>;

/// The coefficients of an alternating series in x²: 1/divisor(0) - x²/divisor(1) + ...
constexpr SeriesTerms alternating(int count, double (*divisor)(int)) {
    SeriesTerms terms{};
    for (int i = 0; i < count; ++i) terms[i] = (i % 2 == 0 ? 1 : -1) / divisor(i);
    return terms;
}

/// Enough for a double up to 7.5°.
inline constexpr SeriesTerms arctangent_terms = alternating(9, [](int i) { return 2.0 * i + 1; });

/// `atan2_degrees` of several vectors, in two steps. `Number` is a compiler's vector of doubles.
/// None is passed by value, so that it may be wider than the baseline processor's.
template <class Number>
struct Arctangent {
    Number y, x;
    Number angle; ///< the result; before that, the multiple of 15° from the nearer axis
    Number rest;  ///< the tangent of what is left

    [[gnu::always_inline]] void reduce() {
        const Number zero{};
        const Number across = x > 0 ? x : 0 - x;
        const Number along = y > 0 ? y : 0 - y;
        const Number slope = (along < across ? along : across) / (across < along ? along : across);
        angle = slope > 0.4142 ? (slope > 0.7673 ? zero + 45 : zero + 30)
                               : (slope > 0.1317 ? zero + 15 : zero);
        const Number tangent = slope > 0.4142
                                   ? (slope > 0.7673 ? zero + 1 : zero + 0.5773502691896257)
                                   : (slope > 0.1317 ? zero + 0.2679491924311227 : zero);
        rest = (slope - tangent) / (1 + slope * tangent);
    }

    [[gnu::always_inline]] void finish() {
        const Number zero{};
        const Number square = rest * rest;
        Number sum = zero + arctangent_terms.back();
#pragma GCC unroll 16
        for (std::size_t i = arctangent_terms.size() - 1; i > 0; --i)
            sum = sum * square + arctangent_terms[i - 1];
        const Number small = angle + rest * sum * (180 / pi);
        const Number acute = (y > 0 ? y : 0 - y) > (x > 0 ? x : 0 - x) ? 90 - small : small;
        const Number upper = x < 0 ? 180 - acute : acute;
        const Number whole = y < 0 ? (upper < 180 ? 0 - upper : upper) : upper;
        angle = rest < 1 ? whole : zero; // not for a slope that is no number
    }
};

} // namespace tama

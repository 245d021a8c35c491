// A shape's two axes in one register. Shapes that are put together number by number go through the
// stack, and reading them back stalls the CPU for longer than all the rest of a call takes.
#pragma once

#include "graphics/float_pair.hpp"
#include "graphics/fours.hpp"

namespace tama {

/// An angle, or a vector of them, as whole quarters and a rest of up to 45 degrees either way. It
/// is exact at each quarter, and else as near as floats get.
template <class Number>
struct Turn {
    static constexpr float most_degrees = 1e6F;

    [[gnu::always_inline]] static Turn of(Number degrees) {
        constexpr float rounder = 3 << 22;
        const Number quarters = degrees * (1.0F / 90) + rounder;
        const Number x = (degrees - (quarters - rounder) * 90) * static_cast<float>(pi / 180);
        const Number square = x * x;
        const auto series = [&](float a, float b, float c, float d) {
            return 1 - square * (1 / a - square * (1 / b) +
                                 square * square * (1 / c - square * (1 / d)));
        };
        return {quarters, series(2, 24, 720, 40320), x * series(6, 120, 5040, 362880)};
    }

    Number quarters; ///< in its lowest two bits
    Number cosine;
    Number sine;
};

struct Axes {
    static FourFloats joined(FloatPair first, FloatPair second) {
        return __builtin_shufflevector(first, second, 0, 1, 2, 3);
    }
    static FloatPair first(FourFloats four) { return __builtin_shufflevector(four, four, 0, 1); }
    static FloatPair second(FourFloats four) { return __builtin_shufflevector(four, four, 2, 3); }

    static Axes upright(FloatPair lengths) {
        return {std::bit_cast<FourFloats>(std::bit_cast<FourInts>(joined(lengths, lengths)) &
                                          FourInts{-1, 0, 0, -1})};
    }

    /// Of length 1, turned clockwise.
    static Axes turned(Turn<float> turn) {
        static constexpr FourFloats quarters[]{
            {1, 0, 0, 1}, {0, 1, -1, 0}, {-1, 0, 0, -1}, {0, -1, 1, 0}, {1, 0, 0, 1}};
        const FourFloats* nearest = quarters + std::bit_cast<std::uint32_t>(turn.quarters) % 4;
        return {nearest[0] * turn.cosine + nearest[1] * turn.sine};
    }

    [[gnu::always_inline]] static Axes turned(float degrees) {
        if (!(__builtin_fabsf(degrees) < Turn<float>::most_degrees)) [[unlikely]]
            degrees = wrap(degrees, 360.0F);
        return turned(Turn<float>::of(degrees));
    }

    Axes scaled(FloatPair by) const { return {both * __builtin_shufflevector(by, by, 0, 0, 1, 1)}; }

    /// What they become if they are measured along those of `frame`.
    Axes in(Axes frame) const {
        return {joined(frame.x(), frame.x()) * __builtin_shufflevector(both, both, 0, 0, 2, 2) +
                joined(frame.y(), frame.y()) * __builtin_shufflevector(both, both, 1, 1, 3, 3)};
    }

    FloatPair x() const { return first(both); }
    FloatPair y() const { return second(both); }

    /// Half the size of the upright box around the shape.
    FloatPair extent() const {
        const FourFloats sizes = magnitudes(both);
        return first(sizes) + second(sizes);
    }

    /// Whether they are upright, or turned by a quarter.
    bool on_grid() const {
        const FourInts zero = both == 0;
        const FourInts opposite = zero & __builtin_shufflevector(zero, zero, 3, 2, 1, 0);
        return std::bit_cast<std::int64_t>(__builtin_shufflevector(opposite, opposite, 0, 1)) != 0;
    }

    FourFloats both;
};

} // namespace tama

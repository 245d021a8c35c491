// Vectors, rectangles and angles that give the same bits on every compiler and CPU.
// Angles are in degrees and turn clockwise on screen; a heading of 0 is up and 90 is right.
#pragma once

#include <cstdint>
#include <type_traits>

namespace tama {

inline constexpr double pi = 3.14159265358979323846;

/// Updates in one second of play.
inline constexpr int ticks_per_second = 60;

namespace detail {

/// The type in which two values are compared: the first one's, unless that would cut the second.
template <class First, class Second>
constexpr auto holding() {
    if constexpr (!std::is_integral_v<First> || !std::is_arithmetic_v<Second>) {
        return std::type_identity<First>{};
    } else if constexpr (std::is_signed_v<First> &&
                         std::is_unsigned_v<std::common_type_t<First, Second>>) {
        return std::type_identity<std::int64_t>{};
    } else {
        return std::common_type<First, Second>{};
    }
}

template <class First, class Second>
using Holding = typename decltype(holding<First, Second>())::type;

/// `value` as a `Number`. In an unsigned one, a negative value is 0 and not a huge number.
template <class Number, class Value>
constexpr Number held_as(Value value) {
    if constexpr (std::is_unsigned_v<Number> && std::is_signed_v<Value>) {
        return value < 0 ? 0 : static_cast<Number>(value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return static_cast<Number>(value);
    } else {
        return value;
    }
}

/// The type of a fraction of a `Number`.
template <class Number>
using Fractional = std::common_type_t<Number, float>;

template <class Scale, class Number>
concept FractionFor = std::is_floating_point_v<Scale> && std::is_integral_v<Number>;

} // namespace detail

// Numbers of different types may be mixed: `max(0, 0.5F)` is 0.5.
template <class Number, class Other = Number>
[[nodiscard]] constexpr auto min(Number a, Other b) -> detail::Holding<Number, Other> {
    const auto first = detail::held_as<detail::Holding<Number, Other>>(a);
    const auto second = detail::held_as<detail::Holding<Number, Other>>(b);
    return second < first ? second : first;
}

template <class Number, class Other = Number>
[[nodiscard]] constexpr auto max(Number a, Other b) -> detail::Holding<Number, Other> {
    const auto first = detail::held_as<detail::Holding<Number, Other>>(a);
    const auto second = detail::held_as<detail::Holding<Number, Other>>(b);
    return first < second ? second : first;
}

template <class Number, class Low = Number, class High = Number>
[[nodiscard]] constexpr auto clamp(Number value, Low low, High high) {
    return tama::min(tama::max(value, low), high);
}

template <class Number>
[[nodiscard]] constexpr Number abs(Number value) {
    return value < 0 ? -value : value;
}

/// -1, 0 or 1.
template <class Number>
constexpr Number sign(Number value) {
    return static_cast<Number>((value > 0) - (value < 0));
}

/// The value a `fraction` (0 to 1) of the way from `from` to `to`.
template <class Value, class Fraction, class To = Value>
[[nodiscard]] constexpr auto lerp(Value from, To to, Fraction fraction) {
    if constexpr (std::is_arithmetic_v<Value>) {
        using Real = detail::Holding<detail::Holding<Value, To>, Fraction>;
        const auto start = static_cast<Real>(from);
        return static_cast<Real>(start + (static_cast<Real>(to) - start) * fraction);
    } else {
        const auto way = (to - from) * fraction;
        if constexpr (requires { from.template as<decltype(way.x)>(); }) {
            return from.template as<decltype(way.x)>() + way; // a part of a `Vec2i` is a `Vec2`
        } else {
            return static_cast<Value>(from + way);
        }
    }
}

// IEEE 754 fixes these two exactly. The built-ins spare every game the cost of <cmath>.
inline float sqrt(float value) { return __builtin_sqrtf(value); }
inline double sqrt(double value) { return __builtin_sqrt(value); }
inline float floor(float value) { return __builtin_floorf(value); }
inline double floor(double value) { return __builtin_floor(value); }

/// `value` brought into [0, `period`), as on a field whose edges join.
[[nodiscard]] double wrap(double value, double period);
[[nodiscard]] float wrap(float value, float period);

template <class Whole, class Period>
    requires std::is_integral_v<Whole> && std::is_integral_v<Period>
[[nodiscard]] constexpr auto wrap(Whole value, Period period) -> detail::Holding<Whole, Period> {
    using Result = detail::Holding<Whole, Period>;
    if (period <= 0) return 0;
    const auto length = static_cast<Result>(period);
    const Result rest = static_cast<Result>(value) % length;
    if constexpr (std::is_signed_v<Result>) return rest < 0 ? rest + length : rest;
    return rest;
}

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Sine and cosine of an angle in degrees, exact at the quarter turns. The C library's differ
/// between machines, so `update` uses these. An angle that is not finite counts as 0.
SinCos sin_cos_degrees(double degrees);

template <class Number>
auto sin_degrees(Number degrees) {
    return static_cast<detail::Fractional<Number>>(sin_cos_degrees(degrees).sin);
}

template <class Number>
auto cos_degrees(Number degrees) {
    return static_cast<detail::Fractional<Number>>(sin_cos_degrees(degrees).cos);
}

/// The angle of (x, y) from the x axis, in (-180, 180]; 0 at the origin.
double atan2_degrees(double y, double x);

template <class Number>
struct Vector {
    using Real = detail::Fractional<Number>; ///< of lengths and angles

    Number x = 0;
    Number y = 0;

    friend constexpr bool operator==(Vector, Vector) = default;
    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator-(Vector a) { return {-a.x, -a.y}; }
    friend constexpr Vector operator*(Vector a, Number k) { return {a.x * k, a.y * k}; }
    friend constexpr Vector operator*(Number k, Vector a) { return a * k; }
    friend constexpr Vector operator/(Vector a, Number k) { return {a.x / k, a.y / k}; }
    constexpr Vector& operator+=(Vector other) { return *this = *this + other; }
    constexpr Vector& operator-=(Vector other) { return *this = *this - other; }
    constexpr Vector& operator*=(Number k) { return *this = *this * k; }
    constexpr Vector& operator/=(Number k) { return *this = *this / k; }

    // A `Vec2i` scaled by a fraction is a `Vec2` or `Vec2d`.
    template <detail::FractionFor<Number> Scale>
    friend constexpr Vector<Scale> operator*(Vector a, Scale k) {
        return a.template as<Scale>() * k;
    }
    template <detail::FractionFor<Number> Scale>
    friend constexpr Vector<Scale> operator*(Scale k, Vector a) {
        return a * k;
    }
    template <detail::FractionFor<Number> Scale>
    friend constexpr Vector<Scale> operator/(Vector a, Scale k) {
        return a.template as<Scale>() / k;
    }
    template <detail::FractionFor<Number> Scale>
    void operator*=(Scale) = delete; // write `v = (v * k).as<int>()`
    template <detail::FractionFor<Number> Scale>
    void operator/=(Scale) = delete; // write `v = (v / k).as<int>()`

    // These take whatever converts to a vector; the templates below can be written with `tama::`.
    friend constexpr Number dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
    friend constexpr Number cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
    friend Real distance(Vector a, Vector b) { return (a - b).length(); }

    Real length() const { return tama::sqrt(dot(as<Real>(), as<Real>())); }

    /// The same direction at another length; zero stays zero.
    [[nodiscard]] Vector<Real> with_length(Real wanted) const {
        const Real now = length();
        return now > 0 ? as<Real>() / now * wanted : Vector<Real>{};
    }

    /// Turned clockwise on screen; a `Vec2i` to the nearest whole numbers.
    [[nodiscard]] Vector rotated(Real degrees) const {
        if constexpr (std::is_integral_v<Number>) {
            const auto turned = as<double>().rotated(degrees);
            return {static_cast<Number>(tama::floor(turned.x + 0.5)),
                    static_cast<Number>(tama::floor(turned.y + 0.5))};
        } else {
            const SinCos turn = sin_cos_degrees(degrees);
            const auto sin = static_cast<Number>(turn.sin);
            const auto cos = static_cast<Number>(turn.cos);
            return {x * cos - y * sin, x * sin + y * cos};
        }
    }

    /// Mirrored in a surface with this unit `normal`, as a ball bounces.
    [[nodiscard]] constexpr Vector reflected(Vector normal) const {
        return *this - normal * (2 * dot(*this, normal));
    }

    /// Where it points, in [0, 360): 0 is up and 90 is right.
    Real heading() const { return wrap(static_cast<Real>(atan2_degrees(x, -y)), Real{360}); }

    /// The same vector in another number type.
    template <class Other>
    [[nodiscard]] constexpr Vector<Other> as() const {
        return {static_cast<Other>(x), static_cast<Other>(y)};
    }
};

// Each calls the friend of its name, which as no template is the better match.
template <class Number>
constexpr Number dot(Vector<Number> a, Vector<Number> b) {
    return dot(a, b);
}

template <class Number>
constexpr Number cross(Vector<Number> a, Vector<Number> b) {
    return cross(a, b);
}

template <class Number>
detail::Fractional<Number> distance(Vector<Number> a, Vector<Number> b) {
    return distance(a, b);
}

using Vec2 = Vector<float>;
using Vec2d = Vector<double>;
using Vec2i = Vector<int>;

/// The vector with this heading (0 is up, 90 is right) and length.
inline Vec2 toward(float heading, float length = 1) {
    const SinCos turn = sin_cos_degrees(heading);
    return Vec2{static_cast<float>(turn.sin), static_cast<float>(-turn.cos)} * length;
}

/// An upright rectangle, by its top left corner and size.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] static constexpr Rect around(Vec2 center, Vec2 size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Vec2 top_left() const { return {x, y}; }
    constexpr Vec2 size() const { return {w, h}; }
    constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }

    /// Larger by `margin` on every side; a negative one shrinks it.
    [[nodiscard]] constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }

    /// The top and left edges are inside, the bottom and right are not.
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// The point of the rectangle that is nearest to `point`.
    [[nodiscard]] constexpr Vec2 nearest(Vec2 point) const {
        return {clamp(point.x, x, right()), clamp(point.y, y, bottom())};
    }
};

} // namespace tama

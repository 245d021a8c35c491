// Vectors, rectangles and angles that give the same bits on every compiler and CPU.
// Angles are in degrees and turn clockwise on screen; a heading of 0 is up and 90 is right.
#pragma once

#include <type_traits>

namespace tama {

inline constexpr double pi = 3.14159265358979323846;

/// Updates in one second of play.
inline constexpr int ticks_per_second = 60;

template <class Number>
constexpr Number min(Number a, std::type_identity_t<Number> b) {
    return b < a ? b : a;
}

template <class Number>
constexpr Number max(Number a, std::type_identity_t<Number> b) {
    return a < b ? b : a;
}

template <class Number>
constexpr Number clamp(Number value, std::type_identity_t<Number> low,
                       std::type_identity_t<Number> high) {
    return tama::min(tama::max(value, low), high);
}

template <class Number>
constexpr Number abs(Number value) {
    return value < 0 ? -value : value;
}

/// -1, 0 or 1.
template <class Number>
constexpr Number sign(Number value) {
    return static_cast<Number>((value > 0) - (value < 0));
}

/// The value a `fraction` (0 to 1) of the way from `from` to `to`.
template <class Value, class Fraction>
constexpr Value lerp(Value from, Value to, Fraction fraction) {
    return from + (to - from) * fraction;
}

// IEEE 754 fixes these two exactly. The built-ins spare every game the cost of <cmath>.
inline float sqrt(float value) { return __builtin_sqrtf(value); }
inline double sqrt(double value) { return __builtin_sqrt(value); }
inline float floor(float value) { return __builtin_floorf(value); }
inline double floor(double value) { return __builtin_floor(value); }

/// `value` brought into [0, `period`), as on a field whose edges join.
double wrap(double value, double period);
float wrap(float value, float period);

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Sine and cosine of an angle in degrees, exact at the quarter turns. The C library's differ
/// between machines, so `update` uses these. An angle that is not finite counts as 0.
SinCos sin_cos_degrees(double degrees);

template <class Number>
auto sin_degrees(Number degrees) {
    return static_cast<std::common_type_t<Number, float>>(sin_cos_degrees(degrees).sin);
}

template <class Number>
auto cos_degrees(Number degrees) {
    return static_cast<std::common_type_t<Number, float>>(sin_cos_degrees(degrees).cos);
}

/// The angle of (x, y) from the x axis, in (-180, 180]; 0 at the origin.
double atan2_degrees(double y, double x);

template <class Number>
struct Vector {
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

    friend constexpr Number dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
    friend constexpr Number cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
    friend Number distance(Vector a, Vector b) { return (a - b).length(); }

    Number length() const { return tama::sqrt(dot(*this, *this)); }

    /// The same direction at another length; zero stays zero.
    Vector with_length(Number wanted) const {
        const Number now = length();
        return now > 0 ? *this / now * wanted : Vector{};
    }

    /// Turned clockwise on screen.
    Vector rotated(Number degrees) const {
        const SinCos turn = sin_cos_degrees(degrees);
        const auto sin = static_cast<Number>(turn.sin);
        const auto cos = static_cast<Number>(turn.cos);
        return {x * cos - y * sin, x * sin + y * cos};
    }

    /// Mirrored in a surface with this unit `normal`, as a ball bounces.
    constexpr Vector reflected(Vector normal) const {
        return *this - normal * (2 * dot(*this, normal));
    }

    /// Where it points, in [0, 360): 0 is up and 90 is right.
    Number heading() const { return wrap(static_cast<Number>(atan2_degrees(x, -y)), Number{360}); }

    /// The same vector in another number type.
    template <class Other>
    constexpr Vector<Other> as() const {
        return {static_cast<Other>(x), static_cast<Other>(y)};
    }
};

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

    static constexpr Rect around(Vec2 center, Vec2 size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Vec2 top_left() const { return {x, y}; }
    constexpr Vec2 size() const { return {w, h}; }
    constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }

    /// Larger by `margin` on every side; a negative one shrinks it.
    constexpr Rect grown(float margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }

    /// The top and left edges are inside, the bottom and right are not.
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// The point of the rectangle that is nearest to `point`.
    constexpr Vec2 nearest(Vec2 point) const {
        return {clamp(point.x, x, right()), clamp(point.y, y, bottom())};
    }
};

} // namespace tama

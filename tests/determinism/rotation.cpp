#include "rotation.hpp"

#include <tama/random.hpp>

#include <vector>

namespace tama::test {
namespace {

// The shape that GCC 12's vectoriser turns into `vfmaddsub`, even with -ffp-contract=off.
template <class Number>
[[gnu::noinline]] void turn_all(std::vector<Vector<Number>>& points, Number cos, Number sin) {
    for (auto& point : points)
        point = {point.x * cos - point.y * sin, point.y * cos + point.x * sin};
}

template <class Number>
Number rounded_product(Number a, Number b) {
    const volatile Number product = a * b;
    return product;
}

template <class Number>
int count_fused() {
    Random random{1};
    std::vector<Vector<Number>> points(500);
    for (auto& point : points)
        point = {static_cast<Number>(random.unit()), static_cast<Number>(random.unit())};
    const auto [cos, sin] = Vector<Number>{1, 0}.rotated(31);
    auto turned = points;
    turn_all(turned, cos, sin);

    int fused = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto [x, y] = points[index];
        const Vector<Number> expected{rounded_product(x, cos) - rounded_product(y, sin),
                                      rounded_product(y, cos) + rounded_product(x, sin)};
        if (turned[index] != expected || points[index].rotated(31) != expected) ++fused;
    }
    return fused;
}

} // namespace

int fused_rotations() { return count_fused<float>() + count_fused<double>(); }

} // namespace tama::test

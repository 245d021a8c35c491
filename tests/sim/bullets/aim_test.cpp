#include "sim/bullets/actors.hpp"
#include "sim/bullets/kernels.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <bit>
#include <cmath>

namespace tama::test {
namespace {

TEST(BulletAim, ManyAtOnceHaveTheBitsOfEachAlone) {
    using namespace bullet_engine;
    const std::vector<double> numbers{0.0, -0.0, 1, -1, 0.2, -3, 1e-300, HUGE_VAL, std::nan("")};
    for (const std::int64_t instructions : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(instructions);
        Pool pool;
        Random random{1};
        std::vector<std::uint32_t> slots{pool.add({}, 0, 0, {}).index};
        while (slots.size() < max_aims - 1)
            slots.push_back(pool.add(random.point_in({-9, -9, 18, 18}), 0, 0, {}).index);
        for (const double x : numbers) {
            for (const double y : numbers) {
                std::array<double, max_aims> headings{};
                pool.kernels->aim(pool, slots, {x, y}, headings.data());
                for (const std::uint32_t slot : slots) {
                    const Vec2d from = pool.position({slot}).as<double>();
                    const double alone = wrapped(atan2_degrees(x - from.x, from.y - y));
                    EXPECT_EQ(std::bit_cast<std::uint64_t>(headings[slot]),
                              std::bit_cast<std::uint64_t>(alone));
                }
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace
} // namespace tama::test

#include "bullets/bare_loop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bullets/bare_loop.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tama::bench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

Contact update_bare(BareBullets& bullets, const Rect bounds, const Probe probe) {
    const hn::ScalableTag<float> tag;
    float* const xs = bullets.x.data();
    float* const ys = bullets.y.data();
    float* const vxs = bullets.velocity_x.data();
    float* const vys = bullets.velocity_y.data();
    float* const ungrazed = bullets.ungrazed.data();
    const std::size_t size = bullets.size;
    const std::size_t lanes = hn::Lanes(tag);
    std::fill_n(xs + size, lanes, bounds.right()); // the last vector's spare lanes are culled

    std::size_t kept = 0;
    std::size_t hits = 0;
    std::size_t grazes = 0;
    for (std::size_t index = 0; index < size; index += lanes) {
        auto x = hn::LoadU(tag, xs + index);
        auto y = hn::LoadU(tag, ys + index);
        const auto vx = hn::LoadU(tag, vxs + index);
        const auto vy = hn::LoadU(tag, vys + index);
        auto fresh = hn::LoadU(tag, ungrazed + index);
        const auto stays = hn::And(
            hn::And(hn::Ge(x, hn::Set(tag, bounds.x)), hn::Lt(x, hn::Set(tag, bounds.right()))),
            hn::And(hn::Ge(y, hn::Set(tag, bounds.y)), hn::Lt(y, hn::Set(tag, bounds.bottom()))));
        x = hn::Add(x, vx);
        y = hn::Add(y, vy);

        auto dx = hn::Sub(x, hn::Set(tag, probe.at.x));
        auto dy = hn::Sub(y, hn::Set(tag, probe.at.y));
        const auto share = hn::Mul(hn::MulAdd(dx, vx, hn::Mul(dy, vy)),
                                   hn::ApproximateReciprocal(hn::MulAdd(vx, vx, hn::Mul(vy, vy))));
        const auto back = hn::Min(hn::Max(share, hn::Zero(tag)), hn::Set(tag, 1));
        dx = hn::NegMulAdd(vx, back, dx);
        dy = hn::NegMulAdd(vy, back, dy);
        const auto square = hn::MulAdd(dx, dx, hn::Mul(dy, dy));
        const auto hit = hn::And(stays, hn::Le(square, hn::Set(tag, probe.radius * probe.radius)));
        const auto graze = hn::And(
            hn::AndNot(hit, stays),
            hn::Lt(square, hn::Mul(fresh, hn::Set(tag, probe.graze_radius * probe.graze_radius))));
        fresh = hn::IfThenZeroElse(graze, fresh);
        hits += hn::CountTrue(tag, hit);
        grazes += hn::CountTrue(tag, graze);

        if (hn::AllTrue(tag, stays)) {
            hn::StoreU(x, tag, xs + kept);
            hn::StoreU(y, tag, ys + kept);
            hn::StoreU(vx, tag, vxs + kept);
            hn::StoreU(vy, tag, vys + kept);
            hn::StoreU(fresh, tag, ungrazed + kept);
            kept += lanes;
            continue;
        }
        hn::StoreU(hn::Compress(x, stays), tag, xs + kept);
        hn::StoreU(hn::Compress(y, stays), tag, ys + kept);
        hn::StoreU(hn::Compress(vx, stays), tag, vxs + kept);
        hn::StoreU(hn::Compress(vy, stays), tag, vys + kept);
        hn::StoreU(hn::Compress(fresh, stays), tag, ungrazed + kept);
        kept += hn::CountTrue(tag, stays);
    }
    bullets.size = kept;
    return {static_cast<int>(hits), static_cast<int>(grazes)};
}

} // namespace tama::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tama::bench {

HWY_EXPORT(update_bare);

BareBullets::BareBullets(std::size_t capacity) {
    constexpr std::size_t widest_vector = 64;
    for (auto* column : {&x, &y, &velocity_x, &velocity_y, &ungrazed})
        column->resize(capacity + widest_vector);
}

void BareBullets::add(Vec2 at, Vec2 velocity) {
    x[size] = at.x;
    y[size] = at.y;
    velocity_x[size] = velocity.x;
    velocity_y[size] = velocity.y;
    ungrazed[size++] = 1;
}

Contact BareBullets::update(Rect bounds, const Probe& probe) {
    return HWY_DYNAMIC_DISPATCH(update_bare)(*this, bounds, probe);
}

} // namespace tama::bench
#endif

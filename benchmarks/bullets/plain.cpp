// Bullets with no script: cull, move, graze and hit test. Those that leave are replaced, untimed.
#include "bullets/bare_loop.hpp"
#include "support/row.hpp"

#include <tama/error.hpp>

namespace tama::bench {
namespace {

constexpr Rect plain_field{0, 0, 800, 600};
constexpr Probe ship{.at = {400, 500}, .radius = 2, .graze_radius = 16};
constexpr int plain_ticks = 600;

Shot random_shot(Random& random) {
    return {random.point_in(plain_field), random.between(0, 360), random.between(0.5F, 3)};
}

/// Seconds for all ticks. `tick` returns the contact, which `total` sums.
template <class Refill, class Tick>
double time_ticks(const Refill& refill, const Tick& tick, Contact& total) {
    total = {};
    Random random{1};
    double time = 0;
    for (int count = 0; count < plain_ticks; ++count) {
        refill(random);
        Contact contact;
        time += seconds([&] { contact = tick(); });
        total.hits += contact.hits;
        total.grazes += contact.grazes;
    }
    return time;
}

Result measure_plain(double scale) {
    const int count = static_cast<int>(100'000 * scale);
    Contact our_total;
    Contact bare_total;
    const auto ours = [&] {
        Bullets bullets{{.bounds = plain_field}};
        Random unused;
        return time_ticks(
            [&](Random& random) {
                while (bullets.size() < count) bullets.fire(random_shot(random));
            },
            [&] {
                bullets.update(unused);
                return bullets.touch(ship);
            },
            our_total);
    };
    const auto bare = [&] {
        BareBullets bullets(count);
        const float bullet_radius = BulletStyle{}.hit_radius;
        const Probe grown{ship.at, ship.radius + bullet_radius, ship.graze_radius + bullet_radius};
        return time_ticks(
            [&](Random& random) {
                while (static_cast<int>(bullets.size) < count) {
                    const Shot shot = random_shot(random);
                    bullets.add(shot.at, toward(shot.heading, shot.speed));
                }
            },
            [&] { return bullets.update(plain_field, grown); }, bare_total);
    };
    const auto times = interleaved({ours, bare});

    // The two round differently, which decides a rare close call.
    const auto agree = [](int a, int b) { return abs(a - b) <= 2 + a / 500; };
    if (!agree(our_total.hits, bare_total.hits) || !agree(our_total.grazes, bare_total.grazes)) {
        throw Error{"the hits or grazes differ"};
    }
    // It does less than we do, so it can only be this slow by a fault of its own.
    if (times[1] > 3 * times[0]) throw Error{"the bare loop is badly compiled"};
    const double nanoseconds = 1e9 / plain_ticks / count;
    return {times[0] * nanoseconds, times[1] * nanoseconds, "a bare vector loop",
            "ns a bullet a tick"};
}

const Row plain_row{"bullets-plain", 0.8, measure_plain};

} // namespace
} // namespace tama::bench

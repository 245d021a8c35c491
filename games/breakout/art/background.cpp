// A mountain at dusk, dark enough for a white ball to stand out anywhere.
#include "painting.hpp"

#include <tama/random.hpp>

namespace art {
namespace {

using tama::hex;
using tama::mix;

constexpr Vec2 summit{575, 392};

/// A wavy line of about -1 to 1, from a few sines of unrelated lengths.
float waves(float x, float phase) {
    return 0.55F * tama::sin_degrees(x * 0.43F + phase) +
           0.27F * tama::sin_degrees(x * 1.07F + phase * 2.3F) +
           0.13F * tama::sin_degrees(x * 2.71F + phase * 4.1F) +
           0.05F * tama::sin_degrees(x * 7.3F + phase);
}

void paint_sky(Painting& painting) {
    painting.wash([](Vec2 at) {
        const Color night = mix(hex(0x070a1c), hex(0x17194a), ramp(0, 420, at.y));
        const Vec2 from_sun{(at.x - 330) / 2.8F, at.y - 560};
        const Color dusk = mix(night, hex(0x4b2466), ramp(270, 40, from_sun.length()));
        return mix(dusk, hex(0x9a4468), 0.8F * ramp(130, 0, from_sun.length()));
    });
    tama::Random random{7};
    for (int star = 0; star < 260; ++star) {
        const Vec2 center = random.point_in({0, 0, 800, 480});
        const float luck = random.between(0, 1);
        const float size = 0.9F + luck * luck * luck * 1.3F;
        const float light = (0.25F + 0.5F * luck) * ramp(500, 280, center.y);
        painting.wash(Rect::around(center, {8, 8}), [&](Vec2 at) {
            return hex(0xcfd8ff).faded(light * ramp(size, 0, distance(at, center)));
        });
    }
}

void paint_mountain(Painting& painting) {
    painting.wash({200, summit.y - 8, 600, 216}, [](Vec2 at) {
        const float aside = at.x - summit.x;
        const float slope = tama::max(tama::abs(aside) - 20, 0);
        const float skyline = summit.y + 250 * slope / (slope + 260) + 1.5F * waves(at.x * 9, 20);
        const float below = tama::max(at.y - summit.y, 0);
        const float gullies = waves(aside * 1500 / (below + 45), 70);
        const float snow = ramp(1, -1, below - 44 - 13 * gullies);
        const float lit = ramp(12, -12, aside - below * 0.15F + 9 * gullies);
        const Color rock = mix(hex(0x1a1848), hex(0x27205a), lit);
        const Color face = mix(rock, mix(hex(0x363875), hex(0x5e528f), lit), snow);
        return inside((skyline - at.y) * 0.8F, mix(face, hex(0x45265f), ramp(450, 560, at.y)));
    });
}

void paint_hills(Painting& painting, float y, float phase, Color crest, Color valley) {
    for (int column = 0; column < painting.width; ++column) {
        const auto x = static_cast<float>(column);
        const float skyline = y + 19 * waves(x, phase);
        painting.wash({x, skyline - 2, 1, 200}, [&](Vec2 at) {
            return inside(skyline - at.y, mix(crest, valley, ramp(y - 10, y + 55, at.y)));
        });
    }
}

} // namespace

Painting background() {
    Painting painting{800, 600};
    paint_sky(painting);
    paint_mountain(painting);
    paint_hills(painting, 516, 200, hex(0x241a4e), hex(0x38215a));
    paint_hills(painting, 542, 35, hex(0x151236), hex(0x1f1744));
    paint_hills(painting, 570, 130, hex(0x0a0a20), hex(0x070818));
    return painting;
}

} // namespace art

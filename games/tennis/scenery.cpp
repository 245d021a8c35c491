#include "scenery.hpp"

#include "light.hpp"
#include "view.hpp"

namespace tennis {
namespace {

constexpr float far_wall = court_length + 70;
constexpr float near_edge = -60;
constexpr float glass_height = 26;

/// A rectangle of the floor, as it is seen.
std::array<tama::Vec2, 4> patch(float left, float right, float from, float to) {
    return {seen({left, from}), seen({right, from}), seen({right, to}), seen({left, to})};
}

void draw_chalk(tama::Canvas canvas) {
    const auto line = [&](tama::Vec2 from, tama::Vec2 to) {
        canvas.line(seen(from), seen(to), tama::hex(0xb9d0f5), 2 * scale_at((from.y + to.y) / 2));
    };
    constexpr float singles = 0.76F * half_width;
    for (const float x : {-singles, singles}) line({x, 0}, {x, court_length});
    for (const float y : {0.0F, court_length}) line({-half_width, y}, {half_width, y});
    for (const float y : {135.0F, court_length - 135}) line({-singles, y}, {singles, y});
    line({0, 135}, {0, court_length - 135});
}

void draw_glass(tama::Canvas canvas, float x) {
    const tama::Vec2 from{x, near_edge};
    const tama::Vec2 to{x, far_wall};
    canvas.fill({seen(from), seen(to), seen(to, glass_height), seen(from, glass_height)},
                side_colors[home].faded(0.14F));
    canvas.line(seen(from), seen(to), chalk.faded(0.6F), 1.5F);
    canvas.line(seen(from, glass_height), seen(to, glass_height), side_colors[home].faded(0.55F));
}

} // namespace

void draw_stands(tama::Canvas canvas, float cheer, float clock) {
    canvas.clear(night);
    tama::Random crowd{3};
    const auto draw_fan = [&](tama::Vec2 seat, int tier) {
        const float beat = crowd.between(0, 360);
        const tama::Color shirt =
            tama::mix(side_colors[home], side_colors[away], crowd.between(0, 1));
        const float lit =
            crowd.between(0.5F, 1) * (0.42F + 0.25F * cheer - 0.055F * static_cast<float>(tier));
        if (crowd.chance(0.1)) return;
        const float hop =
            (0.6F + 7 * cheer) * tama::abs(tama::sin_degrees(beat + clock * (beat < 180 ? 9 : 7)));
        const float size = scale_at(seat.y);
        const tama::Vec2 at = seen(seat, 22 + 15 * static_cast<float>(tier) + hop);
        if (!canvas.bounds().grown(8).contains(at)) return;
        canvas.disc(at, 7 * size, tama::mix(night, shirt, lit));
        canvas.disc(at - tama::Vec2{0, 9 * size}, 4 * size,
                    tama::mix(night, tama::hex(0xffd9b8), lit));
    };
    for (int tier = 5; tier >= 0; --tier) {
        const auto back = static_cast<float>(tier);
        for (int seat = -21; seat <= 21; ++seat)
            draw_fan({20 * static_cast<float>(seat) + 10 * static_cast<float>(tier % 2),
                      far_wall + 40 + 14 * back},
                     tier);
    }
    for (int seat = 19; seat >= 0; --seat) {
        for (int tier = 5; tier >= 0; --tier) {
            const float x = half_width + 38 + 24 * static_cast<float>(tier);
            for (const float side : {-x, x}) draw_fan({side, 35 * static_cast<float>(seat)}, tier);
        }
    }
    for (const float x : {30.0F, 470.0F})
        canvas.glow({x, 40}, 130, tama::hex(0x9db8ff).faded(0.4F));
}

void draw_court(tama::Canvas& canvas) {
    tama::Canvas fine = canvas.ornament();
    constexpr float apron = half_width + 22;
    fine.fill(patch(-apron, apron, near_edge, far_wall), tama::hex(0x0c1c44));
    fine.fill({seen({-apron, far_wall}), seen({apron, far_wall}), seen({apron, far_wall}, 34),
               seen({-apron, far_wall}, 34)},
              tama::hex(0x09122e));
    const auto floor = patch(-half_width, half_width, 0, court_length);
    if (const float dot = canvas.terminal_cell().x; dot > 0) {
        canvas.fill(floor, tama::hex(0x00005f)); // one that even 256 colours have
        for (const float x : {-half_width, half_width})
            canvas.line(seen({x, 0}), seen({x, court_length}), tama::hex(0x5f5f87), dot);
    }
    fine.fill(floor,
              tama::Paint::radial({250, 270}, 300, {tama::hex(0x2559b8), tama::hex(0x122c6b)}));
    draw_chalk(fine);
    for (const float x : {-half_width, half_width}) draw_glass(fine, x);
}

void draw_net(tama::Canvas& canvas) {
    constexpr float y = court_length / 2;
    constexpr float height = 28;
    tama::Canvas fine = canvas.ornament();
    const tama::Vec2 corner = seen({-half_width, y}, height);
    const tama::Vec2 size = seen({half_width, y}) - corner;
    const tama::Rect net{corner.x, corner.y, size.x, size.y};
    fine.fill(patch(-half_width, half_width, y - 26, y), night.faded(0.22F));
    fine.rect(net, night.faded(0.4F));
    for (int cord = 0; cord <= 60; ++cord)
        fine.rect({net.x + net.w * static_cast<float>(cord) / 60, net.y, 0.6F, net.h},
                  chalk.faded(0.3F));
    for (int cord = 1; cord <= 4; ++cord)
        fine.rect({net.x, net.y + net.h * static_cast<float>(cord) / 4, net.w, 0.6F},
                  chalk.faded(0.3F));
    for (const float x : {net.x, net.right()}) fine.rect({x - 2, net.y - 3, 4, net.h + 4}, chalk);
    canvas.rect({net.x, net.y - 1, net.w, 3}, canvas.in_terminal() ? tama::grey : chalk);
}

} // namespace tennis

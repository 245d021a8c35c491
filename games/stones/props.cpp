#include "props.hpp"

#include "figures.hpp"

namespace stones {

namespace {

using tama::Canvas;
using tama::Color;
using tama::hex;
using tama::Outline;
using tama::Paint;
using tama::Rect;
using tama::Vec2;

void draw_wall(Canvas& canvas, Rect box) {
    if (canvas.in_terminal()) return canvas.rect(box, hex(0x8a8a8a));
    // What hangs in the air stands on pillars further back, which stones pass.
    for (const float x : {box.x, box.right() - 9}) {
        canvas.rect({x, box.bottom(), 9, ground_line - box.bottom()}, hex(0x2b2f52));
    }
    canvas.rect(box, hex(0x38364f));
    Canvas face = canvas.clipped(box);
    tama::Random masonry{5};
    constexpr Vec2 block{27, 15};
    const auto rows = static_cast<int>(box.h / block.y) + 1;
    const auto columns = static_cast<int>(box.w / block.x) + 2;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 place = tama::Vec2i{2 * column - row % 2, row}.as<float>();
            face.rect({box.x + place.x * block.x / 2, box.y + place.y * block.y, block.x - 2,
                       block.y - 2},
                      mix(hex(0x6d6a8c), hex(0x9a96b4), masonry.between(0.0F, 1.0F)));
        }
    }
    canvas.rect({box.x - 2, box.y - 1, box.w + 4, 4}, hex(0xc5c2dc));
}

void draw_crown(Canvas& canvas, Vec2 at, float radius, float sway) {
    canvas.fill(
        {at - Vec2{4, 0}, at + Vec2{4, 0}, {at.x + 10, ground_line}, {at.x - 10, ground_line}},
        hex(0x5a3d33));
    if (canvas.in_terminal()) return canvas.disc(at, radius, hex(0x00875f));
    const auto leaves = [&](Vec2 middle, float size, Color color) {
        canvas.disc(middle, size * 0.75F, color);
        for (int tuft = 0; tuft < 9; ++tuft) {
            const float heading = 40 * static_cast<float>(tuft) + size + sway;
            canvas.disc(middle + tama::toward(heading, size * 0.7F), size * 0.34F, color);
        }
    };
    leaves(at, radius, hex(0x1f5c4a));
    leaves(at + Vec2{-0.08F, -0.16F} * radius, radius * 0.76F, hex(0x2f7f5c));
    leaves(at + Vec2{-0.2F, -0.36F} * radius, radius * 0.42F, hex(0x4ba06c));
}

void draw_balloon(Canvas& canvas, Vec2 at, float radius, float sway) {
    if (canvas.in_terminal()) return canvas.disc(at, radius, hex(0xff5f87));
    const Vec2 knot = at + Vec2{0, radius};
    canvas.stroke(Outline{}.move_to(knot).curve_to({at.x + 3 * sway, (knot.y + ground_line) / 2},
                                                   {at.x, ground_line}),
                  tama::white.faded(0.3F));
    canvas.fill({knot - Vec2{0, 4}, knot + Vec2{5, 6}, knot + Vec2{-5, 6}}, hex(0xb8326b));
    canvas.fill(Outline::ellipse(at, {radius, radius}),
                Paint::radial(at - Vec2{0.35F, 0.4F} * radius, radius * 1.5F,
                              {hex(0xffd9e0), {hex(0xff6f91), 0.3F}, hex(0x9c2a66)}));
}

} // namespace

void draw_obstacle(Canvas& canvas, const Obstacle& obstacle, float sway) {
    const Vec2 at = View{}.place(obstacle.center);
    const Vec2 reach = (obstacle.reach * View::meadow_scale).as<float>();
    switch (obstacle.kind) {
    case Obstacle::Kind::wall: return draw_wall(canvas, Rect::around(at, reach * 2));
    case Obstacle::Kind::tree: return draw_crown(canvas, at, reach.x, sway);
    case Obstacle::Kind::balloon: return draw_balloon(canvas, at, reach.x, sway);
    }
}

void draw_windsock(Canvas& canvas, float wind, float seconds) {
    constexpr Vec2 top{44, 290};
    canvas.line(top, {top.x, ground_line}, hex(0xb4b0c8), 2.5F);
    Vec2 from = top + Vec2{0, 4};
    for (int band = 0; band < 5; ++band) {
        const auto along = static_cast<float>(band);
        const float lift = tama::clamp(wind * (22 - 2 * along), -88, 88);
        const float flutter = wind * 0.5F * along * tama::sin_degrees(seconds * 700 - along * 70);
        const Vec2 to = from + tama::toward(180 - lift + flutter, 8.5F);
        canvas.line(from, to, band % 2 == 0 ? hex(0xff8a3d) : tama::white, 12 - 1.6F * along);
        from = to;
    }
}

} // namespace stones

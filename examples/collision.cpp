// Collision: a ball bounces among boxes, and a beam shows what lies in its way.
#include <tama/tama.hpp>

#include <array>

constexpr auto boxes = std::to_array<tama::Rect>({
    {0, 0, 640, 12},
    {0, 468, 640, 12},
    {0, 12, 12, 456},
    {628, 12, 12, 456}, // the walls
    {130, 110, 120, 60},
    {420, 90, 50, 150},
    {220, 340, 240, 6},
});

struct Pinball {
    static constexpr tama::Info info{.help = "{left} {right}: turn   {fire}: ten times as fast"};

    tama::Disc ball{{80, 300}, 12};
    tama::Vec2 velocity{5, -3};
    std::array<float, boxes.size()> glow{};

    void update(tama::Tick& tick) {
        for (float& light : glow) light *= 0.97F;
        velocity = velocity.rotated(tick.input.axes().x * 3);
        // The whole path is tested, so even the thin bar holds at any speed.
        velocity = velocity.with_length(tick.input.held(tama::Action::fire) ? 60 : 6);
        for (const std::size_t index : tama::bounce(ball, velocity, boxes)) glow[index] = 1;
    }

    void draw(tama::Canvas& canvas) const {
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            canvas.rect(boxes[index], mix(tama::blue, tama::white, glow[index]));
        }
        const tama::Vec2 ahead = velocity.with_length(800);
        if (const auto hit = tama::sweep(ball, ahead, boxes)) {
            const tama::Vec2 stop = ball.center + ahead * hit->time;
            canvas.line(ball.center, stop, tama::grey);
            canvas.ring(stop, ball.radius, tama::grey);
            canvas.line(stop, stop + hit->normal * 40, tama::green, 2);
        }
        canvas.disc(ball.center, ball.radius, tama::yellow);
    }

    void inspect(tama::Inspector& out) const { out("ball", ball.center); }
};

int main(int argc, char** argv) { return tama::run<Pinball>(argc, argv); }

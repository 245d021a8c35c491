// Input: two players on one keyboard or on two pads, an action of the game's own, and the mouse.
#include <tama/tama.hpp>

#include <array>

using tama::Action;
using tama::Key;

constexpr Action dash = tama::own_action(0);

// The first player keeps the arrows, and each player keeps a pad's directions.
constexpr auto controls = std::to_array<tama::Binding>({
    {.action = dash, .name = "dash", .keys = {Key::space, Key::pad_a}},
    {.action = dash, .keys = {Key::q, Key::pad_a}, .player = 1},
    {.action = Action::left, .keys = {Key::a}, .player = 1},
    {.action = Action::right, .keys = {Key::d}, .player = 1},
    {.action = Action::up, .keys = {Key::w}, .player = 1},
    {.action = Action::down, .keys = {Key::s}, .player = 1},
});

struct Race {
    static constexpr tama::Info info{
        .help = "Orange: arrows, {dash} dashes\nCyan: WASD, {2:dash} dashes\nClick: move the prize",
        .controls = controls};

    std::array<tama::Vec2, 2> runners{{{480, 300}, {160, 300}}};
    std::array<int, 2> prizes{};
    tama::Vec2 prize{320, 160};

    void update(tama::Tick& tick) {
        if (tick.input.pressed(Action::click)) prize = tick.input.pointer;
        for (int player = 0; player < 2; ++player) {
            const tama::Input& input = tick.players[player];
            const float speed = input.pressed(dash) ? 60 : 3; // `held` would be true in every tick
            tama::Vec2& at = runners[player];
            at = tama::Rect{0, 0, 640, 480}.nearest(at + input.direction() * speed);
            if (distance(at, prize) > 30) continue;
            ++prizes[player];
            prize = tick.random.point_in({40, 80, 560, 360});
        }
    }

    void draw(tama::Canvas& canvas) const {
        canvas.ring(prize, 12, tama::yellow, 4);
        canvas.disc(runners[0], 18, tama::orange);
        canvas.disc(runners[1], 18, tama::cyan);
        canvas.text(tama::Text{prizes[1], " : ", prizes[0]}, {320, 40},
                    {.size = 32, .align = tama::Align::center});
    }

    void inspect(tama::Inspector& out) const { out("runners", runners); }
};

int main(int argc, char** argv) { return tama::run<Race>(argc, argv); }

#include "title.hpp"

#include "controls.hpp"

namespace squash {
namespace {

using tama::Text;
using tama::Vec2i;

enum class Box : std::uint8_t { play, classic, scores, settings, leave };

struct Item {
    std::string_view label;
    std::string_view note;
};

constexpr std::array<Item, 5> items{{
    {"Play", "Three balls, in a court that grows with the rally"},
    {"Classic", "One ball, and the whole court from the start"},
    {"High scores", ""},
    {"Settings", ""},
    {"Leave", ""},
}};

constexpr std::array<std::string_view, 5> logo{
    " ####  ###  #   #  ###   #### #   #", //
    "#     #   # #   # #   # #     #   #", //
    " ###  #   # #   # #####  ###  #####", //
    "    # #  #  #   # #   #     # #   #", //
    "####   ## #  ###  #   # ####  #   #",
};

/// Each block is two cells wide, and lights up as the ball goes by.
void draw_logo(tama::Canvas& canvas, Vec2i ball) {
    for (int row = 0; row < std::ssize(logo); ++row) {
        for (int column = 0; column < std::ssize(logo[row]); ++column) {
            if (logo[row][column] != '#') continue;
            const Vec2i place{5 + 2 * column, 3 + row};
            const float away = Vec2i{place.x - ball.x, 2 * (place.y - ball.y)}.length();
            const tama::Color color =
                tama::mix(tama::green, tama::hex(0x1f9fb8), static_cast<float>(row) / 4);
            canvas.cells(place, "██",
                         tama::mix(color, tama::yellow, tama::clamp(1.4F - away / 8, 0, 1)));
        }
    }
}

} // namespace

Title::Title(tama::Setup& setup)
    : saved(setup), demo_(classic_start(setup.random.bits())),
      click_(setup.sound(
          {.wave = tama::Wave::pulse, .pitch = 660, .seconds = 0.04F, .volume = 0.3F})) {}

tama::GoOr<Options> Title::update(tama::Tick& tick) {
    if (waiting_) {
        waiting_ = !asks_to_serve(tick.input);
        return waiting_ ? tama::GoOr<Options>{} : Options{};
    }
    demo_.rally = tama::min(demo_.rally, 16); // a pace at which the paddle never misses
    demo_.tail = 8;
    demo_ = next(demo_, {.goal = landed(demo_).ball.at.x});
    demo_.food.reset();
    view_.follow(demo_, tick);

    const tama::Choices::Event event = menu_.update(tick.input);
    if (event.moved) tick.play(click_);
    if (!event.picked) return {};
    switch (static_cast<Box>(*event.picked)) {
    case Box::play: return Options{.grow = true};
    case Box::scores: return tama::Go::scores;
    case Box::settings: return tama::Go::settings;
    case Box::leave: return tama::Go::leave;
    case Box::classic: break;
    }
    waiting_ = true;
    demo_ = {};
    view_ = View{demo_};
    return {};
}

void Title::draw(tama::Canvas& canvas) const {
    view_.draw(canvas, demo_);
    if (waiting_) {
        draw_centred(canvas, 9, how_to_serve(canvas.host()), tama::white);
        return draw_centred(canvas, grid.y - 1, how_to_run(canvas.host()), tama::grey);
    }
    draw_logo(canvas, demo_.ball.at);
    draw_centred(canvas, 10, items[menu_.chosen].note, tama::hex(0xc9f7d8));
    for (int item = 0; item < menu_.count; ++item) draw_box(canvas, item);
    if (saved->rally == 0) return;
    draw_centred(canvas, 23,
                 Text{"Furthest room: ", Court{.level = tama::max(saved->level, 0)}.room().name,
                      "    Longest rally: ", saved->rally},
                 tama::grey);
}

void Title::draw_box(tama::Canvas& canvas, int item) const {
    const tama::Rect area = menu_.area(item);
    const Vec2i corner =
        tama::Vec2{area.x / tama::Canvas::cell_size.x + 1, area.y / tama::Canvas::cell_size.y}
            .as<int>();
    const bool chosen = item == menu_.chosen;
    const tama::Color frame = chosen ? tama::green : rooms[0].color.faded(0.6F);
    const tama::Color ground = chosen ? tama::green : tama::black;
    canvas.cells(corner, chosen ? "▄▄▄▄▄▄▄▄▄▄▄▄▄▄" : "┌────────────┐", frame, tama::black);
    for (const int row : {1, 2, 3}) {
        const std::string_view marked = row == 2 ? ">            <" : "              ";
        canvas.cells(corner + Vec2i{0, row}, chosen ? marked : "│            │",
                     chosen ? tama::black : frame, ground);
    }
    canvas.cells(corner + Vec2i{0, 4}, chosen ? "▀▀▀▀▀▀▀▀▀▀▀▀▀▀" : "└────────────┘", frame,
                 tama::black);
    const std::string_view label = items[item].label;
    canvas.cells(corner + Vec2i{(14 - static_cast<int>(label.size())) / 2, 2}, label,
                 chosen ? tama::black : tama::white, ground);
}

} // namespace squash

#include "breakout.hpp"
#include "coloring.hpp"

namespace breakout {
namespace {

using tama::Align;
using tama::Canvas;
using tama::hex;
using tama::Outline;
using tama::Text;

/// The items that follow the levels.
enum class Button : std::uint8_t { play = Progress::levels, classic, scores, settings, leave };

constexpr std::array<std::string_view, 5> logo{
    "###  ###  ###  ##  #  #  ##  #  # ###", //
    "#  # #  # #   #  # # #  #  # #  #  # ", //
    "###  ###  ##  #### ##   #  # #  #  # ", //
    "#  # # #  #   #  # # #  #  # #  #  # ", //
    "###  #  # ### #  # #  #  ##   ##   # ",
};
constexpr Rect logo_area{30, 25, 740, 125};

/// The ball's place: it zigzags between the name and the paddle, and from side to side.
Vec2 rally_at(float ticks) {
    const auto zigzag = [](float turns) { return tama::abs(tama::wrap(turns, 2.0F) - 1); };
    return {tama::lerp(70.0F, 730.0F, zigzag(ticks / 170 + 0.3F)),
            tama::lerp(logo_area.bottom() + 9, 226.0F, zigzag(ticks / 26))};
}

void draw_logo(Canvas& canvas, const Images& images, Vec2 ball) {
    constexpr std::array codes{5, 5, 4, 3, 2};
    constexpr Vec2 size{logo_area.w / logo[0].size(), logo_area.h / logo.size()};
    for (std::size_t row = 0; row < logo.size(); ++row) {
        for (std::size_t column = 0; column < logo[row].size(); ++column) {
            if (logo[row][column] == ' ') continue;
            const Rect box{logo_area.x + size.x * static_cast<float>(column),
                           logo_area.y + size.y * static_cast<float>(row), size.x, size.y};
            const float lit = tama::max(1 - distance(box.center(), ball) / 130, 0);
            canvas.sprite(images.brick, box.center(),
                          {.size = size, .tint = mix(tint_of(codes[row]), tama::white, lit)});
        }
    }
}

/// A terminal has too few dots to spell in bricks.
void draw_plain_logo(Canvas& canvas) {
    for (int brick = 0; brick < 8; ++brick) {
        for (const float y : {25.0F, 125.0F})
            canvas.rect({6 + 100 * static_cast<float>(brick), y, 88, 25}, tint_of(2 + brick % 4));
    }
    canvas.text("B R E A K O U T", logo_area.center(), {48, tama::white, Align::center});
}

void draw_rally(Canvas& canvas, const Images& images, float ticks) {
    Canvas lit = canvas.ornament().blended(tama::Blend::additive);
    for (int age = 0; age < 14; ++age) {
        const float strength = 1 - static_cast<float>(age) / 14;
        lit.sprite(images.glow, rally_at(ticks - static_cast<float>(age)),
                   {Vec2{44, 44} * strength, tama::cyan.faded(0.5F * strength)});
    }
    canvas.sprite(images.ball, rally_at(ticks), {.size = {18, 18}});
    canvas.sprite(images.paddle, {rally_at(ticks - 4).x, 242}, {.size = {76, 15}});
}

void draw_miniature(Canvas& canvas, const Level& level, Rect area, float opacity) {
    if (level.mosaic) return canvas.sprite(level.mosaic, area.center(), {.size = area.size()});
    const Vec2 scale{area.w / brick_area.w, area.h / brick_area.h};
    for (int cell = 0; cell < level.cells(); ++cell) {
        if (level.code(cell) == no_brick) continue;
        const Rect box = level.box(cell);
        const Rect small{area.x + box.x * scale.x, area.y + box.y * scale.y, box.w * scale.x,
                         box.h * scale.y};
        const Color color =
            level.code(cell) == solid_brick ? hex(0x6c6f80) : tint_of(level.code(cell));
        canvas.rect(small.grown(-0.4F), color.faded(opacity));
    }
}

} // namespace

Title::Title(tama::Setup& setup, const Options& given)
    : options(given), saved(setup), levels(setup.keep(load_levels(setup, given.levels()))),
      images(setup.keep(Images{setup})), theme(setup.tune("theme.toml")),
      blip(setup.sound({.wave = tama::Wave::triangle, .pitch = 440, .seconds = 0.06F})) {
    menu.chosen = static_cast<int>(Button::play);
}

bool Title::is_open(int number) const {
    return number <= level_count() && (options.level.given() || number <= saved->reached());
}

Options Title::offered() const {
    const bool as_given = options.level.given() || options.climb > 0;
    return as_given ? options : Options{.climb = saved->reached()};
}

tama::GoOr<Options> Title::update(tama::Tick& tick) {
    ++ticks;
    const int before = menu.chosen;
    const tama::Choices::Event event = menu.update(tick.input);
    // A player's own levels may not fill the rows, and the empty places are passed over.
    if (menu.chosen >= level_count() && menu.chosen < Progress::levels) {
        const int beyond = menu.chosen > before ? Progress::levels : level_count() - 1;
        menu.chosen = tick.input.pointer_moved ? before : beyond;
    }
    if (menu.chosen != before) tick.play(blip);
    if (!event.picked) return {};

    if (const int number = *event.picked + 1; number <= Progress::levels) {
        if (is_open(number)) return Options{options.level, number};
        tick.play(blip, 1, 0, 0.5F);
        return {};
    }
    switch (static_cast<Button>(*event.picked)) {
    case Button::play: return offered();
    case Button::classic: return Options{options.level};
    case Button::scores: return tama::Go::scores;
    case Button::settings: return tama::Go::settings;
    case Button::leave: break;
    }
    return tama::Go::leave;
}

void Title::draw_level(Canvas& canvas, int item) const {
    const bool open = is_open(item + 1);
    const bool chosen = menu.chosen == item;
    const int earned = options.level.given() ? 0 : saved->stars[item];
    const Rect card = menu.area(item).grown(-5);
    if (canvas.in_terminal()) {
        const Color color = chosen ? Game::info.accent : open ? tama::white : faint;
        canvas.text(Text{chosen ? "> " : "", "Level ", item + 1, chosen ? " <" : ""},
                    card.center() - Vec2{0, 12}, {.color = color, .align = Align::center});
        return canvas.text(open ? stars_of(earned) : Text{"locked"}, card.center() + Vec2{0, 13},
                           {.color = open ? tama::yellow : faint, .align = Align::center});
    }
    if (chosen) canvas.fill(Outline::rect(card.grown(3), 11), Game::info.accent);
    canvas.fill(Outline::rect(card, 8), hex(open ? 0x1f2350 : 0x141630));
    draw_miniature(canvas, (*levels)[item], {card.x + 8, card.y + 8, card.w - 16, 52},
                   open ? 1 : 0.14F);
    const float line = card.bottom() - 15;
    canvas.text(Text{item + 1}, {card.x + 10, line},
                {20, open ? tama::white : faint, Align::left, tama::Weight::bold});
    canvas.text(open ? stars_of(earned) : Text{"locked"}, {card.right() - 10, line},
                {open ? 22.0F : 14.0F, open ? tama::yellow : faint, Align::right});
}

Text Title::caption() const {
    const int number = menu.chosen + 1;
    if (number <= Progress::levels) {
        if (!is_open(number)) return Text{"Clear level ", number - 1, " to open this one"};
        return Text{"Climb from level ", number, ": ", (*levels)[menu.chosen].name};
    }
    const auto button = static_cast<Button>(menu.chosen);
    if (button == Button::play && offered().climb > 0) {
        return Text{"Climb from level ", offered().climb, ", faster with each level"};
    }
    return button <= Button::classic ? Text{"Every level from the first, at one speed"} : Text{};
}

void Title::draw(Canvas& canvas) const {
    images->draw_background(canvas);
    const float now = canvas.between(ticks - 1, ticks);
    canvas.in_terminal() ? draw_plain_logo(canvas) : draw_logo(canvas, *images, rally_at(now));
    draw_rally(canvas, *images, now);

    for (int item = 0; item < level_count(); ++item) draw_level(canvas, item);

    // A button is drawn lower than its item, which stays large enough for a finger.
    tama::Choices buttons{.count = 5,
                          .first = {menu.first.x + 5, 512, menu.first.w - 10, 50},
                          .gap = 10,
                          .columns = 5,
                          .chosen = menu.chosen - Progress::levels};
    buttons.draw(canvas, {"Play", "Classic", "Scores", "Settings", "Leave"},
                 {.size = 21, .accent = Game::info.accent, .plate = hex(0x1f2350)});
    canvas.text(caption(), {field.w / 2, 487}, {20, tama::white, Align::center});

    const tama::Host& host = canvas.host();
    const Text help = host.touch ? Text{"Drag to move, tap to launch. Dodge pointed capsules"}
                                 : Text{host.key_label(tama::Action::left),  "/",
                                        host.key_label(tama::Action::right), " or mouse: move   ",
                                        host.key_label(tama::Action::fire),  " or click: launch"};
    canvas.text(help, {field.w / 2, 582}, {18, faint, Align::center});
}

} // namespace breakout

#include "shell/screens/initials_screen.hpp"

#include "shell/chosen_game.hpp"
#include "shell/screens/page.hpp"

namespace tama {
namespace {

constexpr std::string_view initial_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr int initial_count = 3;
constexpr int initials_row = 13;
constexpr int done_row = 20;
constexpr float letter_pitch = 80;

char next_letter(char letter, int step) {
    const std::size_t count = initial_letters.size();
    const std::size_t index = min(initial_letters.find(letter), count - 1);
    return initial_letters[(index + count + step) % count];
}

} // namespace

std::optional<char> initial_typed_by(Key key, const Display& display) {
    const std::string name = key == Key::none ? "" : local_key_name(display, key);
    if (name.size() != 1 || initial_letters.find(name[0]) == std::string_view::npos) return {};
    return name[0];
}

InitialsScreen::InitialsScreen(const Shell& shell, std::string entry, std::optional<char> first)
    : entry_(std::move(entry)), initials_(shell.settings.values.initials) {
    initials_.resize(initial_count, 'A');
    for (char& letter : initials_) letter = next_letter(letter, 0);
    if (first) initials_[letter_++] = *first;
}

void InitialsScreen::update(const ScreenTick& now, Shell& shell) {
    const Input& input = now.input;
    const Key key = now.key;
    const Vec2 field = shell.field();
    int step = int{input.pressed(Action::right)} - int{input.pressed(Action::left)};
    int turn = int{input.pressed(Action::up)} - int{input.pressed(Action::down)};
    if (const auto typed = initial_typed_by(key, shell.display)) {
        initials_[letter_] = *typed;
        step = 1;
    }
    if (Page::clicked(input, initials_row, field, 4)) {
        const Vec2 at = Page::from_field(input.pointer, field);
        letter_ = clamp(static_cast<int>(floor(at.x / letter_pitch + 1.5F)), 0, initial_count - 1);
        turn = at.y > Page::middle_of(initials_row + 1.5) ? -1 : 1;
    }
    if (key == Key::backspace || key == Key::pad_b) step = -1;
    if (key == Key::pad_a) step = 1;
    initials_[letter_] = next_letter(initials_[letter_], turn);

    const bool done = key == Key::enter || key == Key::keypad_enter || key == Key::escape ||
                      key == Key::pad_start || Page::clicked(input, done_row, field, 1) ||
                      (key == Key::pad_a && letter_ == initial_count - 1);
    letter_ = clamp(letter_ + step, 0, initial_count - 1);
    if (!done) return;
    shell.scores().set_initials(entry_, initials_);
    shell.settings.values.initials = initials_;
    shell.settings_changed();
    shell.screens.close();
}

void InitialsScreen::draw(Canvas& canvas, const Shell& shell) const {
    Page page{canvas, shell.game().info};
    const bool in_cells = page.medium == Medium::terminal;
    page.veil();
    const Run& run = shell.sessions.current().run();
    page.heading(1, run.outcome(), 26);
    page.heading(4, Text{"Top ten: ", run.score()}, 44);
    page.centred(7, Text{shell.hint("Type or pick", "Pick", "Tap in"), " your initials"});
    for (int index = 0; index < initial_count; ++index) {
        const Vec2 at{static_cast<float>(index - 1) * letter_pitch + (in_cells ? 5 : 0),
                      Page::middle_of(initials_row)};
        const bool current = index == letter_;
        page.canvas.rect(Rect::around(at, in_cells ? Vec2{50, 60} : Vec2{68, 76}),
                         current ? page.accent : mix(page.look.ink, page.look.text, 0.13F));
        page.canvas.text(
            std::string_view{initials_}.substr(index, 1), at,
            {52, current ? page.look.ink : page.look.text, Align::center, Weight::bold});
        if (!current && page.medium != Medium::touch) continue;
        page.canvas.text("▲", at - Vec2{0, 60}, {26, page.quiet, Align::center});
        page.canvas.text("▼", at + Vec2{0, 60}, {26, page.quiet, Align::center});
    }
    const Vec2 size{220, by_medium<float>(page.medium, Page::row_height, 32, 52)};
    Choices{1, Rect::around({0, Page::middle_of(done_row)}, size)}.draw(page.canvas, 0, "Done",
                                                                        page.choice_style());
}

} // namespace tama

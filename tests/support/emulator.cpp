#include "support/emulator.hpp"

#include <utf8proc.h>
#include <vterm.h>

#include <array>
#include <utility>

namespace tama::test {

struct Emulator::State {
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal;
    VTermScreen* screen = vterm_obtain_screen(terminal.get());
    Modes modes{};
    std::string answers{};
    std::string unfinished{}; ///< the start of a character, which libvterm wants in one piece

    static int note_mode(VTermProp mode, VTermValue* value, void* state) {
        Modes& modes = static_cast<State*>(state)->modes;
        if (mode == VTERM_PROP_ALTSCREEN) modes.alternate_screen = value->boolean != 0;
        if (mode == VTERM_PROP_CURSORVISIBLE) modes.hidden_cursor = value->boolean == 0;
        if (mode == VTERM_PROP_MOUSE) modes.mouse = value->number != VTERM_PROP_MOUSE_NONE;
        return 1;
    }

    static void note_answer(const char* bytes, std::size_t size, void* state) {
        static_cast<State*>(state)->answers.append(bytes, size);
    }
};

Color Emulator::Cell::half(bool lower) const {
    return text == (lower ? "▄" : "▀") ? foreground : background;
}

Emulator::Emulator(Vec2i size) : state_(new State{{vterm_new(size.y, size.x), vterm_free}}) {
    static constexpr VTermScreenCallbacks callbacks{.settermprop = State::note_mode};
    vterm_set_utf8(state_->terminal.get(), 1);
    vterm_output_set_callback(state_->terminal.get(), State::note_answer, state_.get());
    vterm_screen_set_callbacks(state_->screen, &callbacks, state_.get());
    vterm_screen_enable_altscreen(state_->screen, 1);
    vterm_screen_reset(state_->screen, 1);
}

Emulator::~Emulator() = default;

std::string Emulator::feed(std::string_view bytes) {
    std::string& input = state_->unfinished;
    input += bytes;
    std::size_t whole = input.size();
    for (std::size_t back = 1; back <= 3 && back <= input.size(); ++back) {
        const auto lead = static_cast<unsigned char>(input[input.size() - back]);
        if (std::cmp_greater(+utf8proc_utf8class[lead], back)) whole = input.size() - back;
    }
    vterm_input_write(state_->terminal.get(), input.data(), whole);
    input.erase(0, whole);
    return std::exchange(state_->answers, {});
}

void Emulator::resize(Vec2i size) { vterm_set_size(state_->terminal.get(), size.y, size.x); }

Vec2i Emulator::size() const {
    Vec2i size;
    vterm_get_size(state_->terminal.get(), &size.y, &size.x);
    return size;
}

Emulator::Modes Emulator::modes() const { return state_->modes; }

Emulator::Cell Emulator::cell(Vec2i at) const {
    VTermScreenCell raw{};
    vterm_screen_get_cell(state_->screen, {at.y, at.x}, &raw);
    const auto color = [this](VTermColor ink) {
        // libvterm's own colour cube is not the one that terminals have.
        if (const int cube = ink.indexed.idx - 16; VTERM_COLOR_IS_INDEXED(&ink) && cube >= 0) {
            constexpr std::array<std::uint8_t, 6> levels{0, 95, 135, 175, 215, 255};
            if (cube >= 216) return hex(0x010101 * (8 + 10 * (cube - 216)));
            return Color{levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]};
        }
        vterm_screen_convert_color_to_rgb(state_->screen, &ink);
        return Color{ink.rgb.red, ink.rgb.green, ink.rgb.blue};
    };
    Cell cell{raw.chars[0] == 0 ? " " : "", color(raw.fg), color(raw.bg), raw.attrs.bold != 0,
              raw.attrs.reverse != 0};
    for (const std::uint32_t code : raw.chars) {
        if (code == 0 || code == ~0U) break;
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
        cell.text.append(bytes.begin(), bytes.begin() + size);
    }
    return cell;
}

std::string Emulator::row(int y) const {
    std::string text;
    for (int x = 0; x < size().x; ++x) text += cell({x, y}).text;
    return text;
}

std::string Emulator::text() const {
    std::string text;
    for (int y = 0; y < size().y; ++y) text += row(y) + '\n';
    return text;
}

std::optional<Vec2i> Emulator::find(std::string_view words) const {
    for (int y = 0; y < size().y; ++y) {
        const std::size_t offset = row(y).find(words);
        if (offset == std::string::npos) continue;
        std::size_t passed = 0;
        for (int x = 0;; ++x) {
            passed += cell({x, y}).text.size();
            if (passed > offset) return Vec2i{x, y};
        }
    }
    return {};
}

} // namespace tama::test

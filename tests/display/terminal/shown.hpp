#pragma once

#include "display/terminal/composer.hpp"
#include "display/terminal/writer.hpp"
#include "support/emulator.hpp"

namespace tama::terminal {

/// A field with ten units to a dot at 80 by 24.
inline constexpr Info wide_game{.field = {800, 480}};

/// An emulator that shows what is drawn, through all steps from the canvas to the bytes.
class Shown : public test::Emulator {
public:
    explicit Shown(const Info& game = wide_game, Vec2i cells = {80, 24},
                   const Capabilities& capabilities = {.colors = Colors::direct})
        : Emulator(cells), game_(game), composer_(capabilities), writer_(capabilities) {
        feed("\x1b[?7l");
    }

    template <class Draw>
    std::string_view bytes_for(const Draw& draw) {
        list_.begin(surface_for(game_, size()));
        Canvas canvas{list_, game_.field, host_};
        draw(canvas);
        return writer_.update(composer_.compose(list_));
    }

    template <class Draw>
    void show(const Draw& draw) {
        feed(bytes_for(draw));
    }

    Color dot(int x, int y) const { return cell({x, y / 2}).half(y % 2 == 1); }

private:
    Info game_;
    Host host_;
    DrawList list_;
    Composer composer_;
    Writer writer_;
};

} // namespace tama::terminal

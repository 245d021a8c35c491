#include "curses_peer.hpp"

#include <clocale>
#include <cstdlib>
#include <stdexcept>

#define NCURSES_NOMACROS
#include <curses.h>

namespace tama::bench {

CursesPeer::CursesPeer(Vec2i size, std::FILE* output)
    : locale_before_(std::setlocale(LC_CTYPE, nullptr)) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    screen_ = newterm("xterm-256color", output, output);
    if (screen_ == nullptr) throw std::runtime_error("terminfo has no xterm-256color");
    resize_term(size.y, size.x);
    start_color();
    curs_set(0);
    leaveok(stdscr, true);
    typeahead(-1);
    idcok(stdscr, false);
    staged_.reset(size, {terminal::right_half_of_wide});
}

CursesPeer::~CursesPeer() {
    endwin();
    delscreen(static_cast<SCREEN*>(screen_));
    std::setlocale(LC_CTYPE, locale_before_.c_str());
}

void CursesPeer::stage(const terminal::Screen& next) {
    for (int y = 0; y < next.size().y; ++y) {
        for (int x = 0; x < next.size().x; ++x) {
            const terminal::Cell& cell = next[{x, y}];
            if (cell == staged_[{x, y}] || cell.glyph.width == 0) continue;
            std::array<wchar_t, CCHARW_MAX + 1> characters{};
            std::mbstowcs(characters.data(), std::string{cell.glyph.text()}.c_str(), CCHARW_MAX);
            int pair =
                alloc_pair(static_cast<int>(cell.foreground), static_cast<int>(cell.background));
            cchar_t packed{};
            setcchar(&packed, characters.data(), cell.glyph.bold ? A_BOLD : A_NORMAL, 0, &pair);
            mvadd_wchnstr(y, x, &packed, 1);
        }
    }
    staged_ = next;
}

void CursesPeer::show() { refresh(); }

} // namespace tama::bench

#include "display/terminal/capabilities.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <unistd.h>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace tama::terminal {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// By name, since SSH passes on locales that the far machine has often not installed.
bool locale_is_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string locale = variable(name);
        if (locale.empty()) continue;
        return strcasestr(locale.c_str(), "utf-8") || strcasestr(locale.c_str(), "utf8");
    }
    return false;
}

/// A terminfo string without its `$<5>` delays; empty if the terminal lacks it.
std::string code(const char* name) {
    const char* found = tigetstr(name);
    std::string text = found != nullptr ? found : "";
    for (std::size_t at = 0; (at = text.find("$<")) != std::string::npos;) {
        text.erase(at, min(text.find('>', at), text.size()) - at + 1);
    }
    return text;
}

/// Also under a multiplexer, as `screen.linux`.
bool is_linux_console(std::string_view name) {
    return name.starts_with("linux") || name.ends_with(".linux");
}

/// tmux may call itself `screen` too, but turns true colour into what its own terminal has.
bool is_gnu_screen(std::string_view name) {
    return !variable("STY").empty() || (name.starts_with("screen") && variable("TMUX").empty());
}

Colors find_colors(std::string_view name) {
    const int count = tigetnum("colors");
    if (!variable("NO_COLOR").empty() || count < 8) return Colors::none;
    if (is_linux_console(name)) return Colors::ansi_16;
    if (count >= 1 << 24) return Colors::direct;
    if (const std::string claim = variable("COLORTERM"); claim == "truecolor" || claim == "24bit") {
        // Screen passes on the claim of the terminal around it, and garbles the codes.
        return is_gnu_screen(name) ? Colors::indexed_256 : Colors::direct;
    }
    // Those that list 8 colours (xterm, screen) know the bright ones too.
    return count >= 256 ? Colors::indexed_256 : Colors::ansi_16;
}

} // namespace

Capabilities find_capabilities(bool ascii) {
    if (isatty(STDOUT_FILENO) == 0) throw Error("standard output is not a terminal");
    const std::string name = variable("TERM");
    constexpr std::string_view advice = "set TERM to your terminal's type, such as xterm-256color";
    if (name.empty()) throw Error(fmt::format("TERM is not set; {}", advice));

    int status = 0;
    if (setupterm(name.c_str(), STDOUT_FILENO, &status) != OK) {
        throw Error(fmt::format("terminfo has no screen named TERM={}; {}", name, advice));
    }
    const std::unique_ptr<TERMINAL, int (*)(TERMINAL*)> entry{cur_term, del_curterm};
    if (!code("cup").starts_with("\x1b[")) {
        throw Error(fmt::format("TERM={} cannot move its cursor by ANSI codes; {}", name, advice));
    }

    Capabilities found;
    found.colors = find_colors(name);
    found.bright_is_bold = found.colors == Colors::ansi_16 && is_linux_console(name);
    found.unicode = !ascii && found.colors != Colors::none && locale_is_utf8();
    found.erases_in_color = tigetflag("bce") > 0 && !code("ech").empty();
    if (const Vec2i size{tigetnum("cols"), tigetnum("lines")}; size.x > 0 && size.y > 0) {
        found.usual_size = size;
    }
    found.enter = code("smcup") + code("civis");
    found.leave = code("cnorm") + (code("rmcup").empty() ? code("clear") : code("rmcup"));
    return found;
}

} // namespace tama::terminal

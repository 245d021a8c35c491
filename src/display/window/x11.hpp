// What SDL2 leaves undone on X11. For any other window these do nothing.
#pragma once

struct SDL_Window;

namespace tama::x11 {

/// SDL drops a title that the C locale cannot spell.
void set_title(SDL_Window* window, const char* utf8);

/// With no screen saver on D-Bus, SDL suspends the X server's own and never lets it resume.
void resume_screen_saver(SDL_Window* window);

/// SDL cannot draw on a screen of ten bits a channel. This is the id of a visual of eight on the
/// window's screen, or 0.
unsigned long eight_bit_visual(SDL_Window* window);

} // namespace tama::x11

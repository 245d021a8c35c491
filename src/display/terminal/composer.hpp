#pragma once

#include "display/terminal/fitting.hpp"
#include "display/terminal/lettering.hpp"
#include "display/terminal/palette.hpp"
#include "display/terminal/screen.hpp"
#include "graphics/draw_list.hpp"
#include "graphics/raster/rasteriser.hpp"

#include <tama/info.hpp>

namespace tama::terminal {

/// The least columns and rows that a game can be played on.
Vec2i least_size(const Info& game);

/// What to draw a game on, for a terminal of `size` cells; empty if that is too small.
Surface surface_for(const Info& game, Vec2i size);

/// Turns a picture on such a surface into character cells.
class Composer {
public:
    explicit Composer(const Capabilities& capabilities);

    /// Valid until the next call.
    const Screen& compose(const DrawList& picture);

private:
    void draw_dots();
    void paint_blocks();
    void paint(const Letter& letter);
    Ink ink_of(const Letter& letter, Color ground, Ink ground_ink);
    Color background_of(const Letter& letter) const;

    bool unicode_;
    bool colored_;
    bool bright_grounds_;
    Palette palette_;
    Fitter fitter_;
    Lettering lettering_;
    Rasteriser rasteriser_;
    DrawList fitted_;
    Plane<Pixel> pixels_;
    Plane<Color> dots_; ///< two to a cell
    Screen screen_;
};

} // namespace tama::terminal

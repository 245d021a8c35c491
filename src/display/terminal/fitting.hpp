#pragma once

#include "display/terminal/plane.hpp"
#include "graphics/draw_list.hpp"

namespace tama::terminal {

/// Reshapes a picture for dots of half a character cell. Averaged as it is, a small or thin thing
/// would be a faint smear that flickers as it moves; here it gets a whole dot, and upright edges
/// fall between dots.
class Fitter {
public:
    void fit(DrawList& picture);

private:
    /// A small bright shape as it was drawn.
    struct Body {
        Vec2 center;
        float length = 0;
    };

    void fit(Shape& shape, std::span<const Label> later_labels);
    void mix_with_body(Shape& shape, float length);
    void make_square(Shape& shape, const Brush& brush, float dots);

    DrawList* picture_ = nullptr;
    float dot_ = 1;               ///< in pixels
    std::uint32_t box_brush_ = 0; ///< a filled box in the clip of the last dot
    Plane<Body> bodies_;          ///< the last in each dot
};

} // namespace tama::terminal

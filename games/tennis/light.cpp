#include "light.hpp"

namespace tennis {

void draw_comet(const tama::Canvas& canvas, tama::Vec2 head, std::span<const tama::Vec2> past,
                float width, tama::Color color) {
    tama::Canvas light = canvas.blended(tama::Blend::additive);
    // In a terminal each dot of the tail is as large as the ball, which must stand out from it.
    if (canvas.in_terminal()) color = color.faded(0.45F);
    float strength = 1;
    for (const tama::Vec2 place : past) {
        light.line(head, place, color.faded(strength * strength),
                   width * (0.25F + 0.75F * strength));
        strength -= 1 / static_cast<float>(past.size());
        head = place;
    }
}

} // namespace tennis

#pragma once

#include "graphics/draw_list.hpp"

#include <memory>

namespace tama {

/// Draws through OpenGL 3.3 core. The same context must be current from its making to its end.
class GlRenderer {
public:
    /// Throws `Error` if this context cannot do the job. A frame whose images do not fit in a
    /// square of `largest_atlas` pixels takes several batches.
    explicit GlRenderer(int largest_atlas = 8192);
    ~GlRenderer();

    /// Fills the bound framebuffer, which is of the surface's size.
    void draw(const DrawList& list);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tama

#pragma once

#include "graphics/draw_list.hpp"

#include <memory>

namespace tama {

struct GlApi;

/// Draws through OpenGL 3.3 core or WebGL 2. The same context must be current from its making to
/// its end. It keeps nothing that it cannot upload again: when a context is lost, destroy it and
/// make another.
class GlRenderer {
public:
    /// Throws `Error` if this context cannot do the job. A frame whose images do not fit in a
    /// square of `largest_atlas` pixels takes several batches.
    explicit GlRenderer(const GlApi& gl, int largest_atlas = 8192);
    ~GlRenderer();

    /// Fills the bound framebuffer, which is of the surface's size. Throws `Error` if the GPU
    /// cannot hold the frame, which the CPU rasteriser can then still draw.
    void draw(const DrawList& list);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tama

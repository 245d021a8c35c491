#pragma once

#include "graphics/gl/api.hpp"

namespace tama {

/// WebGL, less the calls that would set what is set already: each kind of call costs a frame some
/// microseconds. It is for one renderer at a time, so take it anew with each context.
GlApi sparing_gl();

} // namespace tama

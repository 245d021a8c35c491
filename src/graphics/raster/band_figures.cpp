// The kernels of polygons and meshes, for each instruction set.
#include "base/simd_targets.hpp"
#include "graphics/raster/band.hpp"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graphics/raster/band_figures.cpp"
#include <hwy/foreach_target.h>

#include "graphics/raster/polygon-inl.hpp"
#include "graphics/raster/triangle-inl.hpp"

#if HWY_ONCE
namespace tama {

HWY_EXPORT(scan_polygon);
HWY_EXPORT(scan_triangle);

void draw_polygon(const DrawList& list, const Shape& shape, const Brush& brush, PixelBox box,
                  const Band& band) {
    const Quad* edges = &list.figure_data()[brush.figure.first];
    HWY_DYNAMIC_DISPATCH(scan_polygon)(edges, brush.figure, shape.color, box, band);
}

void draw_triangle(const DrawList& list, const Shape& /*shape*/, const Brush& brush, PixelBox box,
                   const Band& band) {
    HWY_DYNAMIC_DISPATCH(scan_triangle)(&list.figure_data()[brush.figure.first], brush, box, band);
}

} // namespace tama
#endif

tama_layer(graphics ON content
  HEADERS canvas.hpp effects.hpp host.hpp layer.hpp look.hpp particles.hpp
  picture.hpp style.hpp follow.hpp figures.hpp)
tama_sources(tama_graphics . gif layers raster
  SEPARATE gif/color_finder.cpp layers/kernels.cpp raster/band.cpp raster/band_figures.cpp raster/band_finish.cpp)
# It reaches OpenGL only through pointers, so it needs no library; but it does need the header.
if(TAMA_DEVICES)
  tama_sources(tama_graphics gl)
else()
  tama_sources(tama_graphics layers/absent)
endif()

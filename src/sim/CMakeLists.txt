tama_layer(sim ON audio HEADERS bullets.hpp collision.hpp detail game.hpp info.hpp input.hpp map.hpp
  options.hpp pattern.hpp replay.hpp run.hpp scenes.hpp setup.hpp testing.hpp tick.hpp tiles.hpp
  choices.hpp moving.hpp go.hpp saved.hpp trace.hpp crowd.hpp flow_field.hpp demo.hpp)
tama_sources(tama_sim . bullets collision input map replay saved testing SEPARATE bullets/kernels.cpp
  collision/crowd.cpp collision/crowd_index.cpp setup_font.cpp)

# Below AVX-512, Highway 1.0.3 compresses a vector through a constant table, which GCC would copy to
# the stack on every call.
set_source_files_properties(bullets/kernels.cpp collision/crowd_index.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fmerge-all-constants>)

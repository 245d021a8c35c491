tama_sources(tama_core
  bullets.cpp compiler.cpp document.cpp drawing.cpp expression.cpp pool.cpp queries.cpp runner.cpp
  shortcuts.cpp waking.cpp world.cpp
  SEPARATE kernels.cpp)

# Below AVX-512, Highway 1.0.3 compresses a vector through a constant table, which GCC would copy to
# the stack on every call.
set_source_files_properties(kernels.cpp TARGET_DIRECTORY tama_core PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fmerge-all-constants>)

tama_sources(tama_bench . SEPARATE bare_loop.cpp reference.cpp)
target_sources(tama_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests/support/heap.cpp")
target_include_directories(tama_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(tama_bench PRIVATE bulletml)

# The peers are free of the flags that keep replays exact.
set_source_files_properties(bare_loop.cpp reference.cpp TARGET_DIRECTORY tama_bench
  PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-ffp-contract=fast")
# As for tama's own kernels: below AVX-512, GCC would copy Highway's table for Compress to the stack
# on every call, which makes the loop some thirty times slower.
set_property(SOURCE bare_loop.cpp TARGET_DIRECTORY tama_bench APPEND
  PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fmerge-all-constants>)

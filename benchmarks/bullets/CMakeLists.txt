tama_sources(tama_bench . SEPARATE bare_loop.cpp reference.cpp)
target_link_libraries(tama_bench PRIVATE bulletml)

# The peers are free of the flags that keep replays exact.
set_source_files_properties(bare_loop.cpp reference.cpp TARGET_DIRECTORY tama_bench
  PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-ffp-contract=fast")

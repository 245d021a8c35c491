tama_sources(tama_bench . SEPARATE plain_stones.cpp)

# The baseline is free of the flags that keep replays exact.
set_source_files_properties(plain_stones.cpp TARGET_DIRECTORY tama_bench
  PROPERTIES COMPILE_OPTIONS "-ftree-vectorize;-ffp-contract=fast")

# libFuzzer targets. They need Clang, and are built by the sanitize preset. To fuzz for longer:
#   build-sanitize/tests/fuzz/NAME_fuzzer -max_total_time=600 SCRATCH_FOLDER SEED_FOLDER...
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR NOT CMAKE_CXX_FLAGS MATCHES "sanitize=address")
  return()
endif()

# tama_fuzzer(NAME RUNS count [CODE FILE...] [LIBRARIES TARGET...] [ARGUMENTS ARGUMENT...])
# The program NAME_fuzzer from NAME_fuzzer.cpp, and a test of a few seeded runs. The library's CODE
# under test is compiled into it again, so that coverage guides it and slows no other test.
function(tama_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "RUNS" "CODE;LIBRARIES;ARGUMENTS")
  set(target ${name}_fuzzer)
  list(TRANSFORM arg_CODE PREPEND "${PROJECT_SOURCE_DIR}/src/sim/")
  add_executable(${target} ${target}.cpp ${arg_CODE})
  tama_own_target(${target})
  if(arg_CODE)
    set_source_files_properties(${arg_CODE} PROPERTIES UNITY_GROUP ${name}_code)
  endif()
  target_include_directories(${target} PRIVATE .. "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} tama::core PkgConfig::tama_core_libraries)
  add_dependencies(tama_tests ${target})
  add_test(NAME Fuzz.${name} COMMAND ${target} -seed=1 -runs=${arg_RUNS} ${arg_ARGUMENTS})
endfunction()

tama_fuzzer(pattern RUNS 1500
  CODE bullets/bullets.cpp bullets/compiler.cpp bullets/document.cpp
    bullets/expression.cpp bullets/probe_index.cpp
    bullets/pool.cpp bullets/queries.cpp bullets/runner.cpp bullets/shortcuts.cpp
    bullets/turns.cpp bullets/waking.cpp bullets/world.cpp
  ARGUMENTS "-dict=${CMAKE_CURRENT_SOURCE_DIR}/pattern.dict")

# The seed is the unpacked records of a short replay.
tama_fuzzer(replay RUNS 3000
  CODE replay/cbor.cpp replay/envelope.cpp replay/player.cpp replay/recorder.cpp
    replay/recording.cpp replay/replay.cpp replay/snapshots.cpp
  ARGUMENTS "-seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/replay.seed")

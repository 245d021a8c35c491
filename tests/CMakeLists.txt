find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_custom_target(tama_tests)
add_custom_target(tama_threaded_tests)

# tama_test(NAME [THREADS] [SEPARATE FILE...] [EXCEPT FILE...] [LIBRARIES TARGET...] [NEEDS TARGET...])
# The program NAME_test, of this folder's files. It may include private headers; NEEDS are programs
# that it runs. THREADS marks one whose code starts threads, for the run under TSan.
function(tama_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "THREADS" "" "SEPARATE;EXCEPT;LIBRARIES;NEEDS")
  add_executable(${name}_test)
  tama_own_target(${name}_test)
  tama_sources(${name}_test . SEPARATE ${arg_SEPARATE} EXCEPT ${arg_EXCEPT})
  # Tests spend their time in the library, and compile several times faster unoptimised.
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} test_support)
  add_dependencies(${name}_test test_support ${arg_NEEDS})
  add_dependencies(tama_tests ${name}_test)
  set(label plain)
  if(arg_THREADS)
    add_dependencies(tama_threaded_tests ${name}_test)
    set(label threads)
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${label} TIMEOUT 300 ENVIRONMENT
    "LSAN_OPTIONS=print_suppressions=0:suppressions='${PROJECT_SOURCE_DIR}/tests/support/leaks.txt'")
endfunction()

tama_add_folders(.)

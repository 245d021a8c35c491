tama_sources(tama_bench . SEPARATE programs.cpp
  EXCEPT bare_sdl.cpp dot_on_sfml.cpp exit_at_first_frame.cpp)

pkg_check_modules(sdl REQUIRED QUIET IMPORTED_TARGET sdl2)
pkg_check_modules(sfml REQUIRED QUIET IMPORTED_TARGET sfml-graphics)

add_executable(bare_sdl bare_sdl.cpp)
target_link_libraries(bare_sdl PRIVATE PkgConfig::sdl)
add_library(exit_at_first_frame MODULE exit_at_first_frame.cpp)
add_executable(dot_on_sfml dot_on_sfml.cpp)
target_link_libraries(dot_on_sfml PRIVATE PkgConfig::sfml)
add_executable(dot_on_tama "${PROJECT_SOURCE_DIR}/examples/first_program.cpp")
target_link_libraries(dot_on_tama PRIVATE tama::tama)
foreach(program bare_sdl exit_at_first_frame dot_on_sfml dot_on_tama)
  tama_own_target(${program})
  target_compile_features(${program} PRIVATE cxx_std_20)
  add_dependencies(tama_bench ${program})
endforeach()
add_dependencies(tama_bench tama)

# The commands that the `compile` row times.
set(compile "${CMAKE_CXX_COMPILER} -std=c++20 -O2 -o \"${CMAKE_CURRENT_BINARY_DIR}/rebuilt\"")
list(JOIN sfml_LDFLAGS " " sfml_flags)
list(JOIN tama_system_core_LDFLAGS " " core_flags)
list(JOIN tama_system_device_LDFLAGS " " device_flags)
file(GENERATE OUTPUT rebuild_sfml.sh
  CONTENT "${compile} \"${CMAKE_CURRENT_SOURCE_DIR}/dot_on_sfml.cpp\" ${sfml_flags}\n")
file(GENERATE OUTPUT rebuild_tama.sh CONTENT "${compile} -I\"${PROJECT_SOURCE_DIR}/include\" \
\"${PROJECT_SOURCE_DIR}/examples/first_program.cpp\" \"$<TARGET_FILE:tama::tama>\" \
\"$<TARGET_FILE:tama::core>\" ${device_flags} ${core_flags}\n")

set_source_files_properties(programs.cpp TARGET_DIRECTORY tama_bench PROPERTIES
  COMPILE_DEFINITIONS "TAMA_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

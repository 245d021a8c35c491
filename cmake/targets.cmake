# The two libraries, and the functions by which each folder adds to them.

# Warnings and unity grouping for the project's own code.
function(tama_own_target target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Wno-missing-field-initializers -Wnon-virtual-dtor)
  if(CMAKE_UNITY_BUILD) # where GCC takes each source file for a header
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  # A project that fetches tama and names no build type should still get a fast rasteriser.
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# tama_sources(TARGET FILE... [SEPARATE FILE...])
# A unity build compiles one call's files together, but for the SEPARATE ones: those that include
# themselves for Highway, or whose headers' macros would reach their neighbours.
function(tama_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SEPARATE")
  target_sources(${target} PRIVATE ${arg_UNPARSED_ARGUMENTS} ${arg_SEPARATE})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  set_source_files_properties(${arg_UNPARSED_ARGUMENTS} TARGET_DIRECTORY ${target}
    PROPERTIES UNITY_GROUP ${folder})
endfunction()

# Adds every subfolder of `parent` that has a CMakeLists.txt.
function(tama_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# tama_game(NAME FILE...): the library NAME_game, which sees public headers only. Its `assets`
# folder, if it has one, is built in as `NAME_assets`.
function(tama_game name)
  add_library(${name}_game STATIC)
  tama_own_target(${name}_game)
  tama_sources(${name}_game ${ARGN})
  target_include_directories(${name}_game PUBLIC "${PROJECT_SOURCE_DIR}/games")
  target_link_libraries(${name}_game PUBLIC tama::core)
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/assets")
    tama_embed(${name}_game assets NAME ${name}_assets)
  endif()
  target_link_libraries(tama_games INTERFACE ${name}_game)
endfunction()

add_library(tama_games INTERFACE)

add_library(tama_core STATIC)
add_library(tama::core ALIAS tama_core)
tama_own_target(tama_core)
target_compile_features(tama_core PUBLIC cxx_std_20)
target_include_directories(tama_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(tama_core PRIVATE PkgConfig::tama_core_libraries Threads::Threads)

# A fused multiply-add rounds differently, so a replay would depend on the CPU. GCC 12's vectoriser
# fuses a 2D rotation even with contraction off. Games get both flags, as their rules do the sums.
target_compile_options(tama_core PUBLIC
  $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off -fno-math-errno>
  $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-tree-vectorize>)

if(TAMA_DEVICES)
  add_library(tama_tama STATIC)
  add_library(tama::tama ALIAS tama_tama)
  tama_own_target(tama_tama)
  set_target_properties(tama_tama PROPERTIES OUTPUT_NAME tama)
  target_include_directories(tama_tama PRIVATE src)
  target_link_libraries(tama_tama PUBLIC tama::core
    PRIVATE PkgConfig::tama_core_libraries PkgConfig::tama_device_libraries)
endif()

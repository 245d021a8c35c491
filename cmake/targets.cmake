# The functions by which each folder says what it builds.

# Warnings and unity grouping for the project's own code.
function(tama_own_target target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Wno-missing-field-initializers -Wnon-virtual-dtor
    # In a unity build GCC takes each source file for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # A size has 32 bits there, and the ticks that index with it have 64.
    $<$<PLATFORM_ID:Emscripten>:-Wno-shorten-64-to-32>
    # A project that fetches tama and names no build type should still get a fast rasteriser.
    $<$<CONFIG:>:-O2>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TAMA_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()

# tama_sources(TARGET FOLDER... [SEPARATE FILE...] [EXCEPT FILE...])
# Adds the .cpp files of each folder. A folder's files are compiled as one, which halves a build,
# but for the SEPARATE ones: those that include themselves for Highway, or whose headers' macros or
# flags would reach their neighbours.
function(tama_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SEPARATE;EXCEPT")
  string(REGEX REPLACE "([][*?])" "[\\1]" here "${CMAKE_CURRENT_SOURCE_DIR}")
  target_sources(${target} PRIVATE ${arg_SEPARATE})
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${here}/${folder}/*.cpp")
    list(REMOVE_ITEM files ${arg_SEPARATE} ${arg_EXCEPT} "")
    list(TRANSFORM files PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    file(REAL_PATH "${folder}" path)
    cmake_path(GET path FILENAME group)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# tama_layer(NAME [ON LAYER] [HEADERS NAME...]): the objects tama_NAME, of the folder src/NAME.
# It sees its own folder, the public HEADERS that it implements, and what the layer that it is ON
# sees. Only those are linked into its include path, so the compiler holds the order of the layers.
function(tama_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ON" "HEADERS")
  add_library(tama_${name} OBJECT)
  tama_own_target(tama_${name})
  set(view "${CMAKE_CURRENT_BINARY_DIR}/include")
  file(REMOVE_RECURSE "${view}")
  file(MAKE_DIRECTORY "${view}/tama")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${view}/${name}" SYMBOLIC)
  foreach(header IN LISTS arg_HEADERS)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include/tama/${header}" "${view}/tama/${header}" SYMBOLIC)
  endforeach()
  target_include_directories(tama_${name} PUBLIC "${view}")
  target_compile_features(tama_${name} PUBLIC cxx_std_20)
  target_compile_options(tama_${name} PUBLIC ${tama_exact_arithmetic})
  if(arg_ON)
    target_link_libraries(tama_${name} PUBLIC tama_${arg_ON})
  endif()
endfunction()

# tama_device_folder(LAYER FOLDER): the objects tama_LAYER_FOLDER. They need a device's library, so
# they stay out of tama::core. Further words are as for tama_sources.
function(tama_device_folder layer folder)
  if(TAMA_DEVICES)
    add_library(tama_${layer}_${folder} OBJECT)
    tama_own_target(tama_${layer}_${folder})
    tama_sources(tama_${layer}_${folder} ${folder} ${ARGN})
    target_link_libraries(tama_${layer}_${folder} PRIVATE tama_${layer} PkgConfig::tama_device_libraries)
  endif()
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

# tama_game(NAME): the library NAME_game, which sees public headers only. Its `assets`
# folder, if it has one, is built in as `NAME_assets`.
function(tama_game name)
  add_library(${name}_game STATIC)
  tama_own_target(${name}_game)
  tama_sources(${name}_game .)
  target_compile_options(${name}_game PRIVATE $<$<PLATFORM_ID:Emscripten>:-Os>) # five in one download
  target_include_directories(${name}_game PUBLIC "${PROJECT_SOURCE_DIR}/games")
  target_link_libraries(${name}_game PUBLIC tama::core)
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/assets")
    tama_embed(${name}_game assets NAME ${name}_assets)
  endif()
  target_link_libraries(tama_games INTERFACE ${name}_game)
endfunction()

add_library(tama_games INTERFACE)

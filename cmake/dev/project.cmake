# Included at the top of a project under `tama dev`. It answers the project's request for tama with
# the headers alone, and links the game as a shared library, whose calls tama-dev then serves.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../embed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../ship/programs.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../ship/provider.cmake")
set(TAMA_DEVELOPING TRUE)

# As quick to compile as -O0, and several times as quick to replay. Any level gives the same bits.
set(CMAKE_CXX_FLAGS_DEV -Og CACHE STRING "How the game is optimised under tama dev")
set(CMAKE_C_FLAGS_DEV -Og CACHE STRING "How the game is optimised under tama dev")
string(APPEND CMAKE_CXX_FLAGS_INIT " -g1") # for the line of a crash
set(CMAKE_C_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fPIC")
string(APPEND CMAKE_CXX_FLAGS_INIT " -fPIC")

function(tama_provide_targets)
  cmake_path(SET source NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../..")
  include("${source}cmake/arithmetic.cmake")
  add_library(tama::core INTERFACE IMPORTED GLOBAL)
  target_include_directories(tama::core INTERFACE "${source}include")
  target_compile_features(tama::core INTERFACE cxx_std_20)
  target_precompile_headers(tama::core INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:<tama/tama.hpp$<ANGLE-R>>")
  # An index out of range stops at its line, and spoils no memory.
  target_compile_definitions(tama::core INTERFACE _GLIBCXX_ASSERTIONS)
  target_compile_options(tama::core INTERFACE ${tama_exact_arithmetic}
    $<$<COMPILE_LANGUAGE:CXX>:-fvisibility-inlines-hidden>
    # A unique symbol would keep each version loaded for good. The stack is probed ahead, so that it
    # overflows in the game's code and not under a lock in malloc.
    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique -fstack-check>)
  add_library(tama::tama INTERFACE IMPORTED GLOBAL)
  target_link_libraries(tama::tama INTERFACE tama::core)
endfunction()

function(tama_link_game_as_library)
  set(ENV{TAMA_SHIP_TARGET} "${TAMA_DEV_TARGET}")
  tama_targets_under(targets "${CMAKE_SOURCE_DIR}")
  tama_choose_game(game "${targets}")
  tama_linked_targets(parts ${game})
  foreach(target IN LISTS targets)
    if(target IN_LIST parts)
      # A saved line should cost one small file. CMake's own flag for a program would undo -fPIC.
      set_target_properties(${target} PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF
        POSITION_INDEPENDENT_CODE OFF CXX_VISIBILITY_PRESET default)
    endif()
  endforeach()

  # src/dev/module.cpp stands in for these.
  set(wrapped exit __assert_fail _ZSt21__glibcxx_assert_failPKciS0_S0_
    _ZN4tama3runERKNS_8GameTypeEiPKPKc _ZN4tama8run_menuERNS_4MenuERKNS_4InfoEiPKPKc
    _ZN4tama10run_replayESt4spanIKPKNS_8GameTypeELm18446744073709551615EEiPKPKc)
  list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
  target_link_options(${game} PRIVATE -shared LINKER:-Bsymbolic ${wrapped})
  find_program(TAMA_GOLD ld.gold)
  if(TAMA_GOLD)
    target_link_options(${game} BEFORE PRIVATE -fuse-ld=gold)
  endif()

  # It must not take the place of the real program, wherever the project puts that.
  set(output "${CMAKE_BINARY_DIR}/tama_dev")
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  set_target_properties(${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${output}"
    RUNTIME_OUTPUT_DIRECTORY_${type} "${output}")
  add_custom_target(tama_dev_game)
  add_dependencies(tama_dev_game ${game})
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/tama_dev_game.txt" CONTENT "$<TARGET_FILE:${game}>")
endfunction()
cmake_language(DEFER CALL tama_link_game_as_library)

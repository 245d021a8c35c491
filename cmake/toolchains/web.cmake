# WebAssembly, by Emscripten: the one on PATH if it is fit, else conda-forge's.
set(TAMA_PLATFORM web)
# The decoders, whose speed counts, are all in C.
set(TAMA_LIBRARY_OPTIMISATION "$<IF:$<COMPILE_LANGUAGE:CXX>,-Oz,-Os>")
# For code that does little in a frame. It is optimised as one at the link, and a call is inlined
# only where that is shorter in WebAssembly, which the compiler judges too kindly.
set(TAMA_LEAST_INLINING -inline-threshold=-15)
set(TAMA_SMALLEST_CODE "-flto -mllvm ${TAMA_LEAST_INLINING}")
foreach(library fmt giflib Jansson libcbor tomlplusplus)
  set(TAMA_FLAGS_OF_${library} "${TAMA_SMALLEST_CODE}")
endforeach()
include("${CMAKE_CURRENT_LIST_DIR}/conda.cmake")

function(tama_set_up_emscripten folder)
  message(STATUS "tama: setting up Emscripten in ${folder}, once")
  tama_conda(create "${folder}" emscripten=4.0.9)
  # The Binaryen that the package asks for is too old to link what it compiles.
  tama_conda(install "${folder}" --no-deps binaryen=121)
endfunction()

# Sets `variable` to the folder of the emcc on PATH, if that is new enough and can link.
function(tama_find_emscripten variable)
  find_program(config em-config NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  if(NOT config)
    return()
  endif()
  execute_process(COMMAND "${config}" EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(trial "${CMAKE_BINARY_DIR}/CMakeFiles/emscripten_trial")
  file(WRITE "${trial}.cpp" "#include <emscripten/version.h>
    static_assert(__EMSCRIPTEN_major__ >= 4);\nint main() {}\n")
  execute_process(COMMAND "${root}/em++" -O2 -fwasm-exceptions "${trial}.cpp" -o "${trial}.js"
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    set(${variable} "${root}" PARENT_SCOPE)
  else()
    message(STATUS "tama: the Emscripten on PATH is older than 4.0 or cannot link, so it is not used")
  endif()
endfunction()

# The environment takes the choice along to CMake's trial builds and to the libraries' builds.
if(NOT TAMA_EMSCRIPTEN)
  set(TAMA_EMSCRIPTEN "$ENV{TAMA_EMSCRIPTEN}")
endif()
if(NOT TAMA_EMSCRIPTEN)
  tama_find_emscripten(TAMA_EMSCRIPTEN)
endif()
if(NOT EXISTS "${TAMA_EMSCRIPTEN}/emcc")
  tama_cache_folder(tools tools emscripten-4.0.9)
  tama_make_once("${tools}" tama_set_up_emscripten)
  set(TAMA_EMSCRIPTEN "${tools}/lib/emscripten-4.0.9")
endif()
set(TAMA_EMSCRIPTEN "${TAMA_EMSCRIPTEN}" CACHE INTERNAL "")
set(ENV{TAMA_EMSCRIPTEN} "${TAMA_EMSCRIPTEN}")
include("${TAMA_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")

# A trial link would make Emscripten build a debugging copy of its own libraries.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(TAMA_RUNTIME_LICENCES "Emscripten=${TAMA_EMSCRIPTEN}/LICENSE"
  "musl=${TAMA_EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT")
set(compile_flags "-msimd128 -fwasm-exceptions")
set(link_flags -Wno-version-check) # of Binaryen
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

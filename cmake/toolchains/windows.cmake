# One .exe for 64-bit Windows, by MinGW-w64 with POSIX threads.
set(TAMA_PLATFORM windows)
set(TAMA_LIBRARY_OPTIMISATION -O2)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(mingw x86_64-w64-mingw32)
find_program(CMAKE_CXX_COMPILER NAMES ${mingw}-g++-posix ${mingw}-g++)
find_program(CMAKE_C_COMPILER NAMES ${mingw}-gcc-posix ${mingw}-gcc)
find_program(CMAKE_RC_COMPILER ${mingw}-windres)
if(NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR " tama: the compiler for windows is MinGW-w64. On Debian, install it with:\n"
    "  sudo apt install g++-mingw-w64-x86-64-posix")
endif()
set(CMAKE_FIND_ROOT_PATH /usr/${mingw})
file(GLOB TAMA_RUNTIME_LICENCES /usr/share/doc/mingw-w64-common/copyright
  /usr/share/licenses/mingw*/COPYING*)
list(TRANSFORM TAMA_RUNTIME_LICENCES PREPEND "MinGW-w64=")

# GCC does not align Windows' stack for AVX registers, yet spills them with aligned moves.
set(compile_flags "-Wa,-muse-unaligned-vector-move")
set(link_flags "-static -Wl,--gc-sections")
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

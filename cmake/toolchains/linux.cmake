# One file for any x86-64 Linux with glibc 2.28 or later, by conda-forge's GCC. The window systems'
# libraries are here for their headers and names only: SDL loads them when the game runs.
set(TAMA_PLATFORM linux)
set(TAMA_LIBRARY_OPTIMISATION -O2 -fPIC)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
include("${CMAKE_CURRENT_LIST_DIR}/conda.cmake")

function(tama_set_up_portable_gcc folder)
  message(STATUS "tama: setting up a compiler for old and new Linux in ${folder}, once")
  tama_conda(create "${folder}" gxx_impl_linux-64=12.4 sysroot_linux-64=2.28
    dbus expat libegl-devel libffi libgl-devel libudev libxkbcommon wayland=1.23 xorg-libx11
    xorg-libxcursor xorg-libxext xorg-libxfixes xorg-libxi xorg-libxrandr xorg-libxrender
    xorg-libxscrnsaver xorg-xorgproto)
endfunction()

tama_cache_folder(tools tools gcc-12.4-glibc-2.28)
tama_make_once("${tools}" tama_set_up_portable_gcc)
set(CMAKE_C_COMPILER "${tools}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "${tools}/bin/x86_64-conda-linux-gnu-g++")
set(CMAKE_FIND_ROOT_PATH "${tools}" "${tools}/x86_64-conda-linux-gnu/sysroot")
set(CMAKE_PREFIX_PATH /)
set(CMAKE_PROGRAM_PATH "${tools}/bin")
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${tools}/include")
set(CMAKE_SKIP_RPATH ON)

# The package's own specs would make the game look for libraries in this cache.
set(link_flags "-specs=builtin.specs -static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed")
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

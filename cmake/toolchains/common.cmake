# What the three toolchains share. Each sets TAMA_PLATFORM, `compile_flags` and `link_flags` first.
set(TAMA_TOOLCHAIN ${TAMA_PLATFORM})
set(TAMA_SYSTEM_LIBRARIES OFF)
set(CMAKE_C_FLAGS_INIT "${compile_flags} -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "${link_flags}")
unset(compile_flags)
unset(link_flags)

# Nothing of the host's may be linked in.
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
list(TRANSFORM CMAKE_FIND_ROOT_PATH APPEND /lib/pkgconfig OUTPUT_VARIABLE module_folders)
list(TRANSFORM CMAKE_FIND_ROOT_PATH APPEND /share/pkgconfig OUTPUT_VARIABLE shared_module_folders)
string(JOIN : module_folders ${module_folders} ${shared_module_folders})
set(ENV{PKG_CONFIG_LIBDIR} "${module_folders}")
unset(ENV{PKG_CONFIG_PATH})

# native/ has what the standard library does alike on every system with files and threads.
tama_layer(platform ON base)
if(TAMA_PLATFORM STREQUAL windows)
  tama_sources(tama_platform . native windows)
  # windows/process.cpp comes before `main`, which gets the stack that it has on Linux.
  target_link_options(tama_core_library INTERFACE LINKER:--wrap=main LINKER:--stack,8388608)
elseif(TAMA_PLATFORM STREQUAL web AND TAMA_DEVICES)
  tama_sources(tama_platform . web) # with no devices there is no page, and Node.js has files
else()
  tama_sources(tama_platform . native posix)
endif()

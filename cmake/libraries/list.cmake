# Reads pins.cmake: `tama_pins` has the names, and tama_read_pin() gives one library's entry.
include_guard(GLOBAL)

function(tama_pin name version)
  set_property(GLOBAL APPEND PROPERTY tama_pins ${name})
  set_property(GLOBAL PROPERTY tama_pin_${name} VERSION ${version} ${ARGN})
endfunction()

# Sets `pin` to the entry's text, and pin_KEYWORD to what follows each keyword.
macro(tama_read_pin name)
  get_property(pin GLOBAL PROPERTY tama_pin_${name})
  cmake_parse_arguments(pin DEVICES "VERSION;MODULE;INCLUDE"
    "LICENCE;ON;NEEDS;DEBIAN;RELEASE;RENAME;WRITE;HEADERS;SOURCES;DEFINES;USE_DEFINES;CMAKE;CONFIGURE;MAKE;LINUX_LINK;WINDOWS_LINK"
    ${pin})
  set(pin_COMPILED ${pin_SOURCES} ${pin_CMAKE} ${pin_CONFIGURE})
endmacro()

include("${CMAKE_CURRENT_LIST_DIR}/pins.cmake")

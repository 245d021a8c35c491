# Answers a project's request for tama, however it asks, by tama_provide_targets(), which `tama dev`
# and `tama ship` each define.
macro(tama_provide method package)
  string(TOLOWER "${package}" tama_package)
  if(tama_package STREQUAL "tama")
    set(${package}_FOUND TRUE)
    if(NOT TARGET tama::tama)
      tama_provide_targets()
    endif()
    if("${method}" STREQUAL "FETCHCONTENT_MAKEAVAILABLE_SERIAL")
      FetchContent_SetPopulated(${package})
    endif()
  elseif(TAMA_SHIPPING AND "${method}" STREQUAL "FIND_PACKAGE" AND "${ARGN}" MATCHES "(^|;)REQUIRED(;|$)")
    # The host's packages are of no use here. One that only tests or tools need is not missed.
    string(REGEX REPLACE "(^|;)REQUIRED(;|$)" "\\1QUIET;COMPONENTS\\2" tama_request "${ARGN}")
    find_package(${package} BYPASS_PROVIDER ${tama_request})
    if(NOT ${package}_FOUND)
      message(STATUS "tama: there is no ${package} for ${TAMA_PLATFORM}; going on without it")
      set(${package}_FOUND TRUE)
    endif()
  endif()
endmacro()
cmake_language(SET_DEPENDENCY_PROVIDER tama_provide
  SUPPORTED_METHODS FIND_PACKAGE FETCHCONTENT_MAKEAVAILABLE_SERIAL)

# Sets up compilers from conda-forge in the cache.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../cache.cmake")

# tama_conda(VERB FOLDER WORD...)
function(tama_conda verb folder)
  find_program(conda NAMES micromamba mamba conda HINTS "$ENV{HOME}/.local/bin" NO_CACHE
    NO_CMAKE_FIND_ROOT_PATH)
  if(NOT conda)
    message(FATAL_ERROR " tama: the compiler for ${TAMA_PLATFORM} comes from conda-forge, through "
      "micromamba. Install that with:\n  bash <(curl -L https://micro.mamba.pm/install.sh)")
  endif()
  tama_run("get the compiler for ${TAMA_PLATFORM} from conda-forge" COMMAND "${conda}" ${verb}
    --yes --quiet --prefix "${folder}" --override-channels --channel conda-forge ${ARGN})
endfunction()

# The user's cache of toolchains, sources and built libraries. Any part of it may be deleted.
# Here and in the other scripts, an error starts with a space so that CMake does not wrap it.
include_guard(GLOBAL)

# tama_cache_folder(VARIABLE PART...)
function(tama_cache_folder variable)
  set(folder "$ENV{XDG_CACHE_HOME}")
  if(NOT IS_ABSOLUTE "${folder}")
    set(folder "$ENV{HOME}/.cache")
  endif()
  cmake_path(APPEND folder tama ${ARGN})
  set(${variable} "${folder}" PARENT_SCOPE)
endfunction()

# Holds `file` until the calling FUNCTION, or the PROCESS, ends.
macro(tama_lock file until)
  file(LOCK "${file}" GUARD ${until} TIMEOUT 0 RESULT_VARIABLE taken)
  if(taken)
    message(STATUS "tama: waiting for the build that holds ${file}")
    file(LOCK "${file}" GUARD ${until})
  endif()
endmacro()

# tama_make_once(FOLDER FUNCTION [ARGUMENT...]): unless FOLDER is finished, empties it and calls
# FUNCTION(FOLDER ARGUMENT...). Others wait meanwhile, and work that was killed starts over.
function(tama_make_once folder make)
  if(EXISTS "${folder}/finished")
    return()
  endif()
  tama_lock("${folder}.lock" FUNCTION)
  if(NOT EXISTS "${folder}/finished")
    file(REMOVE_RECURSE "${folder}")
    cmake_language(CALL ${make} "${folder}" ${ARGN})
    file(TOUCH "${folder}/finished")
  endif()
endfunction()

# tama_run(WHAT [ECHO] [IN FOLDER] COMMAND WORD...): a failure ends the script with the output.
function(tama_run what)
  cmake_parse_arguments(PARSE_ARGV 1 arg ECHO IN COMMAND)
  if(arg_ECHO)
    execute_process(COMMAND ${arg_COMMAND} WORKING_DIRECTORY "${arg_IN}" RESULT_VARIABLE status)
  else()
    execute_process(COMMAND ${arg_COMMAND} WORKING_DIRECTORY "${arg_IN}" RESULT_VARIABLE status
      OUTPUT_VARIABLE output ERROR_VARIABLE output)
  endif()
  if(NOT status EQUAL 0)
    message("${output}")
    message(FATAL_ERROR " tama: cannot ${what} (${status})")
  endif()
endfunction()

# tama_files_under(VARIABLE FOLDER): the files at any depth, relative to FOLDER.
function(tama_files_under variable folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  file(GLOB_RECURSE found RELATIVE "${folder}" "${pattern}/*")
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

# tama_glob(VARIABLE FOLDER PATTERN): takes FOLDER's name as text.
function(tama_glob variable folder pattern)
  string(REGEX REPLACE "([][*?])" "[\\1]" folder "${folder}")
  file(GLOB found "${folder}/${pattern}")
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

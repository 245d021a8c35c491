# How a program is linked for the browser, and the page that runs it.

# tama_optimise(LAYER OPTIONS FOLDER...): for the files of these folders that are compiled as one.
function(tama_optimise layer options)
  foreach(folder IN LISTS ARGN)
    set_property(SOURCE "${PROJECT_BINARY_DIR}/src/${layer}/CMakeFiles/tama_${layer}.dir/Unity/unity_${folder}_cxx.cxx"
      TARGET_DIRECTORY tama_${layer} APPEND PROPERTY COMPILE_OPTIONS "$<$<CONFIG:Release>:${options}>")
  endforeach()
endfunction()

# Called once the library's targets are there.
function(tama_build_for_web)
  # A player waits for every byte, and most code does little in a frame.
  separate_arguments(smallest UNIX_COMMAND "-Oz ${TAMA_SMALLEST_CODE}")
  foreach(layer platform content audio_device display shell)
    target_compile_options(tama_${layer} PRIVATE "$<$<CONFIG:Release>:${smallest}>")
  endforeach()
  target_compile_options(tama_base PRIVATE "$<$<CONFIG:Release>:-Oz;-flto>")
  foreach(layer audio sim)
    target_compile_options(tama_${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
  endforeach()
  tama_optimise(graphics -Os raster)
  tama_optimise(graphics "-Os;-flto" graphics gif)
  tama_optimise(graphics "-Oz;-flto" gl)
  tama_optimise(audio "-Oz;-flto" audio)
  tama_optimise(sim "${smallest}" sim input replay saved testing)
  foreach(layer base platform content graphics audio audio_device sim display shell)
    target_compile_options(tama_${layer} PRIVATE -fno-sized-deallocation) # the size is never used
  endforeach()
  target_link_options(tama_tama_library INTERFACE LINKER:--mllvm=${TAMA_LEAST_INLINING})
  # page/split.py optimises the program, for which it needs it just as the linker left it.
  # web/program.js is the other half of the settings.
  target_link_options(tama_tama_library INTERFACE -O1 --profiling-funcs LINKER:--emit-relocs
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
    -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr,thisProgram
    -sEXPORTED_RUNTIME_METHODS=callMain,HEAPU8,stackSave,stackRestore
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sTEXTDECODER=2
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
endfunction()

# No "@" is left, so that the text cannot be taken for a place to fill.
function(tama_html_text variable text)
  string(REPLACE "&" "&amp;" text "${text}")
  string(REPLACE "<" "&lt;" text "${text}")
  string(REPLACE ">" "&gt;" text "${text}")
  string(REPLACE "\"" "&quot;" text "${text}")
  string(REPLACE "@" "&#64;" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(tama_emscripten_tool variable emscripten setting)
  execute_process(COMMAND "${emscripten}/em-config" ${setting} OUTPUT_VARIABLE path
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "^\\['([^']*)'.*" "\\1" path "${path}") # a command is printed as a list of words
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()

# Fills `folder` with the page of `program`, which is a .js with its .wasm beside it.
function(tama_web_page folder program title icon emscripten)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(source "${here}/../web")
  cmake_path(REPLACE_EXTENSION program LAST_ONLY .wasm OUTPUT_VARIABLE code)
  cmake_path(GET program STEM LAST_ONLY name)
  cmake_path(GET icon EXTENSION LAST_ONLY icon_ending)
  file(COPY_FILE "${icon}" "${folder}/icon${icon_ending}")

  message(STATUS "tama: making the page small")
  tama_emscripten_tool(node "${emscripten}" NODE_JS)
  tama_emscripten_tool(binaryen "${emscripten}" BINARYEN_ROOT)
  tama_run("write the page's scripts"
    COMMAND "${node}" "${here}/page/scripts.cjs" "${emscripten}" "${source}" "${program}" "${folder}")
  tama_run("optimise the program"
    COMMAND python3 -B "${here}/page/split.py" "${binaryen}" "${node}" "${code}" "${folder}")

  file(SIZE "${folder}/game.bin" size)
  set(build "")
  foreach(file game.bin game.js page.js)
    file(SHA256 "${folder}/${file}" checksum)
    string(SUBSTRING ${checksum} 0 6 checksum)
    string(APPEND build ${checksum})
  endforeach()
  tama_html_text(title "${title}")
  tama_html_text(name "${name}")
  file(READ "${source}/index.html" page)
  foreach(part title name size build icon_ending)
    string(REPLACE "@${part}@" "${${part}}" page "${page}")
  endforeach()
  file(WRITE "${folder}/index.html" "${page}")
endfunction()

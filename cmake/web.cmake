# How a program is linked for the browser, and the page that runs it.

# Called once the library's targets are there.
function(tama_build_for_web)
  # A player waits for every byte, and these layers do little in a frame.
  foreach(layer base platform content display shell)
    target_compile_options(tama_${layer} PRIVATE $<$<CONFIG:Release>:-Oz>)
  endforeach()
  foreach(layer audio sim)
    target_compile_options(tama_${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
  endforeach()
  # web/program.js is the other half of these.
  target_link_options(tama_tama_library INTERFACE $<$<CONFIG:Release>:-Oz>
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
    -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr,thisProgram
    -sEXPORTED_RUNTIME_METHODS=callMain,HEAPU8,stackSave,stackRestore
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sTEXTDECODER=2
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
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

# Fills `folder` with the page of `program`, which is a .js with its .wasm beside it.
function(tama_web_page folder program title icon)
  set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web")
  cmake_path(REPLACE_EXTENSION program LAST_ONLY .wasm OUTPUT_VARIABLE code)
  cmake_path(GET program STEM LAST_ONLY name)
  file(COPY_FILE "${program}" "${folder}/game.js")
  file(COPY_FILE "${code}" "${folder}/game.wasm")
  file(COPY_FILE "${icon}" "${folder}/icon.png")

  # The scripts go without their comments and indentation, which are a third of their download.
  foreach(script files input page program screen sound touch)
    file(READ "${source}/${script}.js" text)
    string(REGEX REPLACE "\n +" "\n" text "\n${text}")
    string(REGEX REPLACE "\n(//|/\\*\\*|\\*)[^\n]*" "" text "${text}")
    file(WRITE "${folder}/${script}.js" "${text}")
  endforeach()

  file(SIZE "${code}" size)
  tama_html_text(title "${title}")
  tama_html_text(name "${name}")
  file(READ "${source}/index.html" page)
  foreach(part title name size)
    string(REPLACE "@${part}@" "${${part}}" page "${page}")
  endforeach()
  file(WRITE "${folder}/index.html" "${page}")
endfunction()

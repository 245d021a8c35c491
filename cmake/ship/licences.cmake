# write_licences(FILE "NAME=PATH;..."): one text with tama's licence and each of these.
function(write_licences file entries)
  file(WRITE "${file}" "This game is built on the work of the projects below, each under its own licence.\n"
    "They say nothing of the licence of the game itself.\n")
  foreach(entry "tama=${tama_source}LICENSE" ${entries})
    string(REGEX MATCH "^([^=]*)=(.*)$" entry "${entry}")
    file(READ "${CMAKE_MATCH_2}" licence)
    file(APPEND "${file}" "\n\n======== ${CMAKE_MATCH_1} ========\n\n${licence}")
  endforeach()
endfunction()

# Gives tama::tama, tama::core and tama_embed().
if(NOT TARGET tama::tama)
  set(TAMA_DEVICES ON)
  include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
endif()

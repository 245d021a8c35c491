# The icon and title of an .exe.

# Brings resources.o in `folder` up to date, and leaves it untouched if it is.
function(write_resources folder title icon)
  # Every byte is an escape, so a title cannot end its string or mean anything to the preprocessor.
  string(HEX "${title}" text)
  string(REGEX REPLACE "(..)" "\\\\x\\1" text "${text}")
  file(SIZE "${icon}" icon_bytes)
  math(EXPR sides "${icon_side} % 256 * 257")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/resources.rc.in" "${folder}/resources.rc" @ONLY)
  configure_file("${icon}" "${folder}/icon.png" COPYONLY NO_SOURCE_PERMISSIONS)
  tama_run("compile the icon and title" IN "${folder}"
    COMMAND "${resource_compiler}" --codepage=65001 resources.rc -O coff -o resources.new)
  file(COPY_FILE "${folder}/resources.new" "${folder}/resources.o" ONLY_IF_DIFFERENT)
endfunction()

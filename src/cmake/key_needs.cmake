# Joins each kind's key_needs.ini, and the shared one, into the table that src/analysis/completion embeds.

file(GLOB_RECURSE needs_files CONFIGURE_DEPENDS src/key_needs.ini)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${needs_files})
foreach(file IN LISTS needs_files)
  file(READ ${file} part)
  string(APPEND needs "${part}")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/joined/all_key_needs.ini CONTENT "@needs@" @ONLY)
embed_folder(analysis ${CMAKE_BINARY_DIR}/joined)

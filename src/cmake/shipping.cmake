# Where the command line goes, and the third-party notices that go with it.

set(WEB ${CMAKE_SOURCE_DIR}/web)
set(DIST ${CMAKE_SOURCE_DIR}/build/dist)
set(LIBRARY_FOLDERS --headers ${LIBRARY_HEADERS} --zlib ${ZLIB_SOURCE_DIR} --imgui ${IMGUI_DIR})
if(EMSCRIPTEN)
  list(APPEND LIBRARY_FOLDERS --emscripten ${EMSCRIPTEN_ROOT_PATH})
  set(notices ${CMAKE_BINARY_DIR}/notices.js)
else()
  set(notices ${CMAKE_BINARY_DIR}/notices.txt)
endif()

file(GLOB licences ${WEB}/tools/licences/*)
add_custom_command(OUTPUT ${notices}
  COMMAND ${NODE} ${WEB}/tools/command_notices.ts ${notices} ${LIBRARY_FOLDERS}
  DEPENDS ${WEB}/tools/command_notices.ts ${WEB}/tools/notices.ts ${licences}
  COMMENT "Gathering the command line's notices"
  VERBATIM)
add_custom_target(notices DEPENDS ${notices})
add_dependencies(tickscope notices)

if(EMSCRIPTEN)
  set(prelude ${CMAKE_SOURCE_DIR}/src/cli/node_prelude.js)
  target_link_options(tickscope PRIVATE -sMAXIMUM_MEMORY=4GB --extern-pre-js=${prelude} --extern-post-js=${notices})
  set_target_properties(tickscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${DIST} LINK_DEPENDS "${prelude};${notices}")
  add_custom_command(TARGET tickscope POST_BUILD COMMAND chmod +x $<TARGET_FILE:tickscope>)
else()
  install(TARGETS tickscope)
  install(FILES ${notices} DESTINATION share/doc/tickscope)
  # conda's compiler adds a search path into the cache.
  install(CODE [[file(RPATH_REMOVE FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/$<TARGET_FILE_NAME:tickscope>")]])
endif()

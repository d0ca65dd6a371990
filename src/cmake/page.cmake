# The `site` target: the page's WebAssembly, and the files of web/ around it, in build/dist.

set(FONTS regular bold mono icons)
list(TRANSFORM FONTS REPLACE ".+" "${CMAKE_BINARY_DIR}/fonts/\\0.ttf")
add_custom_command(OUTPUT ${FONTS}
  COMMAND ${NODE} ${WEB}/tools/subset_fonts.ts ${CMAKE_BINARY_DIR}/fonts
  DEPENDS ${WEB}/tools/subset_fonts.ts ${WEB}/package-lock.json src/ui/widgets/icons.h
  COMMENT "Subsetting the fonts"
  VERBATIM)
add_custom_target(fonts DEPENDS ${FONTS})

set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_glfw backends/imgui_impl_opengl3)
list(TRANSFORM imgui_sources REPLACE ".+" "${IMGUI_DIR}/\\0.cpp")
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${IMGUI_DIR})
target_compile_options(imgui PRIVATE -fno-exceptions)
# See src/gfx/backend_queries.cpp.
set_property(SOURCE ${IMGUI_DIR}/backends/imgui_impl_opengl3.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS glGetIntegerv=backend_get_integers)

module(gfx scene imgui)
embed_folder(gfx ${CMAKE_SOURCE_DIR}/shaders)
module(ui page_state gfx)
embed_folder(ui ${CMAKE_BINARY_DIR}/fonts fonts)

add_executable(page)
add_folder(page src/platform)
target_compile_options(page PRIVATE -fno-exceptions)
target_precompile_headers(page REUSE_FROM base)
target_link_libraries(page PRIVATE ui)
target_link_options(page PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web
  -sFILESYSTEM=0 -sMODULARIZE -sEXPORT_ES6 -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,callMain -sINVOKE_RUN=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,onAbort)
set_target_properties(page PROPERTIES OUTPUT_NAME core SUFFIX .mjs)

file(GLOB web_folders LIST_DIRECTORIES true ${WEB}/*)
list(FILTER web_folders EXCLUDE REGEX "/node_modules$")
list(TRANSFORM web_folders APPEND /*)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web_folders})
add_custom_command(OUTPUT ${DIST}/index.html ${DIST}/tickscope.html ${CMAKE_SOURCE_DIR}/build/bin/tickscope.cjs
  COMMAND ${NODE} ${WEB}/tools/bundle.ts ${CMAKE_BINARY_DIR} ${DIST} ${LIBRARY_FOLDERS}
  DEPENDS page ${web_sources} ${WEB}/package-lock.json
  COMMENT "Bundling the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS ${DIST}/index.html)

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

module(gfx scene imgui)
embed_folder(gfx ${CMAKE_SOURCE_DIR}/shaders)
module(ui studio gfx)
embed_folder(ui ${CMAKE_BINARY_DIR}/fonts fonts)

add_executable(page)
add_folder(page src/platform)
target_compile_options(page PRIVATE -fno-exceptions)
target_precompile_headers(page REUSE_FROM base)
target_link_libraries(page PRIVATE ui)
target_link_options(page PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web
  -sFILESYSTEM=0 -sMODULARIZE -sEXPORT_ES6 -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,callMain -sINVOKE_RUN=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,onAbort --pre-js=${CMAKE_SOURCE_DIR}/src/platform/prelude.js)
# By default Binaryen folds each function that has one caller into it. The few huge functions that result compress
# worse, and cannot be split into what the first picture needs and the rest.
target_link_options(page PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)
set_target_properties(page PROPERTIES OUTPUT_NAME core SUFFIX .mjs
  LINK_DEPENDS ${CMAKE_SOURCE_DIR}/src/platform/prelude.js)

set(core_parts first rest whole)
list(TRANSFORM core_parts REPLACE ".+" "${CMAKE_BINARY_DIR}/core.\\0")
file(GLOB splitter CONFIGURE_DEPENDS ${WEB}/tools/split/*)
add_custom_command(OUTPUT ${core_parts}
  COMMAND ${NODE} ${WEB}/tools/split/main.ts ${CMAKE_BINARY_DIR} ${SAMPLES_MIX}
  DEPENDS page ${splitter} ${WEB}/src/core-parts.ts ${WEB}/src/instance.ts
  COMMENT "Splitting the core"
  VERBATIM)

file(GLOB web_folders LIST_DIRECTORIES true ${WEB}/*)
list(FILTER web_folders EXCLUDE REGEX "/node_modules$")
list(TRANSFORM web_folders APPEND /*)
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web_folders})
add_custom_command(OUTPUT ${DIST}/index.html ${DIST}/tickscope.html ${CMAKE_SOURCE_DIR}/build/bin/tickscope.cjs
  COMMAND ${CMAKE_COMMAND} -E env PYTHON=${PYTHON} ${NODE} ${WEB}/tools/bundle.ts ${CMAKE_BINARY_DIR} ${DIST} ${LIBRARY_FOLDERS}
  DEPENDS page ${core_parts} ${web_sources} ${WEB}/package-lock.json
  COMMENT "Bundling the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS ${DIST}/index.html)

# Finds what ./dev installed, so that plain `cmake --preset` needs no environment.
# Included before project(), because it chooses the compiler.

file(STRINGS ${CMAKE_SOURCE_DIR}/emsdk.env pins REGEX "^[A-Z0-9_]+=")
foreach(pin IN LISTS pins)
  string(REGEX MATCH "^([^=]+)=(.*)$" _ "${pin}")
  set(PIN_${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()

if(DEFINED ENV{TICKSCOPE_CACHE})
  set(default_cache "$ENV{TICKSCOPE_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(default_cache "$ENV{XDG_CACHE_HOME}/tickscope")
else()
  set(default_cache "$ENV{HOME}/.cache/tickscope")
endif()
set(TICKSCOPE_CACHE "${default_cache}" CACHE PATH "Where ./dev installs the tools")

set(IMGUI_DIR ${TICKSCOPE_CACHE}/src/imgui-${PIN_IMGUI_VERSION})
set(ZLIB_SOURCE_DIR ${TICKSCOPE_CACHE}/src/zlib-${PIN_ZLIB_VERSION})
set(STB_DIR ${TICKSCOPE_CACHE}/src/stb-${PIN_STB_VERSION})
set(LIBRARY_HEADERS ${TICKSCOPE_CACHE}/include)
if(NOT EXISTS ${IMGUI_DIR} OR NOT EXISTS ${ZLIB_SOURCE_DIR} OR NOT EXISTS ${STB_DIR} OR NOT EXISTS ${LIBRARY_HEADERS})
  message(FATAL_ERROR "The tools are not in ${TICKSCOPE_CACHE} yet. Run ./dev setup once.")
endif()

set(tool_folder ${TICKSCOPE_CACHE}/env/bin)
find_program(CMAKE_MAKE_PROGRAM ninja HINTS ${tool_folder} REQUIRED)
find_program(NODE node HINTS ${tool_folder} REQUIRED)

if(TICKSCOPE_WASM)
  find_program(EMCC emcc HINTS ${tool_folder} $ENV{EMSDK}/upstream/emscripten
    PATHS ${TICKSCOPE_CACHE}/emsdk/upstream/emscripten REQUIRED)
  file(REAL_PATH ${EMCC} emcc)
  cmake_path(GET emcc PARENT_PATH emscripten_root)
  set(CMAKE_TOOLCHAIN_FILE ${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
  set(CMAKE_CROSSCOMPILING_EMULATOR ${NODE})
else()
  find_program(CMAKE_C_COMPILER clang HINTS ${tool_folder} REQUIRED)
  find_program(CMAKE_CXX_COMPILER clang++ HINTS ${tool_folder} REQUIRED)
endif()

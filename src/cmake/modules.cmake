# Compiler settings, and the function that makes a folder of src/ a target.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_DEBUG "-gline-tables-only")
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")

set(WARNINGS -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Werror
  -Wno-missing-field-initializers -Wno-c23-extensions)
set(DEFINITIONS JSON_NOEXCEPTION JSON_NO_IO FMT_USE_LOCALE=0
  IMGUI_IMPL_OPENGL_ES3 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS)

# The game rounds after every single-precision operation, so none may be fused.
add_compile_options(-ffp-contract=off -ffile-prefix-map=${CMAKE_SOURCE_DIR}/src/=)
add_compile_definitions(${DEFINITIONS})
include_directories(${CMAKE_SOURCE_DIR}/src)
include_directories(SYSTEM ${LIBRARY_HEADERS})

if(TICKSCOPE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers})
  add_link_options(${sanitizers})
endif()
if(EMSCRIPTEN)
  # Nothing asks an object its type, and nothing outlives the program. Both would only add to the download.
  add_compile_options(-fno-rtti -fno-c++-static-destructors)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
elseif(LINUX)
  # The compiler's own runtime lives in the cache, where an installed program must not look.
  add_link_options(-static-libstdc++ -static-libgcc -fuse-ld=lld)
endif()

set(STANDARD_HEADERS <algorithm> <array> <cmath> <deque> <expected> <functional> <map> <memory>
  <optional> <set> <span> <string> <unordered_map> <utility> <variant> <vector>)

# The files of one folder are compiled, and checked, as one bundle: reading the standard headers once
# makes both several times faster. So file-local names must differ within a folder. A file that
# begins with #define configures a header-only library, and stands alone.
function(bundle_of source result)
  file(STRINGS ${source} first_line LIMIT_COUNT 1)
  file(RELATIVE_PATH name ${CMAKE_SOURCE_DIR} ${source})
  if(NOT first_line MATCHES "^#define")
    cmake_path(GET name PARENT_PATH name)
  endif()
  string(MAKE_C_IDENTIFIER ${name} name)
  set(${result} ${name} PARENT_SCOPE)
endfunction()

function(add_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE ${WARNINGS})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    bundle_of(${source} bundle)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${bundle})
  endforeach()
endfunction()

# module(FOLDER DEPENDENCY...): every source under src/FOLDER. Errors are values there, never exceptions.
function(module folder)
  cmake_path(GET folder FILENAME name)
  add_library(${name} STATIC)
  add_folder(${name} src/${folder})
  target_compile_options(${name} PRIVATE -fno-exceptions)
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(name STREQUAL base)
    target_precompile_headers(base PRIVATE ${STANDARD_HEADERS})
  else()
    target_precompile_headers(${name} REUSE_FROM base)
  endif()
endfunction()

# kind(NAME EARLIER_KIND...): every source under src/kinds/NAME. KINDS lists them all.
function(kind name)
  module(kinds/${name} explain lint ${ARGN})
  set(KINDS ${KINDS} ${name} PARENT_SCOPE)
endfunction()

# embed_folder(TARGET FOLDER [MAKER]): lets the target #embed <files> from a folder, which the target MAKER fills.
function(embed_folder target folder)
  target_compile_options(${target} PRIVATE --embed-dir=${folder})
  if(ARGN)
    add_dependencies(${target} ${ARGN})
  endif()
endfunction()

# command(NAME FOLDER): a program for the terminal, which runs under node when built as WebAssembly.
function(command name folder)
  add_executable(${name})
  add_folder(${name} ${folder})
  target_precompile_headers(${name} PRIVATE ${STANDARD_HEADERS} <filesystem> <nlohmann/json.hpp>)
  if(EMSCRIPTEN)
    target_compile_options(${name} PRIVATE -fwasm-exceptions)
    target_link_options(${name} PRIVATE -fwasm-exceptions -sNODERAWFS -sENVIRONMENT=node
      -sEXIT_RUNTIME -sSINGLE_FILE)
    set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  endif()
endfunction()

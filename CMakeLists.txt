cmake_minimum_required(VERSION 3.25)

option(TICKSCOPE_WASM "Build with Emscripten" OFF)
option(TICKSCOPE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(src/cmake/tools.cmake)
project(tickscope VERSION 0.1.0 LANGUAGES CXX)
include(src/cmake/modules.cmake)

# Each module links only to those above it.
module(base)
module(formats base)
module(model formats)
module(timing model)
module(sim timing)
module(explain sim)
module(lint sim)

enable_testing()
command(core_tests tests/core)
target_link_libraries(core_tests PRIVATE model)
target_include_directories(core_tests PRIVATE tests/core)
target_precompile_headers(core_tests PRIVATE <doctest/doctest.h>)
target_compile_definitions(core_tests PRIVATE TICKSCOPE_ROOT="${CMAKE_SOURCE_DIR}")
set_source_files_properties(tests/core/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(EMSCRIPTEN)
  # The libraries under test are the optimised ones that ship; the tests themselves need not be.
  target_compile_options(core_tests PRIVATE -O0)
  target_link_options(core_tests PRIVATE -O1)
endif()
add_test(NAME core COMMAND core_tests)

if(EMSCRIPTEN)
  include(src/cmake/tidy.cmake)
endif()

# The `tidy` target: clang-tidy on every bundle of sources, again only when one of its files changes.
# It belongs to the WebAssembly build, the only one in which every file compiles. `./dev check` puts clang-tidy on PATH.

# clang-tidy comes without the compiler's own headers.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-resource-dir OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
set(tidy_flags --target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT} -resource-dir=${resources} -std=c++23
  -nostdinc++ -isystem${EMSCRIPTEN_SYSROOT}/include/c++/v1 -isystem${EMSCRIPTEN_SYSROOT}/include/compat
  -isystem${LIBRARY_HEADERS} -isystem${IMGUI_DIR} -isystem${ZLIB_SOURCE_DIR} -isystem${STB_DIR}
  -isystem${TICKSCOPE_CACHE}/peers/include -I${CMAKE_SOURCE_DIR}/tests
  -I${CMAKE_SOURCE_DIR}/src
  -I${CMAKE_SOURCE_DIR}/tests/core --embed-dir=${CMAKE_SOURCE_DIR}/shaders --embed-dir=${CMAKE_BINARY_DIR}/joined
  --embed-dir=${CMAKE_BINARY_DIR}/fonts --embed-dir=${CMAKE_BINARY_DIR}/samples -DTICKSCOPE_ROOT=\"\" -DTICKSCOPE_VERSION=\"\" -Wno-c23-extensions
  -D${DOCTEST_NAMES})
list(TRANSFORM DEFINITIONS PREPEND -D OUTPUT_VARIABLE tidy_definitions)

file(GLOB_RECURSE tidy_sources CONFIGURE_DEPENDS src/*.cpp tests/*.cpp)
foreach(source IN LISTS tidy_sources)
  bundle_of(${source} bundle)
  list(APPEND bundles ${bundle})
  string(APPEND includes_${bundle} "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
endforeach()
list(REMOVE_DUPLICATES bundles)

foreach(bundle IN LISTS bundles)
  set(base ${CMAKE_BINARY_DIR}/tidy-bundles/${bundle})
  file(CONFIGURE OUTPUT ${base}.cpp CONTENT "${includes_${bundle}}" @ONLY)
  add_custom_command(OUTPUT ${base}.passed
    COMMAND clang-tidy --quiet --config-file=${CMAKE_SOURCE_DIR}/.clang-tidy ${base}.cpp --
      ${tidy_flags} ${tidy_definitions} -fno-caret-diagnostics -Wp,-dependency-file,${base}.d,-MT,${base}.passed
    COMMAND ${CMAKE_COMMAND} -E touch ${base}.passed
    DEPENDS ${base}.cpp .clang-tidy
    DEPFILE ${base}.d
    COMMENT "clang-tidy ${bundle}"
    VERBATIM)
  list(APPEND passed ${base}.passed)
endforeach()
add_custom_target(tidy DEPENDS ${passed})
add_dependencies(tidy fonts sample_art)

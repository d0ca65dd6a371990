# The benchmark programs of ./dev bench. They link the libraries that ship, and compile the peers for speed.

function(bench_program name folder)
  add_executable(${name} EXCLUDE_FROM_ALL)
  add_folder(${name} ${folder})
  target_include_directories(${name} PRIVATE tests)
  target_include_directories(${name} SYSTEM PRIVATE ${TICKSCOPE_CACHE}/peers/include)
  target_compile_options(${name} PRIVATE -O3 -fno-exceptions)
endfunction()

bench_program(simpleini_only tests/bench/peer)
bench_program(measure tests/bench/measure)
target_link_libraries(measure PRIVATE analysis)
if(EMSCRIPTEN)
  target_compile_options(measure PRIVATE -msimd128)
  # No process can be started from WebAssembly, so that measurement is never asked for there.
  target_link_options(measure PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
  set_target_properties(measure PROPERTIES SUFFIX .cjs)
endif()

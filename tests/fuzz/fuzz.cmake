# The fuzz targets. core_tests replays their seeds and kept inputs; the `fuzz` preset links them with libFuzzer.

option(TICKSCOPE_FUZZ "Build the libFuzzer program" OFF)

function(add_fuzz_targets program)
  add_folder(${program} tests/fuzz/targets)
  target_include_directories(${program} PRIVATE tests)
endfunction()

add_fuzz_targets(core_tests)

if(TICKSCOPE_FUZZ)
  command(fuzzer tests/fuzz/driver)
  add_fuzz_targets(fuzzer)
  target_link_libraries(fuzzer PRIVATE lesson)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzzer PRIVATE TICKSCOPE_ROOT="${CMAKE_SOURCE_DIR}")
  # Coverage of the checks and mutators would only distract it.
  target_compile_options(fuzzer PRIVATE -fno-sanitize=fuzzer-no-link)
  target_compile_options(formats PRIVATE -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_LIST_DIR}/unguided.txt)
endif()

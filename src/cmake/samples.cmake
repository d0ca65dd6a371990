# The `sample_art` target: draws the built-in examples' art into the archive ${SAMPLES_MIX}.

set(SAMPLES_MIX ${CMAKE_BINARY_DIR}/samples/samples.mix)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/samples)

add_executable(draw_samples)
add_folder(draw_samples src/samples)
target_link_libraries(draw_samples PRIVATE formats)
# It casts millions of rays in every build and reads no input, so it is always optimised and never instrumented.
target_compile_options(draw_samples PRIVATE -O2 -fno-exceptions -fno-sanitize=all)
if(EMSCRIPTEN)
  target_link_options(draw_samples PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME -sSINGLE_FILE)
  set_target_properties(draw_samples PROPERTIES SUFFIX .cjs)
endif()

add_custom_command(OUTPUT ${SAMPLES_MIX}
  COMMAND draw_samples ${SAMPLES_MIX}
  DEPENDS draw_samples
  COMMENT "Drawing the sample art"
  VERBATIM)
add_custom_target(sample_art DEPENDS ${SAMPLES_MIX})

# Tells the tests where the archive is, from the top of the checkout. clang-tidy takes its macros from DEFINITIONS.
file(RELATIVE_PATH samples_from_root ${CMAKE_SOURCE_DIR} ${SAMPLES_MIX})
list(APPEND DEFINITIONS TICKSCOPE_SAMPLES_MIX=\"\")
function(test_sample_art target)
  add_dependencies(${target} sample_art)
  target_compile_definitions(${target} PRIVATE TICKSCOPE_SAMPLES_MIX="${samples_from_root}")
endfunction()

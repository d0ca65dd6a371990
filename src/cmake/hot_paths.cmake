# The page is compiled for size. These files loop over every byte of an INI file or an SHP, and are compiled for
# speed, with WebAssembly SIMD (src/base/byte_block.h). docs/figures.md has what that gains.

if(EMSCRIPTEN)
  set_source_files_properties(
    src/base/scan.cpp
    src/formats/art/shp_rows.cpp
    src/formats/ini_index.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-msimd128" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()

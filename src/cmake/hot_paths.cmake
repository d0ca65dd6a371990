# The page is compiled for size. These few files hold the loops over every byte, line or particle, and are
# compiled for speed, with WebAssembly SIMD. ./dev bench shows what they gain, and what they cost to download.

if(EMSCRIPTEN)
  set_source_files_properties(
    src/base/scan.cpp
    src/formats/art/shp_rows.cpp
    src/formats/ini_index.cpp
    src/gfx/atlas.cpp
    src/model/layers/layers.cpp
    src/sim/particle_ageing.cpp
    src/timing/particle_interval.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-msimd128" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()

# See src/gfx/backend_queries.cpp.
set_property(SOURCE ${IMGUI_DIR}/backends/imgui_impl_opengl3.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS glGetIntegerv=backend_get_integers)

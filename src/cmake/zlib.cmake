# The `zlib` target: deflate, inflate and CRC-32, without zlib's functions for files.

enable_language(C)
set(zlib_sources adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib_sources REPLACE ".+" "${ZLIB_SOURCE_DIR}/\\0.c")
add_library(zlib STATIC ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${ZLIB_SOURCE_DIR})
# zlib's own configure script would set this. Without it, C and C++ disagree on the width of a length in WebAssembly.
target_compile_definitions(zlib PUBLIC HAVE_UNISTD_H)

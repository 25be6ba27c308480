# What differs when the compiler is Emscripten: there are no threads, and libraries are only headers.

add_compile_options(-fexperimental-library -fwasm-exceptions -msimd128 -msse2)
# A table numbers its boards in 64 bits, but one that is in memory has no number too large for an index.
set(MANCALA_ALLOWED_WARNINGS -Wno-shorten-64-to-32)
add_link_options(-Wno-version-check -fexperimental-library -fwasm-exceptions -msimd128)

add_library(Threads::Threads INTERFACE IMPORTED)

add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
find_path(MANCALA_FOLDER_OF_FMT fmt/format.h PATHS /usr/include /usr/local/include REQUIRED
          NO_CMAKE_FIND_ROOT_PATH)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
file(CREATE_LINK ${MANCALA_FOLDER_OF_FMT}/fmt ${PROJECT_BINARY_DIR}/headers/fmt SYMBOLIC)
target_include_directories(fmt::fmt INTERFACE ${PROJECT_BINARY_DIR}/headers)

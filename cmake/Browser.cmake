# What differs when the compiler is Emscripten: there are no threads, and libraries are only headers.

add_compile_options(-fexperimental-library -fwasm-exceptions -msimd128 -msse2)
# A table numbers its boards in 64 bits, but one that is in memory has no number too large for an index.
set(MANCALA_ALLOWED_WARNINGS -Wno-shorten-64-to-32)
add_link_options(-Wno-version-check -fexperimental-library -fwasm-exceptions -msimd128)

add_library(Threads::Threads INTERFACE IMPORTED)

# mancala_headers_only(target header definition) stands in for a library's own target.
function(mancala_headers_only target header definition)
  string(REGEX MATCH "^[^/]+" top ${header})
  find_path(MANCALA_FOLDER_OF_${top} ${header} PATHS /usr/include /usr/local/include REQUIRED
            NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
  file(CREATE_LINK ${MANCALA_FOLDER_OF_${top}}/${top} ${PROJECT_BINARY_DIR}/headers/${top} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_compile_definitions(${target} INTERFACE ${definition})
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/headers)
endfunction()

mancala_headers_only(fmt::fmt fmt/format.h FMT_HEADER_ONLY)
mancala_headers_only(hwy::hwy hwy/highway.h HWY_COMPILE_ONLY_STATIC)

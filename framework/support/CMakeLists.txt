mancala_library(
  support
  files/files.cpp
  text/imported.cpp
  text/text.cpp
  text/unicode.cpp)
mancala_insides(support)
# For InputError alone.
target_include_directories(mancala_support PRIVATE ../include)
target_link_libraries(mancala_support PRIVATE fmt::fmt)

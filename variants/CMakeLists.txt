mancala_library(
  variants
  avalanche.cpp
  bestemshe.cpp
  catalog.cpp
  congkak.cpp
  kalah.cpp
  lessons/congkak.cpp
  lessons/kalah.cpp
  lessons/oware.cpp
  mangala.cpp
  oware.cpp
  sungka.cpp
  togyzqumalaq.cpp)
target_include_directories(mancala_variants PRIVATE .)
target_link_libraries(mancala_variants PUBLIC mancala::framework)

foreach(game congkak kalah oware)
  mancala_embed(mancala_variants ${game}_evaluation ${CMAKE_CURRENT_SOURCE_DIR}/evaluations/${game}.txt)
endforeach()

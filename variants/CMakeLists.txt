mancala_library(
  variants
  bao.cpp
  catalog.cpp
  congkak.cpp
  hus.cpp
  kalah.cpp
  lessons/bao.cpp
  lessons/congkak.cpp
  lessons/hus.cpp
  lessons/kalah.cpp
  lessons/kujifunza.cpp
  lessons/omweso.cpp
  lessons/oware.cpp
  lessons/pallanguzhi.cpp
  mangala.cpp
  omweso.cpp
  oware.cpp
  pallanguzhi.cpp
  togyzqumalaq.cpp)
target_include_directories(mancala_variants PRIVATE .)
target_link_libraries(mancala_variants PUBLIC mancala::framework)

foreach(game bao congkak kalah mangala oware togyzqumalaq)
  mancala_embed(mancala_variants ${game}_evaluation ${CMAKE_CURRENT_SOURCE_DIR}/evaluations/${game}.txt)
endforeach()

file(GLOB game_files CONFIGURE_DEPENDS *.toml)
mancala_embed(mancala_variants game_files ${game_files})

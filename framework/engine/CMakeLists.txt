mancala_library(
  engine
  conformance/conformance.cpp
  conformance/move_check.cpp
  conformance/proof_check.cpp
  evaluation/evaluation.cpp
  evaluation/forward_pass.cpp
  evaluation/network.cpp
  facade/engine.cpp
  facade/review.cpp
  learning/apprentice.cpp
  learning/fit.cpp
  learning/learner.cpp
  learning/schooling.cpp
  learning/self_play.cpp
  proof/deepening.cpp
  proof/ledger.cpp
  proof/prover.cpp
  proof/rehearsal.cpp
  proof/seeker.cpp
  proof/solver.cpp
  proof/table_choice.cpp
  proof/to_the_end.cpp
  resources/memory.cpp
  resources/allowance.cpp
  resources/awake.cpp
  search/alpha_beta.cpp
  search/matrix_game.cpp
  search/search.cpp
  search/together_search.cpp
  tables/claims_layer.cpp
  tables/endgame_table.cpp
  tables/exact_layer.cpp
  tables/guarantee_layer.cpp
  tables/layer_graph.cpp
  tables/numbering.cpp
  tables/row_filler.cpp
  tables/row_moves.cpp
  tables/table_cache.cpp)
mancala_insides(engine)
mancala_uses(mancala_engine support)
target_compile_definitions(mancala_engine PRIVATE MANCALA_VERSION="${PROJECT_VERSION}")
# Lets the learner's comparisons be vectorised; it changes no result.
target_compile_options(mancala_engine PRIVATE -fno-trapping-math)
target_link_libraries(mancala_engine PUBLIC mancala::core Threads::Threads PRIVATE fmt::fmt)

# Highway includes this source in itself. The kinds of vector that are left out would add nothing.
set_source_files_properties(
  evaluation/forward_pass.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
                                         "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_AVX3|HWY_AVX3_DL)")
target_link_libraries(mancala_engine PRIVATE hwy::hwy)

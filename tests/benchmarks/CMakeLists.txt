find_package(benchmark REQUIRED)

add_executable(mancala-benchmarks benchmarks.cpp)
mancala_configure(mancala-benchmarks)
target_link_libraries(mancala-benchmarks PRIVATE mancala::cli mancala::common mancala::variants
                                                 benchmark::benchmark_main)

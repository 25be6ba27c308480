find_package(benchmark REQUIRED)

add_executable(mancala-benchmarks benchmarks.cpp)
mancala_configure(mancala-benchmarks)
mancala_uses(mancala-benchmarks engine runner)
target_link_libraries(mancala-benchmarks PRIVATE mancala::variants benchmark::benchmark_main)

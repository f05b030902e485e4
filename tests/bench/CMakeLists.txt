find_package(benchmark REQUIRED)

add_executable(invaders-bench
  allocations.cpp briskness_bench.cpp capacity_bench.cpp durability_bench.cpp engine_bench.cpp
  failover_bench.cpp traffic.cpp)
optimise(invaders-bench -O2)
target_link_libraries(invaders-bench PRIVATE
  benchmark::benchmark_main spdlog::spdlog test_hosting test_lobby wire_invaders)
if(INVADERS_DESKTOP)
  target_sources(invaders-bench PRIVATE window_bench.cpp)
  target_link_libraries(invaders-bench PRIVATE test_windows)
endif()

add_executable(invaders-tune tune.cpp)
optimise(invaders-tune -O2)
target_link_libraries(invaders-tune PRIVATE CLI11::CLI11 invaders_bot)

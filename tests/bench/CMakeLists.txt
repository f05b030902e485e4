file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(folders client/club client/games/aliens/model tests/end_to_end tests/server/raw tests/server/web)
if(INVADERS_DESKTOP)
  list(APPEND sources window/page_bench.cpp window/window_bench.cpp)
  list(APPEND folders tests/end_to_end/browser)
endif()
add_executable(invaders-bench ${sources})
use_folders(tests/bench invaders-bench ${folders})
link_game_lists(invaders-bench invaders-bench)
target_link_libraries(invaders-bench PRIVATE benchmark::benchmark_main)
compile_in_batches(invaders-bench 15)
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # its own new
# Its game has the same names as Invaders.
set_source_files_properties(clicks_bench.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
optimise_test_code(invaders-bench -O2)
add_dependencies(invaders-bench invaders-cli invaders-server)

add_executable(invaders-tune tune/tune.cpp)
use_folders(tests/bench/tune invaders-tune common/games/invaders/bot)
target_link_libraries(invaders-tune PRIVATE CLI11::CLI11)
optimise_test_code(invaders-tune -O2)

add_executable(invaders-train train/main.cpp)
use_folders(tests/bench/train invaders-train tests/training/invaders
            tests/training/mars)
target_link_libraries(invaders-train PRIVATE CLI11::CLI11)
optimise_test_code(invaders-train -O2)

add_executable(invaders-puzzles puzzles/main.cpp)
use_folders(tests/bench/puzzles invaders-puzzles client/games/invaders/model)
link_game_lists(invaders-puzzles invaders-puzzles)
target_link_libraries(invaders-puzzles PRIVATE CLI11::CLI11)
optimise_test_code(invaders-puzzles -O1)

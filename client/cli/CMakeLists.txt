project_library(client_cli
  SOURCES
    card_reference.cpp cards.cpp console.cpp deck.cpp interval.cpp play.cpp progress.cpp replay.cpp
    reporter.cpp sim.cpp sim_report.cpp simulation.cpp sitting.cpp sitting_results.cpp
    table_text.cpp text_player.cpp totals.cpp typed_commands.cpp
    load/latencies.cpp load/load.cpp load/memory.cpp load/player.cpp
  PUBLIC client_core nlohmann_json::nlohmann_json
  PRIVATE match)

add_executable(invaders-cli main.cpp)
target_link_libraries(invaders-cli PRIVATE client_cli CLI11::CLI11)

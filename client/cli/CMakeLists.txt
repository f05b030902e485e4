project_library(client_cli
  SOURCES
    console.cpp play.cpp progress.cpp replay.cpp reporter.cpp sitting.cpp sitting_results.cpp
    text_player.cpp typed_commands.cpp
    invaders/card_reference.cpp invaders/cards.cpp invaders/deck.cpp invaders/interval.cpp
    invaders/player.cpp invaders/sim.cpp invaders/sim_report.cpp invaders/simulation.cpp
    invaders/table_text.cpp invaders/totals.cpp
    load/latencies.cpp load/load.cpp load/memory.cpp load/player.cpp
    mars/card_reference.cpp mars/cards.cpp mars/map_text.cpp mars/player.cpp mars/sim.cpp
    mars/simulation.cpp mars/table_text.cpp
  PUBLIC client_core nlohmann_json::nlohmann_json
  PRIVATE match)

add_executable(invaders-cli flags.cpp main.cpp)
target_link_libraries(invaders-cli PRIVATE client_cli CLI11::CLI11)

project_library(client_cli
  SOURCES
    console.cpp looking_up.cpp play.cpp progress.cpp replay.cpp reporter.cpp scenario_flags.cpp
    sitting.cpp sitting_results.cpp text_player.cpp typed_commands.cpp
    aliens/card_reference.cpp aliens/cards.cpp aliens/map_text.cpp aliens/menu.cpp aliens/player.cpp
    aliens/sim.cpp aliens/simulation.cpp aliens/table_text.cpp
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

find_package(nlohmann_json REQUIRED)

project_library(client_cli
  SOURCES
    card_reference.cpp cards.cpp console.cpp play.cpp replay.cpp reporter.cpp sim.cpp
    simulation.cpp sitting.cpp text_player.cpp typed_commands.cpp
  PUBLIC client_core
  PRIVATE match nlohmann_json::nlohmann_json)

add_executable(invaders-cli main.cpp)
target_link_libraries(invaders-cli PRIVATE client_cli CLI11::CLI11)

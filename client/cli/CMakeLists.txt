find_package(nlohmann_json REQUIRED)

project_library(client_cli
  SOURCES card_reference.cpp cards.cpp play.cpp sim.cpp simulation.cpp text_player.cpp
  PUBLIC client_core
  PRIVATE nlohmann_json::nlohmann_json)

add_executable(invaders-cli main.cpp)
target_link_libraries(invaders-cli PRIVATE client_cli CLI11::CLI11)

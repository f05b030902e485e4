project_library(server_lobby
  SOURCES lobby.cpp table.cpp
  PUBLIC proto server_match
  PRIVATE spdlog::spdlog)

project_library(server_net
  SOURCES server.cpp
  PUBLIC net
  PRIVATE server_lobby spdlog::spdlog)

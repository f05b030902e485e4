project_library(server_net
  SOURCES origin.cpp server.cpp
  PUBLIC net server_store
  PRIVATE server_lobby spdlog::spdlog)

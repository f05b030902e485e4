project_library(server_net
  SOURCES bot_pool.cpp server.cpp
  PUBLIC net server_store
  PRIVATE server_lobby spdlog::spdlog)

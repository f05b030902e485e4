project_library(server_cluster
  SOURCES member.cpp relay.cpp router.cpp
  PUBLIC server_net server_postgres
  PRIVATE server_lobby spdlog::spdlog)

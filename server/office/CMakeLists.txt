project_library(server_office
  SOURCES backup.cpp identity.cpp office.cpp retention.cpp set_aside.cpp steward.cpp
  PUBLIC server_lobby server_net
  PRIVATE server_postgres spdlog::spdlog)

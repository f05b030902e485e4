project_library(server_lobby
  SOURCES
    directory.cpp door.cpp gate.cpp lobby.cpp lobby_requests.cpp
    table.cpp table_messages.cpp table_play.cpp table_saving.cpp table_series.cpp
  PUBLIC server_match server_store
  PRIVATE spdlog::spdlog)

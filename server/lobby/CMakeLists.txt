project_library(server_lobby
  SOURCES
    bans.cpp directory.cpp door.cpp gate.cpp password_queue.cpp unique_name.cpp
    lobby.cpp lobby_operator.cpp lobby_requests.cpp lobby_sharing.cpp
    table.cpp table_cover.cpp table_messages.cpp table_play.cpp table_records.cpp
    table_saving.cpp table_series.cpp table_waiting.cpp
  PUBLIC net server_match server_store
  PRIVATE spdlog::spdlog)

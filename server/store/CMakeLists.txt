project_library(server_store
  SOURCES sqlite.cpp sqlite_store.cpp
  PUBLIC base
  PRIVATE crypto SQLite::SQLite3)

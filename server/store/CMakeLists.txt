project_library(server_store
  SOURCES sqlite.cpp sqlite_schema.cpp sqlite_store.cpp stored_tables.cpp
  PUBLIC base
  PRIVATE crypto SQLite::SQLite3)

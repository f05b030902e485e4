# Apart from the rest of the store, so that the desktop client needs no libpq.
project_library(server_postgres
  SOURCES connection.cpp lease.cpp schema.cpp store.cpp
  PUBLIC server_store wire
  PRIVATE PostgreSQL::PostgreSQL)

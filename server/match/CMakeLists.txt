project_library(server_match
  SOURCES match.cpp registry.cpp
  PUBLIC wire
  PRIVATE proto wire_invaders)

project_library(match
  SOURCES log.cpp record.cpp registry.cpp replay.cpp
  PUBLIC crypto proto
  PRIVATE wire_aliens wire_invaders wire_mars)

project_library(server_match
  SOURCES clocks.cpp hand_delay.cpp journal.cpp match.cpp match_saving.cpp match_take_back.cpp
          match_updates.cpp series.cpp
  PUBLIC match)

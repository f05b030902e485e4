project_library(mars_bot HOT
  SOURCES card_sense.cpp goals.cpp judge.cpp prospects.cpp tactics.cpp worth.cpp
  PUBLIC mars_rules)

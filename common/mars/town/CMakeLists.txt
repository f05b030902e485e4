project_library(mars_town HOT
  SOURCES sight.cpp terrain.cpp
  PUBLIC base)

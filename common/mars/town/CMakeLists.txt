project_library(mars_town
  SOURCES sight.cpp terrain.cpp
  PUBLIC base
  PRIVATE hot_code)

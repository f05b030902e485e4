project_library(aliens_map
  SOURCES map.cpp plan.cpp sight.cpp square.cpp
  PUBLIC base
  PRIVATE hot_code)

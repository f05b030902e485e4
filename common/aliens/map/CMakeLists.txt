project_library(aliens_map HOT
  SOURCES map.cpp plan.cpp sight.cpp square.cpp
  PUBLIC base)

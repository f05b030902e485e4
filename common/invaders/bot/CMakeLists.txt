project_library(invaders_bot HOT
  SOURCES
    appraisal.cpp easy.cpp evaluation.cpp guide.cpp lookahead.cpp normal.cpp outlook.cpp
    swapping.cpp weights.cpp
  PUBLIC invaders_rules)

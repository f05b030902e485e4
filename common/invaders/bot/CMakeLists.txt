project_library(invaders_bot
  SOURCES
    appraisal.cpp easy.cpp evaluation.cpp guide.cpp lookahead.cpp normal.cpp outlook.cpp
    swapping.cpp weights.cpp
  PUBLIC invaders_rules
  PRIVATE hot_code)

project_library(invaders_bot SOURCES appraisal.cpp evaluation.cpp normal.cpp PUBLIC invaders_rules)

project_library(mars_text
  SOURCES
    card_text.cpp log_text.cpp names.cpp prompt_text.cpp rules_text.cpp scenario_text.cpp
    state_text.cpp
  PUBLIC mars_rules)

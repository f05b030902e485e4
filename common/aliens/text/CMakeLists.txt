project_library(aliens_text
  SOURCES
    card_text.cpp log_text.cpp mission_text.cpp names.cpp option_text.cpp prompt_text.cpp
    rules_text.cpp state_text.cpp
  PUBLIC aliens_rules)

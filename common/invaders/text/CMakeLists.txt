project_library(invaders_text
  SOURCES
    card_phrases.cpp card_text.cpp glossary.cpp log_text.cpp names.cpp prompt_text.cpp
    rules_text.cpp take_back_text.cpp ways_to_win.cpp
  PUBLIC invaders_rules)

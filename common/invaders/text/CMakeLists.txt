project_library(invaders_text
  SOURCES card_text.cpp log_text.cpp names.cpp prompt_text.cpp take_back_text.cpp
  PUBLIC invaders_rules)

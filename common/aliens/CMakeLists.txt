add_subdirectory(map)
add_subdirectory(content)
add_subdirectory(rules)
add_subdirectory(text)
add_subdirectory(bot)

project_library(aliens_game
  SOURCES aliens.cpp
  PUBLIC aliens_rules
  PRIVATE aliens_bot)

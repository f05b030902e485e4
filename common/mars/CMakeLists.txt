add_subdirectory(town)
add_subdirectory(content)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(text)

project_library(mars_game
  SOURCES mars.cpp
  PUBLIC mars_rules
  PRIVATE mars_bot)

add_subdirectory(cards)
add_subdirectory(decks)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(text)

project_library(invaders_game
  SOURCES invaders.cpp invaders_decks.cpp
  PUBLIC invaders_decks invaders_rules
  PRIVATE invaders_bot)

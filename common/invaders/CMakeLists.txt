add_subdirectory(cards)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(text)

project_library(invaders_game SOURCES invaders.cpp PUBLIC invaders_rules PRIVATE invaders_bot)

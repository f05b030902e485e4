project_library(invaders_cards
  SOURCES load.cpp read_effects.cpp strategies.cpp
  PUBLIC base
  PRIVATE toml_reader)
embed_files(invaders_cards invaders::embedded_card_sets ${CMAKE_CURRENT_SOURCE_DIR}/bundled.toml)

project_library(invaders_cards
  SOURCES card_names.cpp deck_list.cpp load.cpp read_effects.cpp strategies.cpp
  PUBLIC base
  PRIVATE toml_reader)
embed_files(invaders_cards invaders::embedded_card_sets ${CMAKE_CURRENT_SOURCE_DIR}/bundled.toml)

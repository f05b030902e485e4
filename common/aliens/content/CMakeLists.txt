project_library(aliens_content
  SOURCES check_mission.cpp load.cpp read_boards.cpp read_cards.cpp read_characters.cpp
          read_effects.cpp read_missions.cpp
  PUBLIC aliens_map
  PRIVATE toml_reader)
embed_files(aliens_content aliens::embedded_content ${CMAKE_CURRENT_SOURCE_DIR}/bundled.toml)

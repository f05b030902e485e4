project_library(mars_content
  SOURCES drawings.cpp load.cpp read_cards.cpp read_scenarios.cpp
  PUBLIC mars_town
  PRIVATE toml_reader)
embed_files(mars_content mars::embedded_content ${CMAKE_CURRENT_SOURCE_DIR}/bundled.toml)

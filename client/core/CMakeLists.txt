project_library(client_core
  SOURCES network.cpp refusal_text.cpp session.cpp settings.cpp table_model.cpp trust.cpp
    visit.cpp
  PUBLIC invaders_game invaders_text net
  PRIVATE proto toml_reader wire_invaders)

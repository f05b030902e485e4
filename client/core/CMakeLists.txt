project_library(client_core
  SOURCES
    adviser.cpp bookmark.cpp connection.cpp identity.cpp messages.cpp network.cpp refusal_text.cpp
    session.cpp settings.cpp table_model.cpp trust.cpp visit.cpp witness.cpp wording.cpp
  PUBLIC invaders_game invaders_text net
  PRIVATE match toml_reader wire_invaders)

project_library(client_core
  SOURCES
    adviser.cpp animation.cpp bookmark.cpp connection.cpp deck_editor.cpp deck_shelf.cpp
    deck_trial.cpp expander.cpp folders.cpp history.cpp identity.cpp lesson.cpp lesson_plan.cpp
    messages.cpp
    network.cpp refusal_text.cpp replay.cpp session.cpp session_requests.cpp settings.cpp share.cpp
    table_decks.cpp table_model.cpp trust.cpp visit.cpp witness.cpp wording.cpp
  PUBLIC client_languages invaders_game invaders_text net
  PRIVATE match toml_reader wire_invaders)

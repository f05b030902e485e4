project_library(client_core
  SOURCES
    bookmark.cpp connection.cpp expander.cpp folders.cpp games.cpp history.cpp identity.cpp
    messages.cpp network.cpp refusal_text.cpp replay.cpp session.cpp session_requests.cpp
    settings.cpp share.cpp trust.cpp visit.cpp witness.cpp wording.cpp
    aliens/animation.cpp aliens/game.cpp aliens/table.cpp
    invaders/adviser.cpp invaders/animation.cpp invaders/deck_editor.cpp invaders/deck_shelf.cpp
    invaders/deck_trial.cpp invaders/game.cpp invaders/lesson.cpp invaders/lesson_plan.cpp
    invaders/table.cpp invaders/table_decks.cpp
    mars/animation.cpp mars/game.cpp mars/table.cpp
  PUBLIC aliens_game aliens_text client_languages invaders_game invaders_text mars_game mars_text net
  PRIVATE match toml_reader wire_aliens wire_invaders wire_mars)

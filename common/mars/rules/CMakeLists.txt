project_library(mars_rules HOT
  SOURCES
    actions.cpp activation.cpp briefing.cpp card_options.cpp cards.cpp combat.cpp decision.cpp
    dice.cpp events.cpp following.cpp harm.cpp invariants.cpp movement.cpp odds.cpp pools.cpp position.cpp
    referee.cpp rounds.cpp rules.cpp set_up.cpp turns.cpp view.cpp
  PUBLIC game mars_content)

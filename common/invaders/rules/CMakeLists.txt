project_library(invaders_rules HOT
  SOURCES
    actions.cpp aiming.cpp answers.cpp blocking.cpp briefing.cpp census.cpp decision.cpp drafting.cpp
    effects.cpp following.cpp invariants.cpp pending.cpp position.cpp referee.cpp rules.cpp tally.cpp turn.cpp
    view.cpp view_check.cpp
  PUBLIC game invaders_cards)

project_library(aliens_rules HOT
  SOURCES
    activation.cpp briefing.cpp campaign.cpp decision.cpp effects.cpp following.cpp goals.cpp
    harm.cpp invariants.cpp offers.cpp piles.cpp position.cpp reach.cpp rounds.cpp route.cpp
    rules.cpp set_up.cpp shooting.cpp squad.cpp swarm.cpp tracker.cpp view.cpp walking.cpp
    windows.cpp
  PUBLIC game aliens_content)

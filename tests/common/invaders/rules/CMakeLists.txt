project_test(rules_tests
  SOURCES
    layout.cpp table.cpp
    # The rules, in the order of docs/rules.md.
    basics_test.cpp winning_test.cpp turn_test.cpp playing_test.cpp cancel_test.cpp
    heroes_test.cpp strategies_test.cpp plot_action_test.cpp attack_test.cpp terms_test.cpp
    advanced_play_test.cpp examples_test.cpp
    # The bundled cards.
    card_set_test.cpp invader_pieces_test.cpp invader_one_shots_test.cpp mankind_pieces_test.cpp
    mankind_one_shots_test.cpp hero_cards_test.cpp invader_reserve_test.cpp
    mankind_reserve_test.cpp
    coverage_test.cpp
    # The bots, on positions laid out the same way.
    bot_sense_test.cpp
  LIBRARIES invaders_game invaders_text)
set_source_files_properties(coverage_test.cpp PROPERTIES
  COMPILE_DEFINITIONS RULES_PAGE="${PROJECT_SOURCE_DIR}/docs/rules.md")

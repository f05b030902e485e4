project_library(aliens_test_table
  SOURCES actor.cpp drawing.cpp layout.cpp practice.cpp table.cpp
  PUBLIC aliens_rules GTest::gmock)

project_test(aliens_rules_tests
  SOURCES
    # The rules, in the order of docs/aliens-rules.md.
    set_up_test.cpp endurance_test.cpp geometry_test.cpp sight_test.cpp turns_test.cpp
    actions_test.cpp alien_moves_test.cpp harm_test.cpp blips_test.cpp end_phase_test.cpp
    campaign_test.cpp sentries_test.cpp keywords_test.cpp examples_test.cpp
    # The bundled content.
    cards_test.cpp tracker_cards_test.cpp characters_test.cpp missions_test.cpp
    random_play_test.cpp coverage_test.cpp
  LIBRARIES aliens_test_table)
set_source_files_properties(coverage_test.cpp PROPERTIES
  COMPILE_DEFINITIONS RULES_PAGE="${PROJECT_SOURCE_DIR}/docs/aliens-rules.md")

project_test(mars_rules_tests
  SOURCES
    layout.cpp table.cpp
    # The rules, in the order of docs/mars-rules.md.
    basics_test.cpp turns_test.cpp movement_test.cpp fighting_test.cpp shooting_test.cpp
    sight_test.cpp card_rules_test.cpp places_test.cpp heroics_test.cpp combat_skills_test.cpp
    heroic_skills_test.cpp lovers_test.cpp civilians_test.cpp set_up_test.cpp winning_test.cpp
    scenarios_test.cpp special_rules_test.cpp conquest_test.cpp examples_test.cpp odds_test.cpp
    # The bundled cards.
    plain_cards_test.cpp support_cards_test.cpp event_cards_test.cpp
    random_play_test.cpp coverage_test.cpp
  LIBRARIES mars_rules)
set_source_files_properties(coverage_test.cpp PROPERTIES
  COMPILE_DEFINITIONS RULES_PAGE="${PROJECT_SOURCE_DIR}/docs/mars-rules.md")

project_test(aliens_rules_tests
  SOURCES random_play_test.cpp
  LIBRARIES aliens_rules)

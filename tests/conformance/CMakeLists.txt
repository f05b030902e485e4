project_test(conformance_tests
  SOURCES invaders_test.cpp mars_test.cpp
  LIBRARIES wire_invaders wire_mars)

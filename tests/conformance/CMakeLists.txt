project_test(conformance_tests
  SOURCES aliens_test.cpp invaders_test.cpp mars_test.cpp
  LIBRARIES wire_aliens wire_invaders wire_mars)

project_test(conformance_tests
  SOURCES aliens_test.cpp invaders_test.cpp mars_test.cpp
  LIBRARIES wire_aliens wire_invaders wire_mars)
set_target_properties(conformance_tests PROPERTIES UNITY_BUILD OFF)

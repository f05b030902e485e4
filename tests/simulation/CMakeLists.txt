project_test(simulation_tests
  SOURCES actor.cpp faults_test.cpp party.cpp world.cpp
  LIBRARIES virtual_server wire_invaders
  TIMEOUT 600)
optimise(simulation_tests -O2)

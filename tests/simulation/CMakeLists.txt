project_test(simulation_tests
  SOURCES actor.cpp faults_test.cpp party.cpp world.cpp
  LIBRARIES virtual_server wire_invaders
  TIMEOUT 600)
target_compile_options(simulation_tests PRIVATE -O2)

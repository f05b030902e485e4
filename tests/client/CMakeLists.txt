project_test(client_tests
  SOURCES cli_test.cpp settings_test.cpp trust_test.cpp visit_test.cpp
  LIBRARIES client_cli test_lobby test_support)

if(INVADERS_DESKTOP)
  project_test(desktop_tests SOURCES desktop_test.cpp LIBRARIES client_desktop)
endif()

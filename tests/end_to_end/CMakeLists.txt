find_package(nlohmann_json REQUIRED)

project_test(process_tests SOURCES processes_test.cpp LIBRARIES nlohmann_json::nlohmann_json test_support wire)
add_dependencies(process_tests invaders-cli invaders-server)

if(INVADERS_DESKTOP)
  find_package(X11 REQUIRED)
  project_test(window_tests
    SOURCES close_window.cpp screen.cpp window_test.cpp
    LIBRARIES test_support wire X11::X11
    TIMEOUT 600)
  add_dependencies(window_tests invaders invaders-cli invaders-server)
endif()

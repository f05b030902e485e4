find_library(FAKETIME_LIBRARY libfaketimeMT.so.1 PATH_SUFFIXES faketime REQUIRED)

find_program(HAPROXY haproxy PATHS /usr/sbin REQUIRED)

# Servers as a host runs them, which the benchmarks use too.
project_library(test_hosting
  SOURCES cluster.cpp hosted_server.cpp
  PUBLIC nlohmann_json::nlohmann_json test_support)
target_compile_definitions(test_hosting PRIVATE HAPROXY="${HAPROXY}")
add_dependencies(test_hosting invaders-cli invaders-server)

add_library(odd_disk MODULE odd_disk.cpp)
target_link_libraries(odd_disk PRIVATE project_options)

project_test(process_tests
  SOURCES
    clock_jump_test.cpp coming_back_test.cpp crowd.cpp data_folder_test.cpp decks_test.cpp
    kill_test.cpp meeting_test.cpp processes_test.cpp programs.cpp replay_test.cpp
    games/aliens/programs_test.cpp cluster_test.cpp hosting_test.cpp games/mars/programs_test.cpp typed_commands_test.cpp
    stalls_test.cpp upgrade_test.cpp
  LIBRARIES client_core proto server_program SQLite::SQLite3 test_hosting
  TIMEOUT 600)
target_compile_definitions(process_tests PRIVATE FAKETIME_LIBRARY="${FAKETIME_LIBRARY}"
  ODD_DISK_LIBRARY="$<TARGET_FILE:odd_disk>")
add_dependencies(process_tests invaders-cli invaders-server odd_disk)

if(INVADERS_DESKTOP)
  find_package(X11 REQUIRED)
  project_library(test_windows
    SOURCES close_window.cpp screen.cpp studio.cpp window_support.cpp
    PUBLIC client_desktop test_support
    PRIVATE X11::X11)
  # Xlib has macros such as None.
  set_source_files_properties(close_window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_dependencies(test_windows invaders)
  project_test(window_tests
    SOURCES
      games/aliens/window_fit_test.cpp games/aliens/window_test.cpp
      window_comfort_test.cpp window_coming_back_test.cpp window_decks_test.cpp window_fit_test.cpp
      window_hint_test.cpp window_learning_test.cpp games/mars/window_fit_test.cpp games/mars/window_test.cpp
      window_meeting_test.cpp window_test.cpp window_typing_test.cpp
    LIBRARIES test_windows wire wire_aliens wire_mars
    TIMEOUT 600)
  add_dependencies(window_tests invaders-cli invaders-server)
endif()

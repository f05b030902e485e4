# Real clients and a real lobby in virtual time. The simulation uses it too, so it is optimised.
project_library(virtual_server
  SOURCES virtual_client.cpp virtual_server.cpp
  PUBLIC client_core test_lobby
  PRIVATE spdlog::spdlog)
optimise(virtual_server -O2)

project_test(client_tests
  SOURCES
    adviser_test.cpp animation_test.cpp bad_server_test.cpp cli_test.cpp coming_back_test.cpp
    far_server_test.cpp languages_test.cpp lesson_test.cpp pause_test.cpp profile_files_test.cpp
    replay_test.cpp settings_test.cpp sim_test.cpp table_for_two.cpp table_text_test.cpp
    decks_test.cpp load_test.cpp games/mars/mars_test.cpp series_test.cpp talking_test.cpp trust_test.cpp
    games/aliens/formats_test.cpp games/aliens/aliens_test.cpp games/aliens/cooperative_test.cpp visit_test.cpp witness_test.cpp
    games/aliens/typed_test.cpp keeping_test.cpp
  LIBRARIES client_cli test_support virtual_server wire_aliens wire_invaders)

if(INVADERS_DESKTOP)
  project_test(desktop_tests
    SOURCES games/aliens/show_test.cpp desktop_test.cpp focus_test.cpp speaker_test.cpp typing_test.cpp
    LIBRARIES client_desktop test_support)
endif()

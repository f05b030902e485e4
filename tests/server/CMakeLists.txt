# A lobby with no sockets, which the clients' tests use too.
project_library(test_lobby
  SOURCES memory_store.cpp requests.cpp test_lobby.cpp
  PUBLIC server_lobby
  PRIVATE spdlog::spdlog)

project_test(server_tests
  SOURCES lobby_test.cpp match_test.cpp sockets_test.cpp
  LIBRARIES OpenSSL::SSL server_net test_lobby test_support wire_invaders)

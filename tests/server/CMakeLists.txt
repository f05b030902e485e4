# A lobby with no sockets, which the clients' tests use too.
project_library(test_lobby
  SOURCES memory_store.cpp requests.cpp test_lobby.cpp
  PUBLIC server_lobby
  PRIVATE spdlog::spdlog)

project_test(server_tests
  SOURCES
    backend.cpp bucket_chain.cpp party.cpp series_party.cpp
    aliens_test.cpp cooperative_test.cpp cover_test.cpp
    bot_pool_test.cpp clocks_test.cpp database_test.cpp faults_test.cpp finding_test.cpp
    limits_test.cpp lobby_test.cpp match_test.cpp orders_test.cpp recovery_test.cpp
    roles_test.cpp seating_test.cpp sockets_test.cpp sqlite_file_test.cpp take_back_test.cpp
    built_decks_test.cpp series_test.cpp watching_test.cpp
    backup_test.cpp config_test.cpp lease_test.cpp operator_test.cpp sending_less_test.cpp
    absence_test.cpp passwords_test.cpp removal_test.cpp retention_test.cpp stalls_test.cpp
    wal_test.cpp mars_test.cpp sharing_test.cpp store_test.cpp stored_formats_test.cpp
  LIBRARIES OpenSSL::SSL SQLite::SQLite3 server_program test_lobby test_support wire_aliens
            wire_invaders wire_mars)

add_subdirectory(aliens)
add_subdirectory(invaders/rules)
add_subdirectory(mars)

project_test(common_tests
  SOURCES
    base/file_lock_test.cpp base/files_test.cpp base/text_test.cpp base/worker_test.cpp crypto/keys_test.cpp
    game/level_test.cpp game/random_test.cpp game/search_tree_test.cpp match/record_test.cpp
    net/connecting_test.cpp net/proxy_header_test.cpp net/rate_limit_test.cpp net/subnet_test.cpp net/tls_test.cpp
    invaders/bot_test.cpp invaders/card_set_test.cpp invaders/take_back_text_test.cpp
    invaders/deck_text_test.cpp invaders/extending_test.cpp
    invaders/following_test.cpp invaders/reference_text_test.cpp invaders/text_test.cpp
    wire/frame_test.cpp wire/invaders_codec_test.cpp wire/invite_test.cpp
    wire/patch_test.cpp wire/table_settings_test.cpp
  LIBRARIES Boost::headers invaders_text match net OpenSSL::SSL test_support wire wire_invaders)

add_subdirectory(invaders/rules)

project_test(common_tests
  SOURCES
    base/text_test.cpp game/random_test.cpp net/rate_limit_test.cpp net/tls_test.cpp
    invaders/bot_test.cpp invaders/card_set_test.cpp invaders/text_test.cpp
    wire/frame_test.cpp wire/invaders_codec_test.cpp wire/invite_test.cpp
  LIBRARIES invaders_text net test_support wire wire_invaders)

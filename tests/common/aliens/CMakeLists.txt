add_subdirectory(rules)

project_test(aliens_tests
  SOURCES bot_test.cpp bundled_test.cpp content_test.cpp
  LIBRARIES aliens_game aliens_test_table test_support)

project_test(aliens_codec_tests
  SOURCES agenda_test.cpp codec_test.cpp tampering_test.cpp
  LIBRARIES proto test_support wire_aliens)

project_test(aliens_text_tests SOURCES text_test.cpp LIBRARIES aliens_game aliens_text)

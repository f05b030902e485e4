add_subdirectory(rules)

project_test(aliens_codec_tests
  SOURCES codec_test.cpp tampering_test.cpp
  LIBRARIES proto test_support wire_aliens)

add_subdirectory(rules)

project_test(mars_tests
  SOURCES bot_test.cpp bundled_test.cpp codec_test.cpp content_test.cpp
  LIBRARIES proto test_support wire_mars)

find_package(GTest REQUIRED)
include(GoogleTest)

# project_test(NAME SOURCES file... LIBRARIES target... [TIMEOUT seconds])
function(project_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TIMEOUT" "SOURCES;LIBRARIES")
  if(NOT arg_TIMEOUT)
    set(arg_TIMEOUT 300)
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE project_options ${arg_LIBRARIES} GTest::gmock_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT ${arg_TIMEOUT} ENVIRONMENT LANGUAGE=en)
endfunction()

# Test code is long and runs once, so optimising it would only cost time.
add_compile_options(-O0)

add_subdirectory(support)
add_subdirectory(common)
add_subdirectory(conformance)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(end_to_end)
add_subdirectory(simulation)
add_subdirectory(fuzz)
add_subdirectory(bench)

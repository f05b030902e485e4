project_library(fuzz_targets
  SOURCES
    aliens_content.cpp aliens_views.cpp
    card_sets.cpp deck_lists.cpp fields.cpp framing.cpp invites.cpp mars_content.cpp
    mars_views.cpp mutation.cpp records.cpp requests.cpp script.cpp stage.cpp views.cpp
  PUBLIC game
  PRIVATE aliens_text client_cli mars_text spdlog::spdlog test_lobby test_support wire_aliens wire_invaders
          wire_mars)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)
project_test(fuzz_tests SOURCES targets_test.cpp LIBRARIES fuzz_targets)

# Every build compiles this, so that it is linted and cannot rot.
add_library(fuzz_entry OBJECT libfuzzer.cpp)
target_link_libraries(fuzz_entry PUBLIC base fuzz_targets proto)

if(INVADERS_FUZZ)
  optimise(fuzz_targets -O1)
  # Tracing every comparison makes the rules several times slower, and they hold no magic numbers.
  foreach(library IN ITEMS invaders_bot invaders_rules mars_bot mars_rules mars_town
                          aliens_bot aliens_map aliens_rules)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
  set_source_files_properties(${PROJECT_SOURCE_DIR}/common/base/names.cpp TARGET_DIRECTORY base
                              PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=fuzzer-no-link")
  add_custom_target(fuzzers)
  foreach(name IN ITEMS framing requests invites records views deck_lists card_sets mars_content
                       mars_views aliens_views aliens_content)
    add_executable(fuzz-${name})
    target_link_libraries(fuzz-${name} PRIVATE fuzz_entry)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
  endforeach()
endif()

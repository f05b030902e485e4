# Every build compiles this, so that it is linted and cannot rot.
add_library(fuzz_entry OBJECT libfuzzer.cpp)
target_link_libraries(fuzz_entry PUBLIC tests_fuzz)
use_precompiled(fuzz_entry)

if(INVADERS_FUZZ)
  optimise_test_code(tests_fuzz -O1)
  # Every script of requests runs through these.
  set(under_requests
    common_game common_games_invaders common_games_invaders_bot common_games_invaders_rules
    common_games_invaders_wire common_match proto proto_invaders server_lobby server_match
    server_table tests_server_lobby)
  # The sanitisers' checks make even an accessor look too large to inline.
  foreach(library IN LISTS under_requests)
    target_compile_options(${library} PRIVATE -O2 -mllvm -inline-threshold=1000)
  endforeach()
  # Tracing every comparison makes these several times slower, and they hold no magic numbers.
  get_property(hot GLOBAL PROPERTY HOT_TARGETS)
  foreach(library IN LISTS hot under_requests)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
  set_source_files_properties(${PROJECT_SOURCE_DIR}/common/base/names.cpp
    TARGET_DIRECTORY common_base PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=fuzzer-no-link")

  # Each source that defines a target becomes a program.
  add_custom_target(fuzzers)
  file(GLOB sources ../*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    file(STRINGS ${source} definition REGEX "^Target ${name}\\(")
    if(definition)
      add_executable(fuzz-${name})
      target_link_libraries(fuzz-${name} PRIVATE fuzz_entry)
      link_game_lists(fuzz-${name} tests_fuzz)
      target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
      add_dependencies(fuzzers fuzz-${name})
    endif()
  endforeach()
endif()

include(GoogleTest)

# Test code is long and runs once, so optimising it would only cost time.
add_compile_options(-O0)
link_libraries(GTest::gmock)
precompile(test_headers ${standard_headers} <gmock/gmock.h>)

set(wine env -u DISPLAY ${CMAKE_CURRENT_SOURCE_DIR}/support/wine ${PROJECT_BINARY_DIR}/wine-prefix)

# add_test_folder(FOLDER [LINUX_ONLY name...] [USES folder...] [LINKS library...])
#
# The folder's helpers become a library, as with add_folder(). Its files that end in _test.cpp become
# a program: tests/server gives server_tests. LINUX_ONLY names sources that start Linux programs, or
# call the system themselves.
function(add_test_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINUX_ONLY;USES;LINKS")
  set(left_out "^$")
  if(WIN32 AND arg_LINUX_ONLY)
    list(JOIN arg_LINUX_ONLY | names)
    set(left_out "/(${names})\\.cpp$")
  endif()
  add_folder(${folder} EXCEPT "_test\\.cpp$|${left_out}" USES ${arg_USES} LINKS ${arg_LINKS})
  folder_sources(sources ${folder}/*_test.cpp)
  list(FILTER sources EXCLUDE REGEX ${left_out})
  if(NOT sources)
    return()
  endif()
  string(MAKE_C_IDENTIFIER ${folder} helpers)
  string(REGEX REPLACE "^tests_(.*)" "\\1_tests" name ${helpers})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${helpers} GTest::gmock_main)
  link_game_lists(${name} ${helpers})
  use_precompiled(${name})
  compile_in_batches(${name} 15)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  if(WIN32)
    add_resources(${name})
    # All in one process, since Wine is slow to start one.
    add_test(NAME Wine.${name}
             COMMAND ${wine} $<TARGET_FILE:${name}> --gtest_brief=1)
    set_tests_properties(Wine.${name} PROPERTIES TIMEOUT 300 FIXTURES_REQUIRED wine)
  else()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                         PROPERTIES TIMEOUT 600 ENVIRONMENT LANGUAGE=en LABELS ${name})
  endif()
endfunction()

# The precompiled headers were made for -O0.
function(optimise_test_code target flag)
  target_compile_options(${target} PRIVATE ${flag})
  set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endfunction()

# Those that the folders below this one read.
function(link_game_lists program folder_target)
  get_target_property(reachable ${folder_target} REACHABLE_FOLDERS)
  set(readers client/core client/cli client/ui/game)
  set(lists known_games game_clis game_uis)
  foreach(reader list IN ZIP_LISTS readers lists)
    if(reader IN_LIST reachable)
      target_link_libraries(${program} PRIVATE ${list})
    endif()
  endforeach()
endfunction()

add_test_folder(tests/support LINUX_ONLY loopback postgres process USES common/platform)
target_compile_definitions(tests_support PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin")
add_test_folder(tests/common/crypto USES common/crypto)
add_test_folder(tests/common/game USES common/game)
add_test_folder(tests/common/learning USES common/game common/learning)
add_test_folder(tests/common/wire USES common/wire)
add_test_folder(tests/common/base USES tests/support)
add_test_folder(tests/common/platform USES tests/support)
add_test_folder(tests/common/games/aliens/rules USES common/games/aliens/rules tests/support)
add_test_folder(tests/common/games/invaders
  USES common/games/invaders/text common/games/invaders/wire tests/support
  LINKS Boost::headers)
add_test_folder(tests/common/games/invaders/rules
  USES common/games/invaders/coach tests/support)
add_test_folder(tests/common/games/mars/rules USES common/games/mars/rules tests/support)
add_test_folder(tests/common/games/mars
  USES common/games/mars/text common/games/mars/wire tests/common/games/mars/rules)
add_test_folder(tests/common/match USES common/games tests/support LINKS OpenSSL::SSL)
add_test_folder(tests/common/net LINUX_ONLY tls_test USES common/net tests/support LINKS OpenSSL::SSL)
add_test_folder(tests/common/home USES common/home)
add_test_folder(tests/common/games/aliens
  USES common/games/aliens/text common/games/aliens/wire tests/common/games/aliens/rules)
add_test_folder(tests/server/lobby USES common/games common/games/aliens/wire server/lobby LINKS spdlog::spdlog)
add_test_folder(tests/server/raw
  LINUX_ONLY raw_client USES tests/server/lobby tests/support LINKS OpenSSL::SSL)
add_test_folder(tests/server
  LINUX_ONLY bot_pool_test lease_test sockets_test
  USES common/games/invaders/wire server/program tests/server/raw
  LINKS OpenSSL::SSL SQLite::SQLite3)
add_test_folder(tests/server/games/aliens USES common/games/aliens/wire tests/server)
add_test_folder(tests/server/games/mars USES common/games/mars/wire tests/server)
add_test_folder(tests/client/virtual
  USES client/games/invaders/model tests/server/lobby
  LINKS spdlog::spdlog)
add_test_folder(tests/client
  LINUX_ONLY languages_test
  USES client/cli/load client/games/invaders/cli tests/client/virtual tests/support)
add_test_folder(tests/client/games/aliens USES client/games/aliens/cli tests/client
  tests/common/games/aliens/rules)
add_test_folder(tests/client/games/mars USES client/games/mars/cli tests/client)
if(INVADERS_DESKTOP)
  add_test_folder(tests/client/links USES client/links/in_process client/links/websocket tests/support)
  add_test_folder(tests/client/games/aliens/ui USES client/games/aliens/ui)
  add_test_folder(tests/client/ui
    LINUX_ONLY speaker_test
    USES client/games/invaders/table client/ui/frame client/ui/screens tests/support)
endif()

if(WIN32)
  add_test(NAME Wine.Start COMMAND ${wine} --start)
  add_test(NAME Wine.Stop COMMAND ${wine} --stop)
  set_tests_properties(Wine.Start PROPERTIES FIXTURES_SETUP wine)
  set_tests_properties(Wine.Stop PROPERTIES FIXTURES_CLEANUP wine)
  return()
endif()

add_test_folder(tests/conformance
  USES client/games/invaders/model common/games/aliens/wire common/games/mars/wire)
add_test_folder(tests/training USES common/game common/learning)
add_test_folder(tests/training/invaders USES common/games/invaders tests/training)
add_test_folder(tests/training/mars USES common/games/mars tests/training)
add_test_folder(tests/server/pairing USES common/game server/pairing LINKS Boost::headers)
add_test_folder(tests/server/club USES client/club tests/server)
add_test_folder(tests/server/ratings USES common/games/invaders server/ratings)
add_test_folder(tests/server/web USES server/net tests/server/raw)
add_test_folder(tests/server/notify USES server/notify tests/support)
add_test_folder(tests/simulation USES tests/client/virtual)
add_test_folder(tests/fuzz
  USES client/games/aliens/cli client/games/invaders/model client/games/mars/cli tests/server/club
       tests/server/web tests/support
  LINKS spdlog::spdlog)
add_test_folder(tests/end_to_end
  USES client/games/invaders/model client/links/tcp server/program tests/server/raw tests/support
  LINKS SQLite::SQLite3 nlohmann_json::nlohmann_json)
add_test_folder(tests/end_to_end/home USES tests/end_to_end)
add_test_folder(tests/end_to_end/club USES tests/end_to_end tests/server/notify)
add_test_folder(tests/end_to_end/games/aliens USES tests/end_to_end)
add_test_folder(tests/end_to_end/games/mars USES tests/end_to_end)
if(INVADERS_DESKTOP)
  add_test_folder(tests/end_to_end/window
    USES client/desktop client/games/invaders/ui tests/end_to_end/club tests/end_to_end/home
    LINKS X11::X11)
  add_test_folder(tests/end_to_end/games/aliens/window
    USES client/games/aliens/ui tests/end_to_end/window)
  add_test_folder(tests/end_to_end/games/mars/window
    USES client/games/mars/ui tests/end_to_end/window)
  add_test_folder(tests/end_to_end/browser USES tests/end_to_end/window)
  add_test_folder(tests/end_to_end/wine USES tests/end_to_end/window)
  # Xlib has macros such as None.
  set_source_files_properties(end_to_end/window/close_window.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
  foreach(tests IN ITEMS end_to_end_browser_tests end_to_end_window_tests end_to_end_wine_tests)
    add_dependencies(${tests} invaders invaders-cli invaders-server)
  endforeach()
endif()

# The simulation plays thousands of matches through these.
foreach(target IN ITEMS tests_client_virtual tests_simulation)
  optimise_test_code(${target} -O1)
endforeach()
# These let its loops be vectorised, with the same sums at each width.
foreach(target IN ITEMS tests_training tests_training_invaders tests_training_mars)
  optimise_test_code(${target} -O3)
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math
    $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
endforeach()
# Their files are written alike, with the same names in each.
set_target_properties(conformance_tests tests_fuzz PROPERTIES UNITY_BUILD OFF)

# What the tests find on this machine.
file(GLOB postgres_folders /usr/lib/postgresql/*/bin)
find_path(POSTGRES_DIR initdb HINTS ${postgres_folders} PATH_SUFFIXES bin REQUIRED)
find_library(FAKETIME_LIBRARY libfaketimeMT.so.1 PATH_SUFFIXES faketime REQUIRED)
add_library(odd_disk MODULE end_to_end/odd_disk/odd_disk.cpp)
target_link_libraries(odd_disk PRIVATE project_options)
target_compile_definitions(tests_support PRIVATE POSTGRES_DIR="${POSTGRES_DIR}")
target_compile_definitions(tests_end_to_end PRIVATE HAPROXY="${HAPROXY}")
target_compile_definitions(tests_end_to_end_home PRIVATE MINIUPNPD="${MINIUPNPD}")
add_dependencies(end_to_end_home_tests invaders-cli invaders-server)
add_dependencies(end_to_end_club_tests invaders-cli invaders-server)
target_compile_definitions(end_to_end_tests PRIVATE
  FAKETIME_LIBRARY="${FAKETIME_LIBRARY}" ODD_DISK_LIBRARY="$<TARGET_FILE:odd_disk>")
add_dependencies(end_to_end_tests invaders-cli invaders-server odd_disk)

set(cases cycle include)
set(refusals "lower uses upper, which is not a layer below" "includes[ \n]+from[ \n]+upper")
foreach(case refusal IN ZIP_LISTS cases refusals)
  add_test(NAME Layers.Refuse.${case} COMMAND ${CMAKE_COMMAND} -G Ninja -DCASE=${case}
           -S ${CMAKE_CURRENT_SOURCE_DIR}/layers -B ${CMAKE_CURRENT_BINARY_DIR}/layers-${case})
  set_tests_properties(Layers.Refuse.${case} PROPERTIES PASS_REGULAR_EXPRESSION ${refusal})
endforeach()

if(CMAKE_GENERATOR STREQUAL Ninja)
  add_test(NAME Build.FollowsAChangeToAnEmbeddedFile
    COMMAND ${CMAKE_MAKE_PROGRAM} -C ${PROJECT_BINARY_DIR} -t inputs common_games_invaders_cards)
  set_tests_properties(Build.FollowsAChangeToAnEmbeddedFile PROPERTIES
    PASS_REGULAR_EXPRESSION "cards/bundled\\.toml")
endif()

add_test(NAME Build.KeepsNoEmbeddedFileInTheCompilersCache
  COMMAND ${CMAKE_COMMAND} "-DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
          -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/embedding
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embedding/rebuild.cmake)

add_subdirectory(fuzz/entry)
add_subdirectory(bench)

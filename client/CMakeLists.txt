# Each folder is a library, and may use only those above it in this file.
add_subdirectory(languages)
add_folder(client/core USES client/languages common/games common/toml)
add_folder(client/club USES client/core proto/club)
if(NOT EMSCRIPTEN)
  add_folder(client/links/tcp USES client/core common/home)
endif()
if(INVADERS_CLI)
  add_folder(client/cli USES client/links/tcp LINKS nlohmann_json::nlohmann_json)
  add_folder(client/cli/load USES client/cli)
  add_folder(client/cli/club USES client/cli client/club)
  add_folder(client/cli/program USES client/cli/club client/cli/load LINKS CLI11::CLI11)
endif()
if(INVADERS_DESKTOP)
  add_subdirectory(assets)
  add_folder(client/links/in_process USES client/core server/lobby LINKS spdlog::spdlog)
  add_folder(client/links/websocket USES client/core common/net)
  add_folder(client/ui/widgets USES client/assets common/wire
    LINKS OpenGL::GL PkgConfig::imgui PkgConfig::qrcodegen)
  add_folder(client/ui/frame USES client/ui/widgets)
  if(EMSCRIPTEN)
    add_folder(client/ui/sound USES client/core)
  elseif(WIN32)
    add_folder(client/ui/sound USES client/core LINKS winmm)
  else()
    add_folder(client/ui/sound USES client/core LINKS PkgConfig::openal)
  endif()
  add_folder(client/ui/chrome USES client/core client/ui/widgets)
  add_folder(client/ui/game USES client/ui/chrome client/ui/sound)
  add_folder(client/ui/screens USES client/club client/ui/game)
  add_folder(client/ui/club USES client/ui/screens)
  add_folder(client/ui/app USES client/ui/club)
endif()

foreach(game IN LISTS INVADERS_GAMES)
  add_subdirectory(games/${game})
endforeach()

add_game_list(known_games
  HEADER client/core/games.hpp TYPE client::KnownGame FUNCTION client::known_games
  ENTRY "client::GAME_game()" FROM client/games/GAME/model/known_game.hpp)
if(INVADERS_CLI)
  add_game_list(game_clis
    HEADER client/cli/game_cli.hpp TYPE cli::GameCli FUNCTION cli::game_clis
    ENTRY "cli::GAME_cli()" FROM client/games/GAME/cli/game_cli.hpp)
  add_program(invaders-cli client/cli/program known_games game_clis)
endif()
if(INVADERS_DESKTOP)
  add_game_list(game_uis
    HEADER client/ui/game/game_ui.hpp TYPE ui::GameUi FUNCTION ui::game_uis
    ENTRY "ui::GAME_ui()" FROM client/games/GAME/ui/game_ui.hpp)
  if(NOT WIN32)
    add_subdirectory(web)
  endif()
endif()
if(INVADERS_DESKTOP AND NOT EMSCRIPTEN)
  add_folder(client/desktop
    USES client/links/in_process client/links/tcp client/ui/app client/ui/frame server/net
    LINKS CLI11::CLI11 PkgConfig::imgui PkgConfig::webp glfw spdlog::spdlog)
  if(NOT WIN32)
    # Its -pthread changes nothing on Linux, but would rule out the precompiled headers.
    set_property(TARGET PkgConfig::pango PROPERTY INTERFACE_COMPILE_OPTIONS "")
    target_link_libraries(client_desktop PRIVATE PkgConfig::pango)
  endif()
  add_program(invaders client/desktop known_games game_uis)
  set_target_properties(invaders PROPERTIES WIN32_EXECUTABLE ON) # which opens no console
endif()

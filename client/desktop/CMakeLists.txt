set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(glfw3 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

project_library(client_desktop
  SOURCES
    app.cpp app_decks.cpp app_intents.cpp form.cpp input_queue.cpp local_server.cpp
    replay_viewer.cpp stay.cpp stay_keeping.cpp tutorial.cpp window.cpp
    decks/builder.cpp decks/list_panel.cpp decks/pool_panel.cpp decks/preparation.cpp
    decks/set_picker.cpp decks/swap_screen.cpp decks/workshop.cpp decks/workshop_page.cpp
    sound/sounds.cpp sound/speaker.cpp
    widgets/canvas.cpp widgets/canvas_text.cpp widgets/controls.cpp widgets/dialog.cpp
    widgets/focus.cpp widgets/line_editor.cpp widgets/text_field.cpp widgets/toolkit.cpp
    widgets/typing.cpp
    screens/banner.cpp screens/form_page.cpp screens/game_choices.cpp
    screens/history_page.cpp screens/home.cpp
    screens/learn_page.cpp screens/levels.cpp screens/settings_page.cpp screens/social.cpp
    screens/table_list.cpp screens/waiting_room.cpp
    table/dialogs.cpp table/guidance.cpp table/log.cpp table/prompt_bar.cpp
    table/replay_controls.cpp table/result.cpp table/show.cpp table/sidebar.cpp
    invaders/card_face.cpp invaders/chart.cpp invaders/coach.cpp invaders/dialogs.cpp
    invaders/event_sounds.cpp invaders/forecast.cpp invaders/hand.cpp invaders/hint.cpp
    invaders/inspector.cpp invaders/library.cpp invaders/motion.cpp invaders/pile.cpp
    invaders/places.cpp invaders/player_bar.cpp invaders/prompt.cpp invaders/show.cpp
    invaders/side_look.cpp invaders/sidebar.cpp invaders/table_frame.cpp invaders/table_screen.cpp
    invaders/tracks.cpp invaders/zones.cpp
    mars/choices.cpp mars/coach.cpp mars/dice.cpp mars/figures.cpp mars/frame.cpp mars/hand.cpp
    mars/inspector.cpp mars/look.cpp mars/motion.cpp mars/prompt.cpp mars/rules_sheet.cpp
    mars/scenario_picker.cpp mars/show.cpp mars/sides.cpp mars/town.cpp
    aliens/camera.cpp aliens/choices.cpp aliens/coach.cpp aliens/decks.cpp aliens/dice.cpp
    aliens/figures.cpp aliens/forecast.cpp aliens/frame.cpp aliens/ground.cpp aliens/hand.cpp
    aliens/inspector.cpp aliens/look.cpp aliens/mission.cpp aliens/mission_picker.cpp
    aliens/motion.cpp aliens/prompt.cpp aliens/roster.cpp aliens/sheets.cpp aliens/show.cpp
    aliens/viewport.cpp
  PUBLIC client_assets client_core server_net
  PRIVATE PkgConfig::imgui PkgConfig::openal glfw OpenGL::GL spdlog::spdlog)

add_executable(invaders main.cpp)
target_link_libraries(invaders PRIVATE client_desktop CLI11::CLI11 spdlog::spdlog)

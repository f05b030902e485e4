set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(glfw3 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

project_library(client_desktop
  SOURCES
    app.cpp form.cpp local_server.cpp stay.cpp window.cpp
    widgets/canvas.cpp widgets/controls.cpp widgets/toolkit.cpp
    screens/banner.cpp screens/form_page.cpp screens/home.cpp screens/levels.cpp
    screens/social.cpp screens/table_list.cpp screens/waiting_room.cpp
    invaders/dialogs.cpp invaders/hint.cpp invaders/sidebar.cpp
    invaders/card_face.cpp invaders/hand.cpp invaders/inspector.cpp invaders/log.cpp
    invaders/pile.cpp invaders/player_bar.cpp invaders/prompt.cpp invaders/rules_sheet.cpp
    invaders/table_frame.cpp invaders/table_screen.cpp invaders/tracks.cpp invaders/zones.cpp
  PUBLIC client_assets client_core server_net
  PRIVATE PkgConfig::imgui glfw OpenGL::GL spdlog::spdlog)

add_executable(invaders main.cpp)
target_link_libraries(invaders PRIVATE client_desktop CLI11::CLI11 spdlog::spdlog)

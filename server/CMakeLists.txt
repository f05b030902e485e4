add_subdirectory(store)
add_subdirectory(match)
add_subdirectory(lobby)
add_subdirectory(net)

add_executable(invaders-server main.cpp)
target_link_libraries(invaders-server PRIVATE server_net CLI11::CLI11 spdlog::spdlog)

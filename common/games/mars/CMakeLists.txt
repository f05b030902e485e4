add_folder(common/games/mars/town HOT USES common/game)
add_folder(common/games/mars/content COLD USES common/games/mars/town common/toml)
add_folder(common/games/mars/rules HOT USES common/games/mars/content)
add_folder(common/games/mars/bot HOT USES common/games/mars/rules)
add_folder(common/games/mars/network HOT USES common/games/mars/bot common/learning)
add_folder(common/games/mars/text COLD USES common/games/mars/rules)
add_folder(common/games/mars USES common/games/mars/network)
add_folder(common/games/mars/wire USES common/games/mars common/match proto/mars)

embed_files(common_games_mars_content mars::embedded_content
            ${CMAKE_CURRENT_SOURCE_DIR}/content/bundled.toml)
embed_files(common_games_mars_network mars::embedded_weights
            ${CMAKE_CURRENT_SOURCE_DIR}/network/weights.bin)

add_folder(common/games/aliens/map HOT USES common/game)
add_folder(common/games/aliens/content COLD USES common/games/aliens/map common/toml)
add_folder(common/games/aliens/rules HOT USES common/games/aliens/content)
add_folder(common/games/aliens/bot HOT USES common/games/aliens/rules)
add_folder(common/games/aliens/text COLD USES common/games/aliens/rules)
add_folder(common/games/aliens USES common/games/aliens/bot)
add_folder(common/games/aliens/wire USES common/games/aliens common/match proto/aliens)

embed_files(common_games_aliens_content aliens::embedded_content
            ${CMAKE_CURRENT_SOURCE_DIR}/content/bundled.toml)

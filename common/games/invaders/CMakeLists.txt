add_folder(common/games/invaders/cards COLD USES common/toml)
add_folder(common/games/invaders/decks COLD
  USES common/game common/games/invaders/cards
  LINKS Boost::headers)
add_folder(common/games/invaders/rules HOT USES common/game common/games/invaders/cards)
add_folder(common/games/invaders/bot HOT USES common/games/invaders/rules)
add_folder(common/games/invaders/text COLD USES common/games/invaders/rules)
add_folder(common/games/invaders USES common/games/invaders/bot common/games/invaders/decks)
add_folder(common/games/invaders/wire USES common/games/invaders common/match proto/invaders)

embed_files(common_games_invaders_cards invaders::embedded_card_sets
            ${CMAKE_CURRENT_SOURCE_DIR}/cards/bundled.toml)
file(GLOB examples CONFIGURE_DEPENDS decks/examples/*.txt)
embed_files(common_games_invaders_decks invaders::embedded_decks ${examples})

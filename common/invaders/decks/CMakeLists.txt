project_library(invaders_decks
  SOURCES
    deck_reader.cpp deck_text.cpp examples.cpp legality.cpp list_line.cpp random_decks.cpp sheet.cpp
    sideboard.cpp tokens.cpp
  PUBLIC game invaders_cards
  PRIVATE Boost::headers)

file(GLOB examples CONFIGURE_DEPENDS examples/*.txt)
embed_files(invaders_decks invaders::embedded_decks ${examples})

project_library(wire
  SOURCES address.cpp frame.cpp invite.cpp patch.cpp table_settings.cpp
  PUBLIC game
  PRIVATE proto)

project_library(wire_invaders
  SOURCES invaders_decode.cpp invaders_encode.cpp invaders_store.cpp
  PUBLIC invaders_game
  PRIVATE proto)

project_library(wire_mars
  SOURCES mars_decode.cpp mars_decode_view.cpp mars_encode.cpp mars_store.cpp
  PUBLIC mars_game
  PRIVATE proto)

project_library(wire_aliens
  SOURCES
    aliens_agenda.cpp aliens_checks.cpp aliens_decode.cpp aliens_decode_view.cpp aliens_encode.cpp
    aliens_store.cpp
  PUBLIC aliens_game
  PRIVATE proto)

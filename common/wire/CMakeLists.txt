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

project_library(wire SOURCES address.cpp frame.cpp invite.cpp PUBLIC game)

project_library(wire_invaders
  SOURCES invaders_decode.cpp invaders_encode.cpp
  PUBLIC invaders_game
  PRIVATE proto)

add_folder(client/games/aliens/model
  USES client/core common/games/aliens/text common/games/aliens/wire)
if(INVADERS_CLI)
  add_folder(client/games/aliens/cli USES client/cli client/games/aliens/model)
endif()
if(INVADERS_DESKTOP)
  add_folder(client/games/aliens/ui USES client/games/aliens/model client/ui/game)
endif()

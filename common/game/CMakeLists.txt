project_library(game SOURCES level.cpp random.cpp PUBLIC base PRIVATE PkgConfig::sodium)

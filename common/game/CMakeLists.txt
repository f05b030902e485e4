project_library(game SOURCES random.cpp PUBLIC base PRIVATE PkgConfig::sodium)

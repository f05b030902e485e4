project_library(base SOURCES files.cpp text.cpp version.cpp PUBLIC fmt::fmt)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS INVADERS_VERSION="${PROJECT_VERSION}")

project_library(base
  SOURCES file_lock.cpp files.cpp language.cpp names.cpp text.cpp version.cpp worker.cpp
  PUBLIC fmt::fmt Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS INVADERS_VERSION="${PROJECT_VERSION}")

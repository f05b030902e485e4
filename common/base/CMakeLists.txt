project_library(base
  SOURCES
    encoding.cpp file_lock.cpp files.cpp invariant.cpp language.cpp names.cpp text.cpp unicode.cpp
    version.cpp worker.cpp
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE Boost::locale PkgConfig::uchardet PkgConfig::utf8proc)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS INVADERS_VERSION="${PROJECT_VERSION}")

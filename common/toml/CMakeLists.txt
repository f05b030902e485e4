project_library(toml_reader
  SOURCES overlay.cpp reader.cpp
  PUBLIC base
  PRIVATE tomlplusplus::tomlplusplus)

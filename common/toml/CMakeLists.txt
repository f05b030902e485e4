project_library(toml_reader SOURCES reader.cpp PUBLIC base PRIVATE tomlplusplus::tomlplusplus)

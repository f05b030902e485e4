project_library(server_program
  SOURCES commands.cpp config.cpp databases.cpp logging.cpp service.cpp status.cpp
  PUBLIC server_cluster server_office
  PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog toml_reader)

file(GLOB postgres_folders /usr/lib/postgresql/*/bin)
find_path(POSTGRES_DIR initdb HINTS ${postgres_folders} PATH_SUFFIXES bin REQUIRED)

project_library(test_support SOURCES files.cpp loopback.cpp postgres.cpp process.cpp PUBLIC base)
target_compile_definitions(test_support PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin"
  POSTGRES_DIR="${POSTGRES_DIR}")

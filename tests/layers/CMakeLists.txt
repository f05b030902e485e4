# A project of its own, in which the folder `lower` breaks the rule that CASE names.
cmake_minimum_required(VERSION 3.25)
project(Layers NONE)
include(../../cmake/layers.cmake)

add_library(lower INTERFACE)
if(CASE STREQUAL cycle)
  use_folders(lower lower upper)
else()
  set(PROJECT_SOURCE_DIR ${CMAKE_BINARY_DIR})
  file(WRITE ${PROJECT_SOURCE_DIR}/lower/file.hpp "#include \"upper/file.hpp\"\n")
  use_folders(lower lower)
endif()

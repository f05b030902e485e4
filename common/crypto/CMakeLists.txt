project_library(crypto
  SOURCES digest.cpp password.cpp player_key.cpp server_key.cpp
  PUBLIC wire
  PRIVATE OpenSSL::Crypto PkgConfig::sodium)

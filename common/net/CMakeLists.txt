# The only target that sees Asio, which is slow to compile and to lint.
project_library(net
  SOURCES loop.cpp tls.cpp tls_channel.cpp
  PUBLIC crypto
  PRIVATE Boost::headers OpenSSL::SSL)

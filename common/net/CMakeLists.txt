# The only target that sees Asio, which is slow to compile and to lint.
project_library(net
  SOURCES
    certificate.cpp connecting.cpp http.cpp listening.cpp loop.cpp proxy_header.cpp subnet.cpp
    tls.cpp tls_channel.cpp tls_session.cpp
  PUBLIC crypto
  PRIVATE Boost::headers OpenSSL::SSL spdlog::spdlog)

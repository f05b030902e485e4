#include "tests/support/loopback.hpp"

#include <array>
#include <stdexcept>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/process.hpp"

namespace support {
namespace {

struct Socket {
  explicit Socket(int port)
      : address{.sin_family = AF_INET,
                .sin_port = htons(static_cast<std::uint16_t>(port)),
                .sin_addr = {htonl(INADDR_LOOPBACK)}} {}
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() { close(file); }

  sockaddr* name() { return reinterpret_cast<sockaddr*>(&address); }

  int file = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address;
  socklen_t size = sizeof address;
};

}  // namespace

std::string free_address() {
  Socket any(0);
  if (bind(any.file, any.name(), any.size) != 0 ||
      getsockname(any.file, any.name(), &any.size) != 0) {
    throw std::runtime_error("there is no free port");
  }
  return "127.0.0.1:" + std::to_string(ntohs(any.address.sin_port));
}

std::string reply_from(const std::string& address, const std::string& request) {
  Socket line(std::stoi(address.substr(address.rfind(':') + 1)));
  const timeval patience{.tv_sec = kPatience.count()};
  setsockopt(line.file, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  if (connect(line.file, line.name(), line.size) != 0) return {};
  send(line.file, request.data(), request.size(), MSG_NOSIGNAL);
  std::string reply;
  std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = recv(line.file, bytes.data(), bytes.size(), 0)) > 0;) {
    reply.append(bytes.data(), static_cast<std::size_t>(size));
  }
  return reply;
}

}  // namespace support

#include "tests/bench/echo.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <span>
#include <stdexcept>
#include <thread>
#include <vector>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace bench {

namespace {

constexpr std::size_t kSockets = 200;
constexpr std::size_t kRequestBytes = 32;
constexpr std::size_t kReplyBytes = 100;

// One end of all the connections.
class Ends {
 public:
  Ends() = default;
  Ends(const Ends&) = delete;
  Ends& operator=(const Ends&) = delete;
  ~Ends() {
    for (const int each : sockets_) close(each);
    close(poller_);
  }

  void add(int socket) {
    const int yes = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    epoll_event event{.events = EPOLLIN, .data = {.u64 = sockets_.size()}};
    if (epoll_ctl(poller_, EPOLL_CTL_ADD, socket, &event) != 0)
      throw std::runtime_error("no socket");
    sockets_.push_back(socket);
  }
  void write(std::size_t index, std::size_t size) const {
    send(sockets_[index], buffer_.data(), size, MSG_NOSIGNAL);
  }
  // Gives `take` the index of each that has something, and how many bytes were read from it.
  void read_some(const auto& take) {
    const int ready = epoll_wait(poller_, events_.data(), kSockets, 100);
    for (const epoll_event& event :
         std::span(events_).first(static_cast<std::size_t>(std::max(ready, 0)))) {
      const std::size_t index = event.data.u64;
      const ssize_t size = recv(sockets_[index], buffer_.data(), buffer_.size(), 0);
      if (size > 0) take(index, static_cast<std::size_t>(size));
    }
  }

 private:
  int poller_ = epoll_create1(EPOLL_CLOEXEC);
  std::vector<int> sockets_;
  std::array<epoll_event, kSockets> events_{};
  std::array<char, 1024> buffer_{};
};

void connect_all(Ends& clients, Ends& servers) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const any = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  bool works = bind(listener, any, size) == 0 && listen(listener, 1) == 0 &&
               getsockname(listener, any, &size) == 0;
  for (std::size_t count = 0; works && count < kSockets; ++count) {
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    works = connect(client, any, size) == 0;
    clients.add(client);
    if (works) servers.add(accept(listener, nullptr, nullptr));
  }
  close(listener);
  if (!works) throw std::runtime_error("loopback cannot be used");
}

double thread_cpu_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

double bare_echo_rate() {
  Ends clients;
  Ends servers;
  connect_all(clients, servers);
  // The two of a pair take turns, once both have had the reply.
  const std::jthread asking([&](const std::stop_token& stop) {
    std::array<std::size_t, kSockets / 2> heard{};
    for (std::size_t index = 0; index < kSockets; index += 2) clients.write(index, kRequestBytes);
    while (!stop.stop_requested()) {
      clients.read_some([&](std::size_t index, std::size_t size) {
        const std::size_t bytes = heard.at(index / 2) += size;
        if (bytes % (2 * kReplyBytes) != 0) return;
        clients.write(index / 2 * 2 + bytes / (2 * kReplyBytes) % 2, kRequestBytes);
      });
    }
  });
  double requests = 0;
  const double before = thread_cpu_seconds();
  const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  while (std::chrono::steady_clock::now() < until) {
    servers.read_some([&](std::size_t index, std::size_t /*size*/) {
      servers.write(index, kReplyBytes);
      servers.write(index ^ 1U, kReplyBytes);
      ++requests;
    });
  }
  return requests / (thread_cpu_seconds() - before);
}

}  // namespace bench

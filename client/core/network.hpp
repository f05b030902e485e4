#pragma once

#include <functional>
#include <memory>

#include "client/core/link.hpp"
#include "client/core/trust.hpp"
#include "common/net/loop_thread.hpp"

namespace client {

// A client's network thread. It must outlive its links.
class Network {
 public:
  // `wake` is called, on that thread, when a link has something to take.
  explicit Network(std::function<void()> wake) : wake_(std::move(wake)) {}

  std::unique_ptr<Link> connect(const wire::Address& server, const Trust& trust);

 private:
  std::function<void()> wake_;
  net::Loop loop_;
  net::LoopThread thread_{loop_};
};

}  // namespace client

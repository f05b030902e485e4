#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>

#include "client/core/link.hpp"
#include "client/core/trust.hpp"
#include "common/net/loop_thread.hpp"

namespace client {

// Lines on a loop of the caller's. `wake` is called there when a link has something to take, and
// each line shares `in_use` for as long as it is open.
LinkFactory tcp_links_on(net::Loop& loop, const wire::Address& server, const Trust& trust,
                         const std::function<void()>& wake, const std::weak_ptr<void>& in_use = {});

// A client's network thread. It must outlive its links.
class Network {
 public:
  static constexpr std::chrono::seconds kLongestFarewell{1};

  // `wake` is called, on that thread, when a link has something to take.
  explicit Network(std::function<void()> wake) : wake_(std::move(wake)) {}
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  // Gives lines that are closing a moment to deliver their last words.
  ~Network();

  LinkFactory links_to(const wire::Address& server, const Trust& trust);

 private:
  std::function<void()> wake_;
  // Each open line shares the promise, so the future is ready when the last has gone.
  std::shared_ptr<std::promise<void>> lines_ = std::make_shared<std::promise<void>>();
  net::Loop loop_;
  net::LoopThread thread_{loop_};
};

}  // namespace client

#pragma once

#include <thread>

#include "common/net/loop.hpp"

namespace net {

// Runs a loop in the background for as long as this lives.
class LoopThread {
 public:
  explicit LoopThread(Loop& loop) : loop_(loop), thread_([&loop] { loop.run(); }) {}
  LoopThread(const LoopThread&) = delete;
  LoopThread& operator=(const LoopThread&) = delete;
  ~LoopThread() { loop_.stop(); }

 private:
  Loop& loop_;
  std::jthread thread_;
};

}  // namespace net

#include "common/base/fair_queue.hpp"

#include <string>

#include <gtest/gtest.h>

namespace base {
namespace {

std::string drained(FairQueue<int, char>& queue) {
  std::string order;
  while (!queue.empty()) order += queue.pop();
  return order;
}

TEST(FairQueue, OwnersTakeTurnsAndKeepTheirOwnOrder) {
  FairQueue<int, char> queue;
  for (const char item : {'a', 'b', 'c'}) queue.push(9, item);
  for (const char item : {'x', 'y'}) queue.push(1, item);
  EXPECT_EQ(drained(queue), "axbyc");
}

TEST(FairQueue, ANewcomerGoesBeforeWhoeverWasJustServed) {
  FairQueue<int, char> queue;
  queue.push(1, 'a');
  queue.pop();
  queue.push(1, 'b');
  queue.push(2, 'x');
  EXPECT_EQ(drained(queue), "xb");
}

TEST(FairQueue, AnOwnerWhoseItemsAreErasedLosesItsPlace) {
  FairQueue<int, char> queue;
  queue.push(1, 'a');
  queue.push(2, 'x');
  queue.erase_if(1, [](char item) { return item == 'a'; });
  queue.push(1, 'b');
  EXPECT_EQ(drained(queue), "xb");
}

}  // namespace
}  // namespace base

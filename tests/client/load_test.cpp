// The parts of `load` that its verdicts rest on.

#include <gtest/gtest.h>

#include "client/cli/load/latencies.hpp"
#include "client/cli/load/memory.hpp"

namespace cli {
namespace {

using Finding = Memory::Finding;

// Each letter is an event, and an opening 'O' makes it the whole log.
pb::Update update(std::uint32_t answers, std::string_view events) {
  pb::Update made;
  made.set_answers(answers);
  made.set_whole_log(events.starts_with('O'));
  for (const char each : events) made.add_log()->set_event(std::string(1, each));
  return made;
}

Finding after_two_answers(std::uint32_t game, const pb::Update& next) {
  Memory memory;
  memory.take(1, update(0, "Oa"));
  memory.take(1, update(2, "bc"));
  return memory.take(game, next);
}

TEST(LoadMemory, AgreesWithWhatOnlyGoesOn) {
  EXPECT_EQ(after_two_answers(1, update(3, "d")), Finding::Agrees);
  EXPECT_EQ(after_two_answers(1, update(2, "Oabc")), Finding::Agrees);
  EXPECT_EQ(after_two_answers(1, update(3, "Oabcd")), Finding::Agrees);
  EXPECT_EQ(after_two_answers(2, update(0, "Ox")), Finding::Agrees);
}

TEST(LoadMemory, FindsWhatWasLostOrChanged) {
  EXPECT_EQ(after_two_answers(1, update(1, "Oabc")), Finding::Lost);
  EXPECT_EQ(after_two_answers(1, update(2, "Oab")), Finding::Lost);
  EXPECT_EQ(after_two_answers(0, update(9, "Oabcdef")), Finding::Lost);
  EXPECT_EQ(after_two_answers(1, update(3, "Oaxcd")), Finding::Forked);
}

TEST(Latencies, AreNeverRoundedDown) {
  Latencies latencies;
  EXPECT_EQ(latencies.ms_at(0.5), 0);
  for (int ms = 1; ms <= 1000; ++ms) latencies.add(std::chrono::milliseconds(ms));
  EXPECT_NEAR(latencies.ms_at(0.5), 502.5, 2.5);
  EXPECT_NEAR(latencies.ms_at(0.99), 995, 5);
}

}  // namespace
}  // namespace cli

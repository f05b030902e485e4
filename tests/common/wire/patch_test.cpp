#include "common/wire/patch.hpp"

#include <gtest/gtest.h>

#include "common/game/random.hpp"

namespace wire {
namespace {

pb::Patch patch_of(const std::string& before, const std::string& after) {
  pb::Patch patch;
  write_patch(before, after, patch);
  return patch;
}

TEST(Patch, IsRightForAnyBytes) {
  game::FastRandom random(1);
  const auto noise = [&](std::size_t most) {
    std::string bytes(random.below(most), '\0');
    for (char& byte : bytes)
      byte = static_cast<char>(random.below(random.below(2) == 0 ? 20 : 256));
    return bytes;
  };
  for (int round = 0; round < 3000; ++round) {
    const std::string before = noise(80);
    std::string after = before;
    for (std::size_t edits = random.below(4); edits > 0; --edits) {
      after.replace(random.below(after.size() + 1), random.below(6), noise(6));
    }
    ASSERT_EQ(patched(before, patch_of(before, after)), after) << round;
  }
}

TEST(Patch, OfOneItemLessInAListIsOneStep) {
  pb::Roster before;
  for (int seat = 0; seat < 20; ++seat) before.add_seats()->set_name(std::to_string(seat * 1234));
  pb::Roster after = before;
  after.mutable_seats()->DeleteSubrange(3, 1);
  const pb::Patch patch = patch_of(before.SerializeAsString(), after.SerializeAsString());
  EXPECT_EQ(patch.steps_size(), 3);
  EXPECT_EQ(patch.added(), "");
}

TEST(Patch, ThatDoesNotFitGivesNothing) {
  for (const auto& steps : std::vector<std::vector<std::uint32_t>>{
           {1, 1}, {5, 0, 0}, {2, 3, 0}, {0, 0, 1}, {UINT32_MAX, UINT32_MAX, 0}}) {
    pb::Patch patch;
    patch.mutable_steps()->Add(steps.begin(), steps.end());
    EXPECT_EQ(patched("four", patch), std::nullopt);
  }
}

}  // namespace
}  // namespace wire

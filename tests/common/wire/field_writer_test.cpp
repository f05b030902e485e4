#include "common/wire/field_writer.hpp"

#include <climits>
#include <vector>

#include <gtest/gtest.h>

#include "proto/session.pb.h"

namespace wire {

namespace {

TEST(FieldWriter, AgreesWithProtobufAtEveryLengthOfAnInnerMessage) {
  for (const std::size_t count : {0U, 1U, 24U, 25U, 26U, 3276U, 3277U}) {
    const std::vector<std::uint32_t> steps(count, UINT32_MAX);
    pb::Update expected;
    expected.mutable_view_patch()->mutable_steps()->Add(steps.begin(), steps.end());
    expected.set_answers_dropped(true);

    FieldWriter out;
    out.message(pb::Update::kViewPatchFieldNumber,
                [&] { out.numbers(pb::Patch::kStepsFieldNumber, steps); });
    out.number(pb::Update::kAnswersDroppedFieldNumber, true);
    EXPECT_TRUE(std::move(out).take() == expected.SerializeAsString()) << count;
  }
}

TEST(FieldWriter, LeavesOutAZeroUnlessTheFieldIsOptional) {
  pb::Joined expected;
  expected.set_seat(0);

  FieldWriter out;
  out.number(pb::Joined::kSeatFieldNumber, std::optional<int>());
  out.number(pb::Joined::kSeatFieldNumber, std::optional(0));
  out.number(pb::Joined::kMatchNumberFieldNumber, 0);
  EXPECT_EQ(std::move(out).take(), expected.SerializeAsString());
}

TEST(FieldWriter, SignedNumbersAreZigzagged) {
  FieldWriter out;
  for (const int each : {0, -1, 1, INT_MIN}) out.signed_number(1, each);
  EXPECT_EQ(std::move(out).take(), "\x08\x01\x08\x02\x08\xff\xff\xff\xff\x0f");
}

}  // namespace

}  // namespace wire

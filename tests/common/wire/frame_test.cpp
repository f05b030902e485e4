#include "common/wire/frame.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace wire {
namespace {

using namespace std::string_literals;

TEST(Frame, StartsWithItsLengthBigEndian) {
  EXPECT_EQ(make_frame(std::string(258, 'x'))->substr(0, 5), "\0\0\x01\x02x"s);
}

TEST(FrameReader, FindsTheSamePayloadsHoweverTheStreamIsCut) {
  const std::vector<std::string> sent{"first", "", std::string(300, '\xFF'), "last"};
  std::string stream;
  for (const std::string& payload : sent) stream += *make_frame(payload);

  for (std::size_t piece = 1; piece <= stream.size(); ++piece) {
    FrameReader reader(300);
    std::vector<std::string> received;
    for (std::size_t start = 0; start < stream.size(); start += piece) {
      reader.feed(stream.substr(start, piece));
      while (const auto payload = reader.next()) received.emplace_back(*payload);
    }
    ASSERT_EQ(received, sent) << "in pieces of " << piece;
    ASSERT_FALSE(reader.oversized());
  }
}

TEST(FrameReader, StopsAtTheHeaderOfAnOversizedFrame) {
  FrameReader reader(4);
  reader.feed(*make_frame("fits") + make_frame("large")->substr(0, kFrameHeaderBytes));
  EXPECT_EQ(reader.next(), "fits");
  EXPECT_FALSE(reader.next());
  EXPECT_TRUE(reader.oversized());

  reader.feed("large" + *make_frame("ok"));
  EXPECT_FALSE(reader.next());
}

}  // namespace
}  // namespace wire

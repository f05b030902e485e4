#include "common/base/text.hpp"

#include <gtest/gtest.h>

namespace base {
namespace {

using namespace std::string_view_literals;

// Written as bytes, so that this file holds no such character itself.
std::string right_to_left_override() { return {'\xE2', '\x80', '\xAE'}; }

TEST(PlainText, CountsCharactersAndNotBytes) {
  EXPECT_EQ(plain_length("Zoë"), 3);
  EXPECT_EQ(plain_length("100%s ##"), 8);
}

TEST(PlainText, RefusesWhatATerminalWouldObey) {
  EXPECT_FALSE(plain_length("two\nlines"));
  EXPECT_FALSE(plain_length("\x1b[2J"));
  EXPECT_FALSE(plain_length("nul\0byte"sv));
  EXPECT_FALSE(plain_length(right_to_left_override()));
}

TEST(PlainText, RefusesBrokenUtf8) {
  EXPECT_FALSE(plain_length("\xC3"));
  EXPECT_FALSE(plain_length("\xC0\xAF"));      // overlong
  EXPECT_FALSE(plain_length("\xED\xA0\x80"));  // a surrogate
}

TEST(PlainText, PrintableKeepsTheRest) { EXPECT_EQ(printable("Zoë\x1b[0m\xFF!"), "Zoë?[0m?!"); }

TEST(SavedText, ReadsTheSameInEachEncoding) {
  EXPECT_EQ(to_utf8("é–"), "é–");
  EXPECT_EQ(to_utf8("\xEF\xBB\xBFé–"), "é–");
  EXPECT_EQ(to_utf8("\xFF\xFE\xE9\0\x13\x20"sv), "é–");
  EXPECT_EQ(to_utf8("\xFE\xFF\0\xE9\x20\x13"sv), "é–");
  EXPECT_EQ(to_utf8("\xE9\x96"), "é–");
}

TEST(Words, ListsReadAsEnglish) {
  const std::vector<std::string> items{"a", "b", "c"};
  EXPECT_EQ(any_one_of(std::span(items).first(1)), "a");
  EXPECT_EQ(any_one_of(items), "a, b or c");
  EXPECT_EQ(counted(1, "card"), "1 card");
  EXPECT_EQ(counted(0, "card"), "0 cards");
}

}  // namespace
}  // namespace base

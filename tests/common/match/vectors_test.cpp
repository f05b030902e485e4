
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "common/crypto/player_key.hpp"
#include "common/match/record.hpp"
#include "tests/support/files.hpp"

namespace match {
namespace {

// They were worked out by a program that shares no code with ours.
TEST(TestVectors, AreWhatTheCodeGives) {
  const std::string page = support::contents_of(support::source_path("docs/fair-play.md"));
  const auto expect_on_page = [&](const auto& value) {
    EXPECT_TRUE(page.contains(fmt::format("`{}`", value))) << value;
  };
  const auto hex = [](const crypto::Digest& digest) {
    return crypto::to_hex(base::string_of(digest));
  };
  game::Seed seed{};
  for (std::uint8_t next = 0; std::uint8_t& byte : seed) byte = next++;
  pb::Record record;
  record.set_server_seed(base::string_of(seed));
  record.add_players()->set_randomness(std::string(32, '\x11'));
  record.add_players();
  expect_on_page(hex(commitment_to(seed)));
  expect_on_page(hex(deal_seed(record)));
  expect_on_page(hex(content_digest("format = 1")));

  game::SecureRandom stream(deal_seed(record));
  std::array<std::uint32_t, 17> words{};
  for (std::uint32_t& word : words) word = stream.next();
  expect_on_page(fmt::format("{}", fmt::join(std::span(words).first(3), ", ")));
  expect_on_page(words.back());

  std::array numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  game::SecureRandom(deal_seed(record)).shuffle(numbers);
  expect_on_page(fmt::format("{}", fmt::join(numbers, " ")));

  const std::string fingerprint = "0123456789abcdef0123456789abcdef";
  EXPECT_EQ(wire::Fingerprint::parse(fingerprint).value().text(), fingerprint);
  expect_on_page(hex(crypto::digest("identify", {std::string(32, '\x22'), fingerprint})));
}

}  // namespace
}  // namespace match

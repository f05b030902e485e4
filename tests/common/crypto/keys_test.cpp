#include <gtest/gtest.h>

#include "common/crypto/player_key.hpp"
#include "common/crypto/server_key.hpp"

namespace crypto {
namespace {

// printf 'invaders-online deal\0\0\0\0\2ab\0\0\0\1c' | sha256sum
TEST(Digest, IsWhatItsHeaderSays) {
  EXPECT_EQ(to_hex(base::string_of(digest("deal", {"ab", "c"}))),
            "c8bc18c1f7cc9c970d6359cee890c02ec2541a10a18e1bf85fa12f1c1c0c466e");
}

TEST(Hex, IsReadWholeOrNotAtAll) {
  EXPECT_EQ(from_hex("4a4B"), "JK");
  for (const char* digits : {"4a4", "4a4g", "4a 4b"}) EXPECT_EQ(from_hex(digits), std::nullopt);
}

TEST(PlayerKey, AProofHoldsForOneKeyChallengeAndServer) {
  const PlayerKey key(game::Seed{1});
  const Challenge challenge{2};
  const wire::Fingerprint server = ServerKey::generate().fingerprint();
  const std::string proof = key.prove(challenge, server);
  EXPECT_TRUE(proves(proof, key.public_key(), challenge, server));
  EXPECT_FALSE(proves(proof, PlayerKey(game::Seed{3}).public_key(), challenge, server));
  EXPECT_FALSE(proves(proof, key.public_key(), Challenge{3}, server));
  EXPECT_FALSE(proves(proof, key.public_key(), challenge, ServerKey::generate().fingerprint()));
  EXPECT_FALSE(proves(proof + "x", key.public_key(), challenge, server));
}

}  // namespace
}  // namespace crypto

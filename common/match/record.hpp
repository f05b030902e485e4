#pragma once

// A finished match's record: its seed, its signature, its file, and checking all three.

#include <cstdint>
#include <filesystem>
#include <string>

#include "common/crypto/server_key.hpp"
#include "common/match/registry.hpp"
#include "common/match/replay.hpp"
#include "common/match/verdict.hpp"
#include "common/wire/protocol.hpp"

namespace match {

inline constexpr std::uint32_t kRecordFormat = 1;
inline constexpr std::size_t kMaxRecordBytes = wire::kMaxServerFrameBytes;

// Published before any player adds randomness, so that the server cannot choose the deal.
crypto::Digest commitment_to(const game::Seed& server_seed);
// What the game is dealt from: the server's seed and every player's randomness.
game::Seed deal_seed(const pb::Record& record);

// The rules with the decks that the players brought, if they take any.
base::Result<SharedRuleset> with_decks_of(const pb::Record& record, const SharedRuleset& ruleset);

pb::SignedRecord sign(pb::Record record, const crypto::ServerKey& key);
// What it signs ends with the content, in this form, so that it can be left off and put back.
std::string content_field(std::string_view content);
void put_back(std::string_view content, pb::SignedRecord& less_content);
crypto::Digest content_digest(std::string_view content);

std::string to_file(const pb::SignedRecord& record);
base::Result<pb::SignedRecord> from_file(std::string_view bytes);
base::Result<pb::SignedRecord> read_record(const std::filesystem::path& path);

// A record that can be read. Nothing in it has been checked.
struct OpenRecord {
  pb::Record record;
  pb::Log log;
};
base::Result<OpenRecord> open(const pb::SignedRecord& sealed);

// Checks the signature and the commitment, and that the seed and answers give the record's events
// and outcome.
Verdict verify(const pb::SignedRecord& sealed, const Registry& games, const Observer& observe = {});

}  // namespace match

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/crypto/player_key.hpp"
#include "common/match/record.hpp"

namespace client {

// Notes what a player is shown and what they answer, to hold the server's record against it.
class Witness {
 public:
  explicit Witness(const crypto::PlayerKey& key) : key_(key) {}

  // This player's part of the next match's seed.
  std::string randomness_for(const std::string& commitment);

  void saw(const pb::Joined& joined);
  void saw(const pb::Update& update);
  void answered(wire::DecisionId decision, game::OptionIndex option);

  match::Verdict judge(const pb::SignedRecord& sealed, const wire::Fingerprint& server) const;

 private:
  struct Pledge {
    std::string commitment;
    std::string randomness;
  };
  struct Sight {
    crypto::Digest view{};
    std::optional<crypto::Digest> briefing;

    friend bool operator==(const Sight&, const Sight&) = default;
  };
  struct Question {
    wire::DecisionId id{};
    std::uint32_t answers_before = 0;
  };
  // Of one match.
  struct Notes {
    std::optional<Pledge> pledge;  // none if this client was restarted since it was made
    std::string log;               // each happening, encoded, after its length
    std::vector<Sight> sights;
    std::optional<Question> question;
    std::map<wire::DecisionId, game::OptionIndex> on_their_way;
    std::map<std::uint32_t, game::OptionIndex> taken;  // by how many answers came before
    std::string outcome;
    std::string_view contradiction;
  };

  std::string mark(const std::string& commitment, const std::string& nonce) const;
  base::Result<void> check_terms(const pb::Record& record) const;
  base::Result<void> check_log(const pb::Log& log) const;

  crypto::PlayerKey key_;
  pb::Joined joined_;
  std::optional<Pledge> next_pledge_;
  bool commitment_changed_ = false;
  std::optional<Notes> notes_;  // once the match has begun
};

}  // namespace client

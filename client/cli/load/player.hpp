#pragma once

#include <map>
#include <optional>

#include "client/cli/load/latencies.hpp"
#include "client/cli/load/memory.hpp"
#include "client/core/connection.hpp"
#include "client/core/requests.hpp"

namespace cli {

struct LoadTotals {
  std::int64_t decisions = 0;  // counted ones
  std::int64_t answers = 0;
  std::int64_t games = 0;
  std::int64_t reconnects = 0;
  std::int64_t lost_answers = 0;
  std::int64_t forks = 0;
  std::int64_t refusals = 0;
  std::string first_refusal;
  Latencies latencies;
  Latencies spectators_latencies;
  base::Duration longest_gap{};      // between two answers in one match
  base::Duration longest_absence{};  // from a lost connection to the seat again
};

// What all of a load's players share.
struct LoadRun {
  enum class Phase : std::uint8_t { Gathering, Playing, Leaving };

  Phase phase = Phase::Gathering;
  std::chrono::milliseconds pace{};
  game::FastRandom bot_random{1};
  LoadTotals totals;
};

// What those at one table share.
struct LoadTable {
  std::optional<wire::TableCode> code;
  bool is_watched = false;
  base::Time moved_at;
  std::map<Moment, base::Time> answered_at;      // lately, if it is watched
  std::pair<std::uint32_t, std::size_t> record;  // how many games have one, and a hash of the last
};

// A client that does as little as will play real games: it answers at random, offers a rematch,
// comes back, and checks that nothing it was shown is ever taken back.
class LoadPlayer {
 public:
  enum class Part : std::uint8_t { Host, Guest, Spectator };

  LoadPlayer(LoadRun& run, LoadTable& table, Part part, client::LinkFactory new_link,
             base::Time now);

  void poll(base::Time now);
  base::Time next_due() const { return std::min(connection_.next_due(), answer_at_); }

  bool has_begun() const { return has_begun_; }
  bool is_present() const { return has_begun_ && !lost_at_ && !is_gone_; }
  bool is_gone() const { return is_gone_; }
  const std::string& trouble() const { return trouble_; }

 private:
  struct Question {
    std::uint64_t id = 0;
    std::uint32_t option = 0;
    bool is_counted = false;
    std::optional<base::Time> answered_at;
  };

  void ask_for_table();
  void receive(const pb::ServerMessage& message, base::Time now);
  void joined(const pb::Joined& joined, base::Time now);
  void updated(const pb::Update& update, base::Time now);
  void acknowledged(base::Time now);
  void consider(const pb::Decision& decision);
  void recorded(const pb::SignedRecord& record);
  void refused(const pb::Refusal& refusal);
  void lose_connection(const std::string& why, base::Time now);
  void act(base::Time now);
  void get_ready();
  void leave();

  LoadRun& run_;
  LoadTable& table_;
  Part part_;
  client::Connection connection_;
  std::optional<game::Seat> seat_;
  std::uint32_t game_ = 0;
  Memory memory_;
  pb::Roster roster_;      // empty while it is not at the table
  std::string ready_for_;  // a commitment
  std::optional<Question> question_;
  base::Time answer_at_ = base::kNever;
  std::optional<base::Time> lost_at_;
  std::string trouble_;
  bool has_begun_ = false;
  bool has_said_goodbye_ = false;
  bool is_gone_ = false;
};

}  // namespace cli

#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/lobby/bans.hpp"
#include "server/lobby/directory.hpp"
#include "server/lobby/gate.hpp"
#include "server/lobby/guesses.hpp"

namespace server {

// The whole server but for its sockets and its disk: something happens, and what to do about it
// comes back.
class Lobby {
 public:
  static constexpr std::chrono::seconds kListingInterval{1};
  static constexpr std::chrono::seconds kRetryInterval{1};  // of a commit that failed
  static constexpr std::chrono::seconds kStall{2};          // for this long is a pause
  static constexpr std::chrono::seconds kOutage{5};  // long enough for a client to give up its line
  static constexpr std::size_t kMaxHeldBytes = 16 * wire::kKibibyte;  // behind a password

  Lobby(match::Registry games, const Limits& limits, crypto::ServerKey key, game::Random& secrets);

  Output resume(const std::vector<StoredTable>& stored, base::Time now);
  // What must be committed last, so that the next start has no journal to replay.
  std::vector<Write> stopping(base::Time now);

  Output connected(ConnectionId id, const std::string& address, base::Time now);
  Output received(ConnectionId id, std::string_view payload, base::Time now);
  Output received_heartbeat(ConnectionId id, base::Time now);
  Output received_oversized(ConnectionId id, base::Time now);
  Output disconnected(ConnectionId id, base::Time now, Departure how = Departure::HungUp);
  // No option: the bot failed.
  Output bot_chose(const BotTurn& turn, std::optional<game::OptionIndex> option, base::Time now);
  Output password_job_ended(const PasswordJob::Result& result, base::Time now);
  // A failure, or a commit that stalls, pauses everything until the same writes go through.
  Output commit_ended(const base::Result<void>& result, base::Time now);
  // For this long, up to now, the whole process could do nothing.
  Output stalled(base::Duration length, base::Time now);

  base::Time next_due() const;
  Output tick(base::Time now);

  std::size_t table_count() const { return tables_.size(); }

  // lobby_operator.cpp
  Output set_bans(Bans bans, base::Time now);
  Output announce(const std::string& text) const;
  Census census() const;

  // lobby_sharing.cpp: for one of several servers. From share() on, there may be strays.
  void share(TableId before_the_first);
  bool has_table(const wire::TableCode& code) const {
    return tables_.find(code.text()).has_value();
  }
  Output turn_away(ConnectionId id, pb::Refusal::Code why, base::Time now);
  pb::Listing own_listing() const;
  Output set_others_listing(pb::Listing listing, base::Time now);

 private:
  struct Guest {
    std::string origin;  // what the limits for one address count by
    net::RateLimit chat;
    net::RateLimit pointing;
    Visitor visitor;
    std::uint32_t version = 0;
    std::optional<crypto::Challenge> challenge;  // once it has said hello
    bool identified = false;
    bool has_asked = false;       // for a table, the list or a quick match
    bool was_introduced = false;  // by another server
    bool is_passed_on = false;    // as a stray
    std::optional<TableId> table;
    // While its request waits for a password job: what it has sent since.
    std::optional<std::vector<std::string>> held;
    std::size_t held_bytes = 0;
  };
  struct Seeker {
    ConnectionId id{};
    std::string game;
    std::string side;  // empty: either
  };
  struct Pause {
    base::Time since;
    base::Time retry_at = base::kNever;
  };

  // lobby.cpp
  void catch_up(base::Time now);
  Output finish();
  Output let_out(Output output);
  void hear(ConnectionId id, std::string_view payload);
  void begin_pause(base::Time now);
  void go_on_after(base::Duration pause);
  void turn_down(ConnectionId id, const Refusal& refusal);
  void leave_table(ConnectionId id, Departure how = Departure::HungUp);
  Handled count_in(Guest& guest, const std::string& address);
  void count_out(const Guest& guest);
  void forget(ConnectionId id);
  void tell_everyone(const wire::Frame& frame, Output& out) const;
  void announce_pause(bool paused, Output& out) const;
  void turn_away_for_pause(ConnectionId id);
  base::Time listing_due() const;
  void refresh_listing();

  // lobby_requests.cpp
  Handled handle(Guest& guest, const pb::ClientMessage& message);
  Handled greet(Guest& guest, const pb::ClientMessage& message);
  Handled hear_hello(Guest& guest, const pb::Hello& hello);
  Handled create_table(Guest& guest, const pb::CreateTable& request);
  Handled open_table(Guest& guest, const pb::CreateTable& request, Door door);
  Handled join_table(Guest& guest, const pb::JoinTable& request);
  Handled try_to_join(Guest& guest, const pb::JoinTable& request, const Directory::Way& way);
  bool may_guess(const Guest& guest);
  using Rest = std::function<Handled(Guest&, const PasswordJob::Result&)>;
  void after_password_job(Guest& guest, const PasswordJob& job, Rest rest);
  Handled quick_match(Guest& guest, const pb::QuickMatch& request);
  void browse(Guest& guest);
  void settle_at(Guest& guest, TableId table);
  void stop_looking(ConnectionId id);

  // lobby_sharing.cpp
  bool passes_on(Guest& guest, const pb::ClientMessage& message);
  Handled hear_introduction(Guest& guest, const pb::Introduce& request);
  pb::Listing whole_listing() const;

  House house_;
  wire::Fingerprint fingerprint_;
  Directory tables_;
  Gate gate_;
  Output ungated_;  // what no commit could change, and so waits for none
  base::Time commit_stalls_at_ = base::kNever;
  std::optional<Pause> pause_;
  base::Duration time_paused_{};
  bool resumed_ = false;  // and the tables have yet to be shown again

  std::unordered_map<ConnectionId, Guest> guests_;
  std::unordered_map<std::string, std::size_t> guests_by_origin_;
  std::deque<std::pair<base::Time, ConnectionId>> first_request_by_;
  Guesses guesses_;
  std::vector<Seeker> queue_;
  std::set<ConnectionId> browsers_;
  wire::Frame listing_;
  base::Time listed_at_;
  bool is_shared_ = false;
  pb::Listing others_listing_;
};

}  // namespace server

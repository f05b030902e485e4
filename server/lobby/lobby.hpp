#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/wire/reachability.hpp"
#include "server/lobby/commit_barrier.hpp"
#include "server/lobby/dispatcher.hpp"

namespace server {

// The whole server but for its sockets and its disk: something happens, and what to do about it
// comes back.
class Lobby {
 public:
  static constexpr std::chrono::seconds kRetryInterval{1};  // of a commit that failed
  static constexpr std::chrono::seconds kStall{2};          // for this long is a pause
  // Long enough for a client to give up its connection.
  static constexpr std::chrono::seconds kOutage{5};

  Lobby(match::Registry games, const Limits& limits, crypto::ServerKey key, game::Random& secrets);
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;
  ~Lobby() = default;

  Output resume(const std::vector<StoredTable>& stored, base::Time now);
  void offer_page(const wire::WebPage& page) { context_.web_page = page; }
  Output set_reachability(const wire::Reachability& reachability, base::Time now);
  // What must be committed last, so that the next start has no journal to replay. It begins with
  // the batch that is being committed, if there is one.
  std::vector<Write> stopping(base::Time now);
  const Batch& committing() const { return barrier_.committing(); }

  Output connected(ConnectionId id, const std::string& address, base::Time now);
  Output received(ConnectionId id, std::string_view payload, base::Time now);
  Output received_heartbeat(ConnectionId id, base::Time now);
  Output received_oversized(ConnectionId id, base::Time now);
  Output disconnected(ConnectionId id, base::Time now, Departure how = Departure::HungUp);
  // No option: the bot failed.
  Output bot_chose(const BotTurn& turn, std::optional<game::OptionIndex> option, base::Time now);
  Output job_ended(base::Time now);
  // A failure, or a commit that stalls, pauses everything until the same writes go through.
  Output commit_ended(const base::Result<void>& result, base::Time now);
  // Between these two calls no new commit begins, and so the next is larger.
  void gather_writes() { barrier_.set_gathering(true); }
  Output commit_gathered_writes(base::Time now);
  // For this long, up to now, the whole process could do nothing.
  Output stalled(base::Duration length, base::Time now);

  base::Time next_due() const;
  Output tick(base::Time now);

  std::size_t table_count() const { return tables_.size(); }
  void skip_numbers_through(TableId id) { tables_.skip_numbers_through(id); }  // before resume()

  // For the operator.
  Output set_bans(Bans bans, base::Time now);
  Output close_tables(std::span<const TableId> ids, base::Time now);           // any that are here
  void set_record_bytes(std::size_t bytes) { context_.record_bytes = bytes; }  // in the store
  Output announce(const std::string& text) const;
  LobbyStats stats() const;

  // For the club, which must be made before any table is resumed.
  struct Parts {
    LobbyContext& context;
    TableDirectory& tables;
    Clients& clients;
  };
  template <std::derived_from<ClubService> Club>
  Club& make_club(auto&&... arguments) {
    auto club = std::make_unique<Club>(Parts{context_, tables_, clients_},
                                       std::forward<decltype(arguments)>(arguments)...);
    Club& made = *club;
    club_ = std::move(club);
    context_.club = &made;
    return made;
  }
  Output change_club(const std::function<void()>& change, base::Time now);
  Output read_ended(base::Time now);
  void set_date(base::Date date, base::Time now);

  // For one of several servers. From share() on, requests may be forwarded.
  void share(TableId before_the_first);
  bool has_table(const wire::TableCode& code) const {
    return tables_.find(code.text()).has_value();
  }
  Output turn_away(ConnectionId id, pb::Refusal::Code why, base::Time now);
  pb::Listing own_listing() const { return list_.own_part(); }
  Output set_others_listing(pb::Listing listing, base::Time now);

 private:
  void advance_to(base::Time now);
  Output finish();
  Output release(Output output);
  void begin_pause(base::Time now);
  void go_on_after(base::Duration pause);
  void announce_pause(bool paused, Output& out) const;
  void show_tables_again();

  LobbyContext context_;
  PauseClock clock_;
  TableDirectory tables_;
  TableList list_{context_, tables_};
  Clients clients_{context_, tables_, list_};
  Handshake handshake_{context_, clients_};
  TableFinder finder_{context_, tables_, clients_, list_};
  QuickMatcher quick_matcher_{context_, tables_, clients_};
  Dispatcher dispatcher_{context_, clock_, tables_, clients_, handshake_, finder_, quick_matcher_};
  std::unique_ptr<ClubService> club_;
  CommitBarrier barrier_;
  base::Time commit_stalls_at_ = base::kNever;
  base::Time retry_commit_at_ = base::kNever;  // in real time
  bool has_resumed_ = false;                   // and the tables have yet to be shown again
};

}  // namespace server

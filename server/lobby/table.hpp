#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/wire/table_settings.hpp"
#include "server/lobby/door.hpp"
#include "server/lobby/house.hpp"
#include "server/lobby/last_view.hpp"
#include "server/match/hand_delay.hpp"
#include "server/match/match.hpp"
#include "server/match/series.hpp"

namespace server {

// Who sits and who watches, through a match or a series, and its rematches. Requests only change
// it; settle() then writes it down and tells everyone.
class Table {
 public:
  static constexpr std::size_t kChatLinesKept = 50;
  static constexpr std::size_t kSpectatorsNamed = 16;
  // A heartbeat has been missed.
  static constexpr base::Duration kSilence =
      net::kClientsHeartbeat.period + std::chrono::seconds(1);
  // Of one move, whose commits stop the clock. Otherwise going back and forth would keep it
  // stopped.
  static constexpr int kPrivateStepsExcused = 16;

  enum class Rank : std::uint8_t { Guest, Host };
  enum class Access : std::uint8_t { Play, Watch, ComeBack };  // the most that a code allows

  struct Terms {
    match::SharedRuleset ruleset;  // with the settings' set-up
    wire::TableSettings settings;
    bool custom_content = false;  // that its host brought
    std::string address;          // of whoever made it
  };

  Table(House& house, TableId id, Terms terms, Door door);
  // Takes the rules that `saved` names, which the caller has found.
  static base::Result<std::unique_ptr<Table>> restore(House& house, TableId id, Terms terms,
                                                      const pb::SavedTable& saved,
                                                      const std::string& journal);

  TableId id() const { return id_; }
  const Terms& terms() const { return terms_; }
  const Door& door() const { return door_; }
  bool is_closed() const { return closed_; }
  wire::Stage stage() const;
  std::size_t spectator_count() const { return spectators_.size(); }

  // table.cpp: coming and going.
  void sit(const Visitor& visitor, game::Seat seat, Rank rank);
  void seat_bot(game::Level level, game::Seat seat);
  void seat_bots(game::Level level);
  bool asks_password_of(const Visitor& visitor, const pb::JoinTable& request) const {
    return request.watch() || !seat_to_come_back_to(visitor.key, request);
  }
  Handled admit(const Visitor& visitor, const pb::JoinTable& request, Access access);
  void accept_password(const PasswordJob& job, const std::string& hash) { door_.accept(job, hash); }
  Handled handle(const Visitor& visitor, const pb::ClientMessage& message);
  void disconnect(ConnectionId id, Departure how);
  void send_everything_again(ConnectionId id);

  // table_play.cpp and table_waiting.cpp: the match, and time.
  void answer_for_bot(const BotTurn& turn, std::optional<game::OptionIndex> option);
  base::Time next_due() const;
  void tick();
  void settle();
  void break_down(std::string_view fault);
  void release_clocks();
  // They may have tried to come back, and found no server.
  void excuse_those_away();
  void follow_bans();
  void hear_from(ConnectionId id);

  // table_messages.cpp
  bool has_free_seat() const { return free_seat().has_value(); }
  bool is_worth_listing() const;
  void describe(pb::Listing::Table& out) const;

  // table_saving.cpp
  void save();
  void reinstate(SetAsideId was);

 private:
  enum class Holder : std::uint8_t { Nobody, Person, Bot, Gone };

  struct Chair {
    Holder holder = Holder::Nobody;
    std::string name;
    crypto::PublicKey key;
    std::string address;
    std::optional<ConnectionId> connection;
    Wishes wishes;
    bool line_is_ours = false;
    base::Time heard_at;
    LastView last_view;
    base::Time away_since;
    // Away, and with no way to know that the game goes on. So it waits: see is_waiting_for().
    bool is_excused = false;
    bool is_host = false;
    std::optional<crypto::Digest> randomness;  // once ready
    bool shows_hand = false;
    std::string deck;  // if the table takes built decks
    game::Level level;
    std::optional<wire::DecisionId> thinking_about;
    // In a cooperative match.
    base::Time covered_from = base::kNever;
    bool shown_as_covered = false;
    bool concedes = false;

    bool is_away() const { return holder == Holder::Person && !connection; }
    bool is_ready() const { return holder == Holder::Bot || randomness.has_value(); }
  };

  struct SealedRecord {
    std::string name;
    pb::SignedRecord less_content;
  };

  Chair& chair(game::Seat seat) { return chairs_[std::to_underlying(seat)]; }
  const Chair& chair(game::Seat seat) const { return chairs_[std::to_underlying(seat)]; }
  auto all_seats() const { return game::seats(chairs_.size()); }
  game::Viewer seat_of(ConnectionId id) const;
  std::optional<game::Seat> free_seat() const;
  std::optional<game::Seat> seat_to_come_back_to(const crypto::PublicKey& key,
                                                 const pb::JoinTable& request) const;
  bool is_by_correspondence() const;
  bool is_attended() const;  // by a player

  bool has_opponent_here(game::Seat seat) const;
  wire::PersonId person_at(game::Seat seat) const;
  std::string name_for(const Visitor& visitor, wire::Role role) const;

  void come_back(const Visitor& visitor, game::Seat seat);
  Handled watch(const Visitor& visitor);
  Handled say(const Visitor& visitor, const std::string& text);
  Handled leave(ConnectionId id);
  Handled handle_for_host(game::Seat host, const pb::ClientMessage& message);
  Handled remove(game::Seat host, wire::PersonId person);
  bool remove_bot(wire::PersonId person);
  void change_codes();
  void give_up(game::Seat seat);
  void close();
  void changed();  // in a way that must be saved, and shown in the roster
  void spectators_changed();

  Handled ready(game::Seat seat, const pb::Ready& request);
  OrRefusal<std::string> deck_for(game::Seat seat, const std::string& offered) const;
  void choose_bots_decks();
  Handled handle_between_games(game::Seat seat, const pb::ClientMessage& message);
  bool is_awaited_between_games(game::Seat seat) const;
  void follow_series();
  void series_changed();

  Handled handle_in_match(game::Seat seat, const pb::ClientMessage& message);
  Handled answer(game::Seat seat, const pb::Answer& request);
  void concede(game::Seat seat);
  Handled claim(game::Seat seat);
  bool is_waiting_for(game::Seat seat) const;
  void account_for_silence(game::Seat seat, Departure how);
  void note_return_to_empty_table();
  base::Time claimable_at(game::Seat seat) const;
  base::Time stalls_at() const;
  bool is_stalled() const { return house_.now >= stalls_at(); }
  bool holds_up_play(game::Seat seat) const;
  base::Time given_up_at(const Chair& chair) const;
  base::Time idle_until() const;
  bool may_begin() const;
  void begin();
  void welcome_to_next_game(bool swap_sides);
  pb::Record head_of_next_game();
  void publish();
  void show_spectators(const Match::News& news);
  void open_hands(pb::Update first);
  void wake_bots();

  // table_cover.cpp
  bool is_cooperative() const;
  bool has_covers() const;  // a cooperative match is on
  bool bots_may_play() const;
  bool may_be_covered(game::Seat seat) const;  // by another player
  Handled set_cover(game::Seat sender, const pb::SetCover& request);
  void cover_after(game::Seat seat, base::Duration wait);
  void wait_for_the_others();
  void end_cover(game::Seat seat);
  void follow_covers();
  base::Time next_cover_due() const;
  void concede_together(game::Seat seat);
  void describe_cover(game::Seat seat, pb::Roster::Seat& out) const;

  void welcome(ConnectionId id, game::Viewer viewer, const crypto::PublicKey& key,
               const Wishes& wishes);
  std::string shown_watch_code() const;
  void send_codes();
  void send_match(ConnectionId id, game::Viewer viewer);
  wire::Frame roster_frame() const;
  void send_roster();
  void describe(game::Seat seat, pb::Roster::Seat& out) const;
  std::uint32_t ms_until(base::Time time) const;
  void send_pointer(game::Seat seat, const pb::Point& point);
  void send_own_deck(game::Seat seat);
  void send_update(game::Seat seat, pb::Update update);
  void send_spectators_update(pb::Update update);
  void send_to_players(const wire::Frame& frame);
  void send_to_spectators(const wire::Frame& frame);

  std::vector<SealedRecord> sealed_records() const;
  void send_records(const Chair& to, const std::vector<SealedRecord>& records);
  void hand_out_records();

  void save_by(base::Time time) { save_at_ = std::min(save_at_, time); }
  void save_codes();
  base::Result<void> restore_chairs(const pb::SavedTable& saved);

  House& house_;
  TableId id_;
  Terms terms_;
  crypto::Digest content_digest_;
  Door door_;
  std::vector<Chair> chairs_;
  std::vector<Visitor> spectators_;
  LastView spectators_view_;
  std::vector<pb::Chat> chat_;  // the last lines that everyone could read

  game::Seed next_seed_;
  std::uint32_t games_before_ = 0;
  std::optional<Series> series_;
  std::optional<Match> match_;
  std::optional<HandDelay> hand_delay_;  // if spectators see this match's hands
  base::Time idle_since_;

  int clock_holds_ = 0;  // for messages that have yet to go
  int earlier_matches_holds_ = 0;
  int private_steps_ = 0;  // since the last move

  bool is_stored_ = false;
  base::Time save_at_;
  base::Time roster_at_ = base::kNever;
  bool records_due_ = false;
  bool shown_as_stalled_ = false;
  bool closed_ = false;
};

}  // namespace server

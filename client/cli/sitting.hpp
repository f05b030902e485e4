#pragma once

#include <optional>

#include "client/cli/console.hpp"
#include "client/cli/invaders/interval.hpp"
#include "client/cli/reporter.hpp"
#include "client/cli/text_player.hpp"
#include "client/core/bookmark.hpp"

namespace cli {

// The time spent at one table: by a person at the console, a bot, or a spectator.
class Sitting {
 public:
  struct Place {
    wire::Address server;
    std::optional<wire::Address> invites_give;       // if this client is to print them
    std::optional<client::BookmarkFolder> bookmark;  // if it is to keep one
  };

  Sitting(client::Visit visit, Console& console, const SeatFlags& flags, Place place);

  base::Result<void> run();
  bool is_seat_missing() const;  // which is why it failed at once

 private:
  enum class Step : std::uint8_t { Acted, Idle, Done };

  base::Result<Step> step(base::Time now);
  base::Result<Step> between_games(base::Time now);
  base::Result<Step> conclude(base::Time now);
  base::Result<void> keep_record() const;
  Step linger();
  void claim_as_bot(base::Time now);
  base::Result<Step> play_as_bot(base::Time now);
  base::Result<Step> listen_to_person();
  static base::Result<Step> input_ended();
  Step obey(const std::string& line);
  base::Result<client::Command> command_in(const std::string& line) const;
  void carry_out(const client::Command& command);
  void keep_bookmark();
  bool is_player() const;
  bool is_attended() const;  // by a person at a terminal

  client::Visit visit_;
  Console& console_;
  const SeatFlags& flags_;
  Place place_;
  Reporter reporter_;
  std::unique_ptr<TextPlayer> person_;  // once there is a table
  Interval interval_;
  game::SecureRandom whim_;
  base::Time wake_at_ = base::kNever;  // the end of a bot's pause
  std::optional<base::Time> record_by_;
  std::optional<wire::TakeBackId> allowed_;
  bool claimed_ = false;
  bool concluded_ = false;  // this match's result has been printed
  bool greeted_ = false;
  std::optional<client::Ready> rematch_to_offer_;  // when this match is over
  bool offered_rematch_ = false;
};

}  // namespace cli

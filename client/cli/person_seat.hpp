#pragma once

#include <memory>
#include <optional>

#include "client/cli/console.hpp"
#include "client/cli/interval.hpp"
#include "client/cli/reporter.hpp"
#include "client/cli/step.hpp"
#include "client/cli/text_player.hpp"
#include "client/core/hint_provider.hpp"

namespace cli {

// A player or a spectator at the console: what they are asked, and what they type.
class PersonSeat {
 public:
  PersonSeat(client::TableClient& client, Console& console, Reporter& reporter, Format format)
      : client_(client), console_(console), reporter_(reporter), format_(format) {}

  void catch_up();  // whenever the table has advanced
  base::Result<Step> play();
  base::Result<Step> between_games();
  // Once, when a match's result has been printed; and then until it says that they are done.
  void match_ended();
  Step linger();

  bool has_offered_rematch() const { return offered_rematch_; }

 private:
  bool is_player() const;
  bool is_attended() const { return format_ == Format::Text && Console::is_terminal(); }
  void show_hint();
  Step obey(const std::string& line);
  base::Result<client::Command> command_in(const std::string& line) const;
  void carry_out(const client::Command& command);

  client::TableClient& client_;
  Console& console_;
  Reporter& reporter_;
  Format format_;
  std::unique_ptr<TextPlayer> person_;  // once there is a table
  std::optional<Interval> interval_;    // from then on too
  client::HintProvider hints_{[this] { console_.wake(); }};
  bool hint_shown_ = false;
  bool greeted_ = false;
  bool has_ended_ = false;                         // this match
  std::optional<client::Ready> rematch_to_offer_;  // when it has
  bool offered_rematch_ = false;
};

}  // namespace cli

#include "client/cli/sitting.hpp"

#include <iostream>

#include "client/cli/typed_commands.hpp"
#include "client/core/wording.hpp"
#include "common/game/thinking_time.hpp"

namespace cli {
namespace {

using base::tr;
using client::Session;
using client::Table;

bool asks_for_a_hint(std::string_view line) {
  return base::lower_case(base::trimmed(line)) == "/hint";
}

std::string with_advice(const client::Failure& failure) {
  const bool password = failure.kind == client::Failure::Kind::Password;
  return failure.text + (password ? " " + tr("Give it with --password.") : "");
}

}  // namespace

Sitting::Sitting(client::Visit visit, Console& console, const SeatFlags& flags, Place place)
    : visit_(std::move(visit)),
      console_(console),
      flags_(flags),
      place_(std::move(place)),
      reporter_(flags.format, place_.invites_give.value_or(place_.server),
                place_.invites_give ? Reporter::Invites::AtOnce : Reporter::Invites::WhenChanged) {}

bool Sitting::is_player() const {
  return visit_.session().seating() && visit_.session().seating()->seat;
}

bool Sitting::is_attended() const {
  return !flags_.bot && flags_.format == Format::Text && Console::is_terminal();
}

base::Result<void> Sitting::run() {
  base::Result<Step> last = Step::Acted;
  while (last && last != Step::Done) {
    if (last == Step::Idle) {
      // A spectator in a script's background must not take the script's own input.
      const bool reads = !flags_.bot && (is_player() || Console::is_terminal());
      console_.wait_until(std::min(visit_.next_due(), wake_at_), reads);
    }
    last = step(base::Clock::now());
    keep_bookmark();
  }

  Session& session = visit_.session();
  if (session.can_act() && session.roster().stage == wire::Stage::Over) {
    session.send(client::LeaveForGood{});
  }
  const bool forgets = flags_.forgets_missing_seats && is_seat_missing();
  if (place_.bookmark &&
      (!place_.bookmark->bookmark() || client::is_finished_with(session) || forgets)) {
    place_.bookmark->discard();
  }
  return last ? base::Result<void>() : std::unexpected(last.error());
}

bool Sitting::is_seat_missing() const {
  const std::optional<client::Failure>& failure = visit_.session().failure();
  return failure && failure->kind == client::Failure::Kind::SeatNotFound &&
         !visit_.session().seating();
}

void Sitting::keep_bookmark() {
  const auto bookmark = client::bookmark_for(visit_.session(), place_.server);
  if (!place_.bookmark || !bookmark) return;
  if (const auto kept = place_.bookmark->write(*bookmark); !kept) reporter_.notice(kept.error());
}

base::Result<Sitting::Step> Sitting::step(base::Time now) {
  const bool advanced = visit_.advance(now);
  if (person_ == nullptr && visit_.table() != nullptr) {
    person_ =
        text_player_for(*visit_.table(), flags_.format == Format::Json ? std::cerr : std::cout,
                        [this] { console_.wake(); });
  }
  if (person_ != nullptr) person_->follow(visit_);
  // A script reads the result from the last line, and no rematch may come of the wait.
  const bool waits_quietly = concluded_ && !is_player() && !Console::has_a_reader() &&
                             visit_.table() != nullptr && visit_.table()->outcome;
  if (!waits_quietly) reporter_.report(visit_, now);
  if (const auto failure = visit_.failure()) return std::unexpected(with_advice(*failure));
  if (visit_.session().has_left()) return Step::Done;

  const Table* table = visit_.table();
  if (visit_.is_between_games()) return advanced ? Step::Acted : between_games(now);
  interval_ = {};
  if (table && table->outcome) return conclude(now);
  concluded_ = offered_rematch_ = false;
  const base::Result<Step> done = flags_.bot ? play_as_bot(now) : listen_to_person();
  return done == Step::Idle && advanced ? Step::Acted : done;
}

// A bot claims any win, and allows any take-back, so that a script is never left waiting.
void Sitting::claim_as_bot(base::Time now) {
  Session& session = visit_.session();
  const bool may_claim = session.claimable_at().value_or(base::kNever) <= now;
  if (std::exchange(claimed_, may_claim) != may_claim && may_claim) session.send(client::Claim{});
}

base::Result<Sitting::Step> Sitting::play_as_bot(base::Time now) {
  Session& session = visit_.session();
  claim_as_bot(now);
  const Table* table = visit_.table();
  if (table != nullptr && table->must_consent() &&
      std::exchange(allowed_, table->take_back->id) != table->take_back->id) {
    session.send(client::ReplyTakeBack{.id = *allowed_, .allow = true});
  }

  if (!visit_.is_asking()) {
    wake_at_ = base::kNever;
    return Step::Idle;
  }
  if (wake_at_ == base::kNever) wake_at_ = now + flags_.pace;
  if (now < wake_at_) return Step::Idle;
  wake_at_ = base::kNever;
  const std::optional<game::OptionIndex> option =
      table->bots_answer(*flags_.bot, whim_, game::when_thinking_time_is_up());
  if (!option) return base::failure("the server plays by other rules than this bot");
  visit_.answer(*option);
  return Step::Acted;
}

base::Result<Sitting::Step> Sitting::input_ended() {
  return base::failure(
      "the input ended. Your seat is kept for 'invaders-cli resume'; --bot lets a bot play it");
}

base::Result<Sitting::Step> Sitting::listen_to_person() {
  if (is_attended() && !visit_.session().own_seat().side.empty() &&
      !std::exchange(greeted_, true)) {
    reporter_.notice(tr(
        "/help lists what you can type. If you stop this program, 'invaders-cli resume' brings you "
        "back."));
  }
  const bool asking = visit_.is_asking();
  if (visit_.table() != nullptr) {
    person_->prompt(visit_);
    if (const auto hint = person_->take_hint(visit_)) reporter_.notice(*hint);
    if (person_->is_thinking() && !Console::is_terminal()) return Step::Idle;  // a script waits
  }

  const std::optional<std::string> line = console_.peek_line();
  if (!line) {
    if (!asking || !console_.has_ended()) return Step::Idle;
    return input_ended();
  }

  // A script's answers wait for their questions. A person's must not answer one not yet seen.
  const bool needs_a_question = !is_command(*line) || asks_for_a_hint(*line);
  const bool early = (needs_a_question && !asking) || Interval::is_early(*line, visit_.session());
  if (early && !Console::is_terminal()) return Step::Idle;
  if (is_command(*line) || !asking) return visit_.session().seating() ? obey(*line) : Step::Idle;
  console_.drop_line();
  person_->answer(visit_, *line);
  return Step::Acted;
}

Sitting::Step Sitting::obey(const std::string& line) {
  console_.drop_line();
  if (asks_for_a_hint(line)) {
    const base::Result<void> asked =
        visit_.is_asking() ? person_->ask_for_a_hint(visit_) : visit_.may_ask_for_a_hint();
    if (!asked) reporter_.notice(base::capitalised(asked.error()) + ".");
  } else if (Interval::is_command(line) && visit_.table() != nullptr) {
    const std::string reply = interval_.obey(line, visit_.session(), *visit_.table());
    if (!reply.empty()) reporter_.notice(reply);
  } else if (is_command(line)) {
    const base::Result<client::Command> command = command_in(line);
    if (command) carry_out(*command);
    if (!command) reporter_.notice(base::capitalised(command.error()));
  } else if (!base::trimmed(line).empty() &&
             (visit_.table() == nullptr || !person_->look_up(*visit_.table(), line))) {
    reporter_.notice(tr("You are not being asked anything. /help lists what you can type."));
  }
  return Step::Acted;
}

base::Result<client::Command> Sitting::command_in(const std::string& line) const {
  if (person_ != nullptr && visit_.table() != nullptr) {
    if (const auto own = person_->command(*visit_.table(), line)) return *own;
  }
  return parse_command(line, visit_, person_ == nullptr ? "" : person_->help());
}

void Sitting::carry_out(const client::Command& command) {
  Session& session = visit_.session();
  const bool in_a_match = is_player() && is_under_way(session.roster().stage);
  const auto* rematch = std::get_if<client::Ready>(&command);
  if (in_a_match && std::holds_alternative<client::LeaveForGood>(command)) {
    reporter_.notice(
        tr("The match is not over. Type /concede, or stop this program to come back later."));
    return;
  }
  if (std::holds_alternative<client::LeaveForNow>(command)) {
    reporter_.notice(tr("Your seat is kept. 'invaders-cli resume' brings you back."));
  }
  // A script cannot wait to type it, since this program ends with the match.
  if (rematch && is_player() && !concluded_) {
    rematch_to_offer_ = *rematch;
    reporter_.notice(tr("You will offer a rematch when this match is over."));
    return;
  }

  session.send(command);
  if (rematch) offered_rematch_ = session.can_act();
  if (const auto* mute = std::get_if<client::Mute>(&command)) {
    reporter_.notice(session.chat().is_muted(mute->person) ? tr("Their chat is hidden.")
                                                           : tr("Their chat is shown again."));
  }
}

}  // namespace cli

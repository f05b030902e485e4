#include "client/cli/sitting.hpp"

#include <iostream>

#include "client/cli/typed_commands.hpp"
#include "client/core/wording.hpp"
#include "common/game/thinking_time.hpp"

namespace cli {
namespace {

using base::tr;
using client::Session;
using client::TableModel;

constexpr std::chrono::seconds kWaitForRecord{20};

bool is_command(std::string_view line) { return base::trimmed(line).starts_with('/'); }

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
      reporter_(flags.format, place_.invites_give),
      person_(flags.format == Format::Json ? std::cerr : std::cout) {}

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
  if (place_.bookmark && (!place_.bookmark->bookmark() || client::is_finished_with(session))) {
    place_.bookmark->discard();
  }
  return last ? base::Result<void>() : std::unexpected(last.error());
}

void Sitting::keep_bookmark() {
  const auto bookmark = client::bookmark_for(visit_.session(), place_.server);
  if (!place_.bookmark || !bookmark) return;
  if (const auto kept = place_.bookmark->write(*bookmark); !kept) reporter_.notice(kept.error());
}

base::Result<Sitting::Step> Sitting::step(base::Time now) {
  const bool advanced = visit_.advance(now);
  adviser_.catch_up(visit_);
  reporter_.report(visit_, now);
  if (const auto failure = visit_.failure()) return std::unexpected(with_advice(*failure));
  if (visit_.session().has_left()) return Step::Done;

  const TableModel* table = visit_.table();
  if (table && table->outcome) return conclude(now);
  concluded_ = offered_rematch_ = false;
  const base::Result<Step> done = flags_.bot ? play_as_bot(now) : listen_to_person();
  return done == Step::Idle && advanced ? Step::Acted : done;
}

base::Result<Sitting::Step> Sitting::conclude(base::Time now) {
  if (concluded_) return linger();
  const Session& session = visit_.session();
  if (is_player() && !session.record() && !session.failure()) {
    if (!record_by_) record_by_ = now + kWaitForRecord;
    if (now < *record_by_) return Step::Idle;
  }
  concluded_ = true;
  record_by_.reset();
  wake_at_ = base::kNever;
  reporter_.report_result(visit_);
  if (const base::Result<void> kept = keep_record(); !kept) return std::unexpected(kept.error());

  if (rematch_to_offer_) carry_out(*std::exchange(rematch_to_offer_, std::nullopt));
  if (is_player() && is_attended() && !offered_rematch_) {
    reporter_.notice(tr("Type /rematch, or /leave."));
  }
  return linger();
}

base::Result<void> Sitting::keep_record() const {
  if (!is_player()) return {};
  const std::optional<client::CheckedRecord>& record = visit_.session().record();
  if (!record) return base::failure("the server sent no record of the match");
  if (!flags_.save.empty()) {
    const base::Result<void> saved = base::replace_file(flags_.save, record->file);
    if (!saved) return std::unexpected(saved.error());
  }
  if (record->verdict.kind != match::Verdict::Kind::Failed) return {};
  return std::unexpected(client::verdict_text(record->verdict));
}

// Only a person stays on: at a terminal, or with a script that asks for a rematch.
Sitting::Step Sitting::linger() {
  const Session& session = visit_.session();
  if (flags_.bot || !is_player() || session.failure() ||
      session.roster().has(client::Roster::Holder::Gone)) {
    // A script reads the result from the last line.
    if (offered_rematch_ && flags_.format == Format::Json) reporter_.report_result(visit_);
    return Step::Done;
  }
  const std::optional<std::string> line = console_.peek_line();
  if (line && is_command(*line) && !offered_rematch_) return obey(*line);
  if (!is_attended()) return offered_rematch_ ? Step::Idle : Step::Done;
  if (line) return obey(*line);
  return console_.has_ended() ? Step::Done : Step::Idle;
}

// It allows any take-back, and claims any win, so that a script is never left waiting.
base::Result<Sitting::Step> Sitting::play_as_bot(base::Time now) {
  Session& session = visit_.session();
  const bool may_claim = session.claimable_at().value_or(base::kNever) <= now;
  if (std::exchange(claimed_, may_claim) != may_claim && may_claim) session.send(client::Claim{});
  const TableModel* table = visit_.table();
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
  const invaders::Option option =
      table->game.choose(*flags_.bot, table->view, whim_, game::when_thinking_time_is_up());
  if (!table->offer(option)) return base::failure("the server plays by other rules than this bot");
  visit_.choose(option);
  return Step::Acted;
}

base::Result<Sitting::Step> Sitting::listen_to_person() {
  if (is_attended() && !visit_.session().own_seat().side.empty() &&
      !std::exchange(greeted_, true)) {
    reporter_.notice(tr(
        "/help lists what you can type. If you stop this program, 'invaders-cli resume' brings you "
        "back."));
  }
  const bool asking = visit_.is_asking();
  if (asking) person_.ask(*visit_.table(), visit_.session().clocks());
  if (!asking && is_player() && visit_.table() != nullptr) person_.wait(*visit_.table());
  show_hint();
  if (adviser_.is_thinking() && !Console::is_terminal())
    return Step::Idle;  // a script waits for it
  const std::optional<std::string> line = console_.peek_line();
  if (!line) {
    if (!asking || !console_.has_ended()) return Step::Idle;
    return base::failure(
        "the input ended. Your seat is kept for 'invaders-cli resume'; --bot lets a bot play it");
  }

  // A script's answers wait for their questions. A person's must not answer one not yet seen.
  const bool needs_a_question = !is_command(*line) || asks_for_a_hint(*line);
  if (needs_a_question && !asking && !Console::is_terminal()) return Step::Idle;
  if (is_command(*line) || !asking) return visit_.session().seating() ? obey(*line) : Step::Idle;
  console_.drop_line();
  if (const auto option = person_.read(*visit_.table(), *line)) {
    adviser_.note_choice(visit_, *option);
    visit_.choose(*option);
    hint_shown_ = false;
  }
  return Step::Acted;
}

void Sitting::show_hint() {
  const std::optional<client::Hint>& hint = adviser_.hint();
  if (std::exchange(hint_shown_, hint.has_value()) || !hint) return;
  if (!hint->option) {
    reporter_.notice(hint->text);
    return;
  }
  const TableModel& table = *visit_.table();
  const auto number = table.offer(*hint->option) - table.briefing->offers.data() + 1;
  reporter_.notice(tr("{} (option {}).", hint->text, number));
}

Sitting::Step Sitting::obey(const std::string& line) {
  console_.drop_line();
  if (asks_for_a_hint(line)) {
    const base::Result<void> asked = adviser_.ask(visit_);
    if (!asked) reporter_.notice(base::capitalised(asked.error()) + ".");
    hint_shown_ = false;
  } else if (is_command(line)) {
    const base::Result<client::Command> command = parse_command(line, visit_);
    if (command) carry_out(*command);
    if (!command) reporter_.notice(base::capitalised(command.error()));
  } else if (!base::trimmed(line).empty() &&
             (visit_.table() == nullptr || !person_.look_up(*visit_.table(), line))) {
    reporter_.notice(tr("You are not being asked anything. /help lists what you can type."));
  }
  return Step::Acted;
}

void Sitting::carry_out(const client::Command& command) {
  Session& session = visit_.session();
  const bool in_a_match = is_player() && session.roster().stage == wire::Stage::Playing;
  const auto* rematch = std::get_if<client::Ready>(&command);
  if (in_a_match && std::holds_alternative<client::LeaveForGood>(command)) {
    reporter_.notice(
        tr("The match is not over. Type /concede, or stop this program to come back later."));
    return;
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

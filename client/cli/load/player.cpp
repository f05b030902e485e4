#include "client/cli/load/player.hpp"

#include "client/cli/game_cli.hpp"
#include "client/core/messages.hpp"
#include "client/core/refusal_text.hpp"

namespace cli {
namespace {

using Code = pb::Refusal;
using Phase = LoadRun::Phase;

constexpr std::size_t kAnswersRemembered = 1000;

}  // namespace

LoadPlayer::LoadPlayer(LoadRun& run, LoadTable& table, Part part, client::LinkFactory new_link,
                       base::Time now)
    : run_(run),
      table_(table),
      part_(part),
      connection_(std::move(new_link), "Load", crypto::PlayerKey(game::fresh_seed()),
                  game::FastRandom(run.bot_random.next()), now) {}

void LoadPlayer::poll(base::Time now) {
  if (is_gone_) return;
  const client::Connection::Arrivals arrivals = connection_.poll(now);
  if (arrivals.greeted) ask_for_table();
  for (const pb::ServerMessage& message : arrivals.messages) receive(message, now);
  if (arrivals.broken && !is_gone_) lose_connection(*arrivals.broken, now);
  if (!is_gone_ && roster_.seats_size() > 0) act(now);
}

void LoadPlayer::ask_for_table() {
  if (!table_.code) {
    connection_.send(client::encode(
        client::HostRequest{std::string(client::known_game(client::GameId::Headline).name)}));
    return;
  }
  const wire::Role role = part_ == Part::Spectator ? wire::Role::Spectator : wire::Role::Player;
  connection_.send(client::encode(client::JoinRequest{*table_.code, role, "", seat_}));
}

void LoadPlayer::receive(const pb::ServerMessage& message, base::Time now) {
  if (message.has_joined()) joined(message.joined(), now);
  if (message.has_roster()) roster_ = message.roster();
  if (message.has_update()) updated(message.update(), now);
  if (message.has_record()) recorded(message.record());
  if (message.has_refusal()) refused(message.refusal());
  if (message.has_pause()) ready_for_.clear();
}

void LoadPlayer::joined(const pb::Joined& joined, base::Time now) {
  if (!table_.code) table_.code = wire::TableCode::parse(joined.code());
  if (joined.has_seat()) seat_ = static_cast<game::Seat>(joined.seat());
  game_ = joined.match_number();
  roster_.Clear();
  ready_for_.clear();
  connection_.reset_back_off();
  if (const std::optional<base::Time> since = std::exchange(lost_at_, std::nullopt)) {
    ++run_.totals.reconnects;
    run_.totals.longest_absence = std::max(run_.totals.longest_absence, now - *since);
  }
}

void LoadPlayer::updated(const pb::Update& update, base::Time now) {
  has_begun_ = true;
  const Memory before = memory_;
  const Memory::Finding finding = memory_.take(game_, update);
  if (finding == Memory::Finding::Lost) ++run_.totals.lost_answers;
  if (finding == Memory::Finding::Forked) ++run_.totals.forks;

  if (part_ == Part::Spectator) {
    const auto cause = table_.answered_at.find(before.moment());
    if (cause != table_.answered_at.end() && !update.whole_log() && update.log_size() > 0) {
      run_.totals.spectators_latencies.add(now - cause->second);
    }
    return;
  }
  if (question_ && question_->answered_at && memory_.answers() > before.answers())
    acknowledged(now);
  if (update.whole_log() && update.order() != pb::ALWAYS_ASK && !update.has_outcome()) {
    connection_.send(client::encode(client::SetOrder{wire::Order::AlwaysAsk}));
  }
  if (question_ && update.has_decision() && update.decision().id() == question_->id) return;
  question_.reset();
  answer_at_ = base::kNever;
  if (update.has_decision()) consider(update.decision());
}

void LoadPlayer::acknowledged(base::Time now) {
  if (run_.phase != Phase::Playing) return;
  LoadTotals& totals = run_.totals;
  ++totals.answers;
  if (question_->is_counted) ++totals.decisions;
  totals.latencies.add(now - *question_->answered_at);
  totals.longest_gap = std::max(totals.longest_gap, now - std::exchange(table_.moved_at, now));
}

void LoadPlayer::consider(const pb::Decision& decision) {
  const LoadAnswer answer =
      game_cli(client::GameId::Headline).load_answer(decision.briefing(), run_.bot_random);
  question_ = {.id = decision.id(),
               .option = std::to_underlying(answer.option),
               .is_counted = answer.is_counted};
}

// Both players get one, and a record that is sent again is the same.
void LoadPlayer::recorded(const pb::SignedRecord& record) {
  const std::pair seen(game_ + 1, std::hash<std::string>()(record.record()));
  if (seen.first == table_.record.first && seen != table_.record) ++run_.totals.forks;
  if (seen.first <= table_.record.first) return;
  table_.record = seen;
  if (run_.phase == Phase::Playing) ++run_.totals.games;
}

void LoadPlayer::refused(const pb::Refusal& refusal) {
  const Code::Code code = refusal.code();
  trouble_ = client::refusal_text(refusal);
  if (code == Code::PAUSED || code == Code::CANNOT_SAVE || code == Code::OUT_OF_REACH ||
      code == Code::STALE_DECISION || code == Code::NOT_YOUR_DECISION || code == Code::MATCH_OVER) {
    return;
  }
  if (run_.phase != Phase::Leaving) {
    if (run_.totals.refusals++ == 0) run_.totals.first_refusal = trouble_;
    if (code == Code::NO_SUCH_TABLE) ++run_.totals.lost_answers;
  }
  is_gone_ = true;
  answer_at_ = base::kNever;
  connection_.hang_up();
}

void LoadPlayer::lose_connection(const std::string& why, base::Time now) {
  if (trouble_.empty()) trouble_ = why;
  roster_.Clear();
  answer_at_ = base::kNever;
  is_gone_ = has_said_goodbye_;
  if (is_gone_) return;
  if (!lost_at_ && has_begun_) lost_at_ = now;
  connection_.reconnect(now);
}

void LoadPlayer::act(base::Time now) {
  if (run_.phase == Phase::Leaving) {
    leave();
    return;
  }
  if (seat_ && roster_.stage() != pb::Roster::PLAYING) get_ready();
  if (!question_ || question_->answered_at || run_.phase != Phase::Playing) return;

  if (answer_at_ == base::kNever) {
    // From half the pace to one and a half, so that the matches do not keep step.
    const auto pace_us = static_cast<std::size_t>(std::chrono::microseconds(run_.pace).count());
    const bool pauses = question_->is_counted && pace_us > 0;
    answer_at_ =
        now + std::chrono::microseconds(pauses ? pace_us / 2 + run_.bot_random.below(pace_us) : 0);
  }
  if (now < answer_at_) return;
  answer_at_ = base::kNever;
  question_->answered_at = now;
  pb::ClientMessage message;
  message.mutable_answer()->set_decision_id(question_->id);
  message.mutable_answer()->set_option(question_->option);
  connection_.send(message);
  if (!table_.is_watched) return;
  table_.answered_at[memory_.moment()] = now;
  if (table_.answered_at.size() > kAnswersRemembered) {
    table_.answered_at.erase(table_.answered_at.begin());
  }
}

void LoadPlayer::get_ready() {
  if (std::exchange(ready_for_, roster_.commitment()) == roster_.commitment()) return;
  pb::ClientMessage message;
  message.mutable_ready()->set_commitment(roster_.commitment());
  message.mutable_ready()->set_randomness(base::string_of(crypto::draw_bytes(run_.bot_random)));
  connection_.send(message);
}

// So that no table is left behind on the server.
void LoadPlayer::leave() {
  answer_at_ = base::kNever;
  if (std::exchange(has_said_goodbye_, true)) return;
  if (seat_ && roster_.stage() != pb::Roster::GATHERING) {
    connection_.send(client::encode(client::Concede{}));
  }
  connection_.send(client::encode(client::LeaveForGood{}));
}

}  // namespace cli

#include "server/lobby/table.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

namespace server {
namespace {

using Holder = pb::Roster::Seat;

Handled handled_as(Match::Verdict verdict) {
  switch (verdict) {
    case Match::Verdict::Accepted: return {};
    case Match::Verdict::MatchOver: return refuse(pb::Refusal::MATCH_OVER);
    case Match::Verdict::NotYourDecision: return refuse(pb::Refusal::NOT_YOUR_DECISION);
    case Match::Verdict::Stale: return refuse(pb::Refusal::STALE_DECISION);
    case Match::Verdict::NoSuchOption: return refuse(pb::Refusal::NO_SUCH_OPTION);
  }
  std::unreachable();
}

}  // namespace

Table::Table(TableNumber number, wire::TableCode code, SharedRuleset ruleset,
             const game::Seed& seed)
    : number_(number),
      code_(std::move(code)),
      ruleset_(std::move(ruleset)),
      seed_(seed),
      chairs_(ruleset_->sides().size()) {
  spdlog::info("table {}: opened for {}", std::to_underlying(number_), ruleset_->name());
}

std::optional<game::Seat> Table::free_seat() const {
  const auto found = std::ranges::find(chairs_, Holder::NOBODY, &Chair::holder);
  if (found == chairs_.end()) return std::nullopt;
  return static_cast<game::Seat>(found - chairs_.begin());
}

std::optional<game::Seat> Table::seat_of(ConnectionId id) const {
  const auto found = std::ranges::find(chairs_, std::optional(id), &Chair::connection);
  if (found == chairs_.end()) return std::nullopt;
  return static_cast<game::Seat>(found - chairs_.begin());
}

std::vector<ConnectionId> Table::everyone() const {
  std::vector<ConnectionId> all = spectators_;
  for (const Chair& each : chairs_) {
    if (each.connection) all.push_back(*each.connection);
  }
  return all;
}

bool Table::is_deserted() const {
  return std::ranges::count(chairs_, Holder::PERSON, &Chair::holder) == 0 &&
         (spectators_.empty() || !match_);
}

void Table::seat_bot(game::Seat seat, game::Level level) {
  chair(seat) = {
      .holder = Holder::BOT, .name = std::string(game::kLevelNames[level]), .bot = level};
}

void Table::sit(ConnectionId id, const std::string& name, game::Seat seat, Output& out) {
  chair(seat) = {.holder = Holder::PERSON, .name = name, .connection = id};
  welcome(id, seat, out);
  if (free_seat()) return;
  spdlog::info("table {}: the match begins", std::to_underlying(number_));
  guarded(out, [&] {
    match_.emplace(ruleset_->start(seed_), chairs_.size());
    deliver(match_->publish(), out);
  });
}

void Table::watch(ConnectionId id, Output& out) {
  spectators_.push_back(id);
  spdlog::info("table {}: a spectator arrives", std::to_underlying(number_));
  welcome(id, game::kSpectator, out);
  if (match_) guarded(out, [&] { out.sends.push_back({id, match_->catch_up(game::kSpectator)}); });
}

void Table::leave(ConnectionId id, Output& out) {
  std::erase(spectators_, id);
  const std::optional<game::Seat> seat = seat_of(id);
  if (seat) {
    chair(*seat) = match_ ? Chair{.holder = Holder::GONE, .name = chair(*seat).name} : Chair{};
  }
  send_roster(out);
  if (!seat || !match_ || match_->outcome()) return;

  const std::span<const std::string_view> sides = ruleset_->sides();
  const std::string_view loser = sides[std::to_underlying(*seat)];
  game::Outcome forfeit{.reason = std::string(game::kForfeit)};
  for (const std::string_view side : sides) {
    if (side != loser) forfeit.winner = side;
  }
  deliver(match_->abandon(forfeit), out);
}

Handled Table::answer(ConnectionId id, wire::DecisionId decision, game::OptionIndex option,
                      Output& out) {
  const std::optional<game::Seat> seat = seat_of(id);
  if (!seat) return refuse(pb::Refusal::NOT_A_PLAYER);
  if (!match_) return refuse(pb::Refusal::NOT_STARTED);
  Handled handled;
  guarded(out, [&] {
    handled = handled_as(match_->answer(*seat, decision, option));
    if (handled) deliver(match_->publish(), out);
  });
  return handled;
}

void Table::answer_for_bot(const BotTurn& turn, std::optional<game::OptionIndex> option,
                           Output& out) {
  guarded(out, [&] {
    const Match::Verdict verdict = match_->answer(turn.seat, turn.decision, option.value());
    if (verdict == Match::Verdict::NoSuchOption) throw std::logic_error("a bot chose no option");
    if (verdict == Match::Verdict::Accepted) deliver(match_->publish(), out);
  });
}

void Table::welcome(ConnectionId id, game::Viewer viewer, Output& out) const {
  pb::ServerMessage message;
  pb::Joined& joined = *message.mutable_joined();
  joined.set_code(code_.text());
  joined.set_game(std::string(ruleset_->name()));
  joined.set_content(std::string(ruleset_->content()));
  if (viewer) joined.set_seat(std::to_underlying(*viewer));
  out.sends.push_back({id, frame_of(message)});
  send_roster(out);
}

void Table::send_roster(Output& out) const {
  pb::ServerMessage message;
  pb::Roster& roster = *message.mutable_roster();
  for (std::size_t index = 0; index < chairs_.size(); ++index) {
    pb::Roster::Seat& seat = *roster.add_seats();
    seat.set_side(std::string(ruleset_->sides()[index]));
    seat.set_holder(chairs_[index].holder);
    seat.set_name(chairs_[index].name);
  }
  roster.set_spectators(static_cast<std::uint32_t>(spectators_.size()));
  const wire::Frame frame = frame_of(message);
  for (const ConnectionId id : everyone()) out.sends.push_back({id, frame});
}

void Table::deliver(const std::vector<Match::News>& all, Output& out) {
  for (const Match::News& news : all) {
    if (!news.viewer) {
      for (const ConnectionId id : spectators_) out.sends.push_back({id, news.frame});
    } else if (const Chair& held = chair(*news.viewer); held.connection) {
      out.sends.push_back({*held.connection, news.frame});
    } else if (held.bot && news.decision) {
      out.thoughts.push_back({.turn = {code_, *news.viewer, *news.decision},
                              .thought = match_->think(*news.viewer, *held.bot)});
    }
  }
  if (const std::optional<game::Outcome>& outcome = match_->outcome()) {
    spdlog::info("table {}: won by {} ({})", std::to_underlying(number_),
                 outcome->winner.value_or("nobody"), outcome->reason);
  }
}

// A fault in a game's code costs that one match, and no other.
void Table::guarded(Output& out, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& fault) {
    spdlog::error("table {}: {}", std::to_underlying(number_), fault.what());
    if (!match_) {
      for (const ConnectionId id : everyone()) out.closes.push_back(id);
    } else if (!match_->outcome()) {
      deliver(match_->abandon({.reason = std::string(game::kServerFault)}), out);
    }
  }
}

}  // namespace server

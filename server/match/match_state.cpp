#include "server/match/match_state.hpp"

#include "common/match/record.hpp"

namespace server {

// Ids start at random, so that none from an earlier match, or from before a restart, will fit.
MatchState::MatchState(match::SharedRuleset rules, pb::Record record_head, game::Random& secrets)
    : ruleset(std::move(rules)),
      head(std::move(record_head)),
      clocks(wire::read(head.clock()).value(), ruleset->sides().size()),
      orders(ruleset->sides().size()),
      take_backs(ruleset->sides().size(), wire::TakeBackId{secrets.next()}) {
  for (const pb::Record::Player& player : head.players()) {
    seats.push_back({.is_bot = player.key().empty(), .decision = wire::DecisionId{secrets.next()}});
  }
  for (const game::Seat seat : all_seats()) {
    if (at(seat).is_bot) orders.set(seat, wire::Order::AlwaysAsk, std::nullopt);
  }
}

bool MatchState::is_covered(game::Seat seat) const {
  const Seat& own = at(seat);
  return own.is_covered || (!own.is_bot && own.answers >= match::kMaxCooperativeAnswersPerSeat);
}

bool MatchState::are_opponents(game::Seat one, game::Seat other) const {
  const std::span<const std::string_view> sides = ruleset->sides();
  return sides[std::to_underlying(one)] != sides[std::to_underlying(other)];
}

std::optional<game::TurnNumber> MatchState::turn() const {
  return outcome ? std::nullopt : std::optional(play->turn());
}

pb::Record MatchState::record_less_content() const {
  pb::Record record = head;
  record.set_log(log.bytes());
  if (outcome) match::write(*outcome, *record.mutable_outcome());
  return record;
}

base::Result<std::unique_ptr<match::Play>> MatchState::rewind(std::size_t answers) {
  return snapshots.rewind(*ruleset, match::deal_seed(head), answers,
                          [this](std::size_t index) { return log.standing_answer(index); });
}

}  // namespace server

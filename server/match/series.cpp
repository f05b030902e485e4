#include "server/match/series.hpp"

#include <algorithm>

#include "common/match/log.hpp"

namespace server {

std::string_view Series::side_of(game::Seat seat) const {
  return ruleset_->sides()[std::to_underlying(seat)];
}

game::Seat Series::opponent_of(std::string_view side) const {
  const std::span<const std::string_view> sides = ruleset_->sides();
  const auto other = std::ranges::find_if(sides, [&](auto each) { return each != side; });
  return static_cast<game::Seat>(other - sides.begin());
}

game::SwapSize Series::largest_swap() const {
  const match::DeckRules* decks = ruleset_->deck_rules();
  return decks == nullptr ? game::SwapSize{} : decks->largest_swap();
}

std::optional<game::SwapSize> Series::swap() const {
  return state_.has_swap() ? std::optional(game::swap_size(state_.swap())) : std::nullopt;
}

std::optional<game::Seat> Series::namer() const {
  if (is_over() || awaits_result() || swap() || state_.games().empty()) return std::nullopt;
  return opponent_of(state_.games().rbegin()->outcome().winner());
}

void Series::describe(pb::Roster::Series& out) const {
  for (const pb::Record& game : state_.games()) *out.add_games() = game.outcome();
  if (const std::optional<game::Seat> seat = namer()) out.set_namer(std::to_underlying(*seat));
  if (state_.has_swap()) out.set_swap(state_.swap());
  out.set_largest_swap(std::to_underlying(largest_swap()));
  if (is_over()) *out.mutable_outcome() = state_.outcome();
}

std::size_t Series::memory_bytes() const {
  std::size_t bytes = 0;
  for (const pb::Record& game : state_.games()) bytes += game.log().size();
  return bytes;
}

std::uint32_t Series::begin_game() {
  state_.set_playing(true);
  state_.clear_swap();
  return static_cast<std::uint32_t>(state_.games_size()) + 1;
}

void Series::note_result(pb::Record record) {
  record.clear_content();
  const pb::Outcome outcome = record.outcome();
  *state_.add_games() = std::move(record);
  state_.set_playing(false);
  const auto wins =
      std::ranges::count(state_.games(), outcome.winner(),
                         [](const pb::Record& each) { return each.outcome().winner(); });
  // Somebody who has stayed away is not waited for again, and a void game has no loser to go on.
  if (wins == kWinsNeeded || outcome.reason() == game::kForfeit || !outcome.has_winner()) {
    *state_.mutable_outcome() = outcome;
  } else if (largest_swap() == game::SwapSize{}) {
    state_.set_swap(0);
  }
}

Handled Series::name_swap(game::Seat seat, game::SwapSize cards) {
  if (seat != namer()) return refuse(Code::NOT_YOUR_DECISION);
  if (cards > largest_swap()) {
    return refuse(Code::BAD_SWAP_SIZE, std::to_string(std::to_underlying(largest_swap())));
  }
  state_.set_swap(std::to_underlying(cards));
  return {};
}

void Series::forfeit(game::Seat loser, std::string_view reason) {
  make_void(reason);
  state_.mutable_outcome()->set_winner(std::string(side_of(opponent_of(side_of(loser)))));
}

void Series::make_void(std::string_view reason) {
  state_.clear_swap();
  state_.mutable_outcome()->set_reason(std::string(reason));
  state_.mutable_outcome()->set_rounds(state_.games().rbegin()->outcome().rounds());
}

std::vector<pb::Record> Series::records() const {
  std::vector<pb::Record> all(state_.games().begin(), state_.games().end());
  for (pb::Record& each : all) each.set_content(std::string(ruleset_->content()));
  return all;
}

}  // namespace server

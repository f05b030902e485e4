#include "common/games/mars/mars.hpp"

#include "common/game/search.hpp"
#include "common/game/self_play.hpp"
#include "common/games/mars/bot/judge.hpp"
#include "common/games/mars/network/evaluation.hpp"

namespace mars {
namespace {

// The dice level so much that a beginner must err often, for a first game to be won.
constexpr std::size_t kChoicesToASlip = 4;

}  // namespace

std::span<const std::string_view> Mars::sides(const Setup& setup) {
  static constexpr std::array kTwoTeams{kSideCodes[Side::Martians], kSideCodes[Side::Martians],
                                        kSideCodes[Side::Humans], kSideCodes[Side::Humans]};
  return std::span(kTwoTeams).subspan(2 - seats_of(setup, Side::Martians), seat_count(setup));
}

std::optional<game::SearchPlan> Mars::search_plan(game::Level level, const View& view) {
  if (!level.iterations()) return std::nullopt;
  const Setup& setup = view.board.field.setup;
  return game::SearchPlan{seat_of(setup, *view.viewer), seat_count(setup), *level.iterations()};
}

Option Mars::choose(game::Level level, const View& view, game::Random& random,
                    const game::Interrupt& interrupt) const {
  using enum game::Level::Skill;
  const Position position(content(), view.board);
  // Not even by chance may a bot undo what its partner has chosen.
  if (view.board.flow.asking.value().prompt == Prompt::Divide) return Option::Kind::Done;
  switch (level.skill()) {
    case Random:
      return game::random_option<Mars>(mars::decision(position, view.hand, view.draft).options,
                                       random);
    case Beginner:
      return choose(random.below(kChoicesToASlip) == 0 ? Random : Easy, view, random, interrupt);
    case Easy: return careless_choice(position, view.hand, view.draft, random);
    case Normal: return normal_choice(position, view.hand, view.draft);
    case Hard: {
      const std::optional<game::SearchPlan> plan = search_plan(level, view);
      return plan ? game::Search(*this, view, *plan, random).best(interrupt)
                  : mars::shortlist(shipped_network(), position, view.hand, view.draft)[0].option;
    }
  }
  std::unreachable();
}

Shortlist Mars::shortlist(const State& state, game::Seat seat) const {
  const Player player = player_at(state.board.field.setup, seat);
  const std::optional<Ask>& asking = state.board.flow.asking;
  if (!asking || asking->player != player) return {};
  return mars::shortlist(shipped_network(), Position(content(), state.board),
                         state.hands[player.side], state.draft);
}

float Mars::prospects(const State& state, game::Seat seat) const {
  return mars::prospects(shipped_network(), Position(content(), state.board),
                         player_at(state.board.field.setup, seat).side);
}

std::optional<game::Outcome> Mars::outcome(const State& state) {
  const std::optional<Result>& result = state.board.flow.result;
  if (!result) return std::nullopt;
  game::Outcome outcome{.reason = std::string(kEndingCodes[result->ending]),
                        .rounds = state.board.field.round};
  if (result->winner) outcome.winner = kSideCodes[*result->winner];
  return outcome;
}

}  // namespace mars

// A client runs the rules on whatever view a server sends. So any update that it takes in can be
// put into words, foreseen, and answered by a bot.

#include <set>

#include "client/core/messages.hpp"
#include "client/games/invaders/model/model.hpp"
#include "common/game/self_play.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "proto/invaders.pb.h"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

using namespace invaders;
using client::InvadersModel;
using wire::InvadersCodec;

constexpr int kStepsAhead = 4;

// Loading the cards takes far longer than a run.
const Invaders& standard_game() {
  static const Invaders game;
  return game;
}

void put_into_words(const InvadersModel& table) {
  const CardSet& set = table.cards();
  require(!waiting_text(set, table.view).empty(), "there are no words for the wait");
  if (!table.briefing) return;
  require(!question_text(set, table.view, *table.briefing).empty(), "the question has no words");
  for (const Offer& offer : table.briefing->offers) option_text(set, table.view, offer.option);
  for (const Barred& barred : table.briefing->barred) obstacle_text(set, table.view, barred);
}

// Every offer is tried, and one is followed as far as a client would go with no reply.
void answer_ahead(const InvadersModel& table, game::Random& random) {
  const std::vector<Offer>& offers = table.briefing->offers;
  const Option followed = offers[random.below(offers.size())].option;
  for (const Offer& offer : offers) {
    InvadersModel next = table;
    bool asks_again = next.foresee(next.index_of(offer.option).value());
    question_text(next.cards(), next.view, *next.briefing);
    for (int step = 0; asks_again && offer.option == followed && step < kStepsAhead; ++step) {
      const std::vector<Offer>& more = next.briefing->offers;
      asks_again = next.foresee(static_cast<game::OptionIndex>(random.below(more.size())));
      put_into_words(next);
    }
  }
}

Reach take(const pb::Update& update) {
  InvadersModel table(standard_game());
  table.same_rules = true;
  if (!table.take_in(client::decode(update))) return Reach::TurnedAway;
  put_into_words(table);
  if (!table.briefing) return Reach::Inside;

  game::FastRandom random(update.view().size());
  table.log.clear();
  answer_ahead(table, random);
  const Briefing by_the_rules = brief(table.cards(), table.view);
  for (const game::Level level : {game::Level::Random, game::Level::Normal}) {
    const Option choice = table.game.choose(level, table.view, random);
    require(std::ranges::count(by_the_rules.offers, choice, &Offer::option) == 1,
            "a bot chose what the rules do not offer");
  }
  return Reach::Inside;
}

// Makes the counts of hidden cards agree with the cards on show.
void balance_piles(const CardSet& set, pb::invaders::View& view) {
  const int size =
      view.built_size() == 0 ? kStandardDeckSize : static_cast<int>(view.built_size() % UINT8_MAX);
  PerSide<int> hidden{{size, size}};
  const auto show = [&](std::uint32_t card) {
    if (card < set.cards.size() && !set.cards[card].is_hero()) --hidden[set.cards[card].side()];
  };
  for (const auto& piece : view.pieces()) show(piece.card());
  for (const auto& frame : view.pending()) {
    if (frame.has_announced()) show(frame.announced().card());
  }
  for (const Side side : kSides) {
    auto& piles = *view.mutable_piles(std::to_underlying(side));
    if (view.has_viewer() && std::cmp_equal(+view.viewer(), std::to_underlying(side))) {
      piles.set_hand_size(view.hand_size());
    }
    piles.set_deck_size(hidden[side] - piles.discards_size() - std::max(piles.hand_size(), 0));
  }
}

// What a careful liar would send: piles that add up, and the decision that the rules give.
std::optional<pb::Update> made_consistent(const pb::Update& update) {
  const Invaders& game = standard_game();
  pb::invaders::View view;
  if (!view.ParseFromString(update.view()) || view.piles_size() != std::ssize(kSides)) return {};
  balance_piles(game.cards(), view);
  pb::Update consistent;
  consistent.set_view(view.SerializeAsString());
  const auto sight = InvadersCodec::decode_view(game, consistent.view());
  if (!sight || !sight->view.is_asked()) return {};
  consistent.mutable_decision()->set_briefing(InvadersCodec::encode_briefing(game, sight->view));
  return consistent;
}

Reach run(std::string_view input) {
  pb::Update update;
  if (!update.ParseFromString(std::string(input))) return Reach::TurnedAway;
  const std::optional<pb::Update> consistent = made_consistent(update);
  if (consistent && (consistent->view() != update.view() ||
                     consistent->decision().briefing() != update.decision().briefing())) {
    take(*consistent);
  }
  return take(update);
}

pb::Update update_for(const Invaders& game, const View& view, const std::vector<Event>& events) {
  pb::Update update;
  update.set_view(InvadersCodec::encode(game, view));
  if (view.is_asked()) {
    update.mutable_decision()->set_briefing(InvadersCodec::encode_briefing(game, view));
  }
  for (const Event& event : events | std::views::take(4)) {
    update.add_log()->set_event(InvadersCodec::encode(redact(event, view.viewer)));
  }
  if (!view.viewer) *update.mutable_take_back()->mutable_undone() = update.log();
  return update;
}

// One view of each kind of moment in some random games.
std::vector<std::string> seeds() {
  constexpr std::uint64_t kGames = 200;
  constexpr std::array<game::Level, 2> kBots{game::Level::Random, game::Level::Random};
  const Invaders& game = standard_game();
  std::set<std::tuple<Side, Prompt, Prompt, Option::Kind, std::size_t, bool>> kinds;
  std::vector<std::string> inputs;
  std::vector<Event> events;

  const auto observe = [&](const State& state) {
    const std::vector<Event> latest = std::exchange(events, {});
    if (!state.board.asking) return;
    const auto [side, prompt] = *state.board.asking;
    const Prompt step = game.decision(state, seat_of(side)).prompt;
    const Option action = state.draft ? state.draft->action : Option();
    if (!kinds
             .emplace(side, prompt, step, action.kind(), state.board.pending.size(),
                      state.board.has_built_decks())
             .second)
      return;
    inputs.push_back(update_for(game, view_of(state, side), latest).SerializeAsString());
    if (kinds.size() % 8 != 0) return;
    inputs.push_back(update_for(game, view_of(state, std::nullopt), latest).SerializeAsString());
  };
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    game::FastRandom random(seed);
    Setup setup;
    if (seed % 2 == 1) {
      setup = Setup::for_built_decks(kStandardDeckSize);
      for (const Side side : kSides)
        setup.decks[side] = game.bots_deck(setup, seat_of(side), random);
    }
    game::self_play(game, setup, kBots, random, observe, game::EventSink(events));
  }
  return inputs;
}

}  // namespace

Target views() { return {"views", seeds, run}; }

}  // namespace fuzz

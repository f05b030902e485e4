// Any update of Mars Attacks that a client takes in can be put into words, animated, foreseen, and
// answered by a bot.

#include <set>

#include "client/core/messages.hpp"
#include "client/games/mars/cli/table_text.hpp"
#include "client/games/mars/model/animation.hpp"
#include "common/game/self_play.hpp"
#include "common/games/mars/wire/codec.hpp"
#include "proto/session.pb.h"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

using namespace mars;
using client::MarsModel;
using wire::MarsCodec;

constexpr int kStepsAhead = 3;

void use(MarsModel table, game::Random& random) {
  require(!cli::table_text(table).empty() && !cli::map_text(table).empty(), "a table has no words");
  for (int step = 0; table.briefing && step < kStepsAhead; ++step) {
    require(!cli::question_with_options(table).empty(), "the question has no words");
    table.bots_answer(table.hint_level(), random, {});
    if (!table.foresee(
            static_cast<game::OptionIndex>(random.below(table.briefing->offers.size())))) {
      break;
    }
  }
}

Reach run(std::string_view input) {
  static const Mars game;
  pb::Update update;
  if (!update.ParseFromString(std::string(input))) return Reach::TurnedAway;
  const base::Result<View> view = MarsCodec::decode_view(game, update.view());
  if (!view) return Reach::TurnedAway;

  MarsModel table(game, view->board.field.setup);
  table.same_rules = true;
  client::MarsAnimation animation;
  game::FastRandom random(input.size());

  // What a careful liar would send: the decision that the rules give.
  client::Update consistent{.view = update.view()};
  if (view->is_asked()) {
    consistent.decision = wire::DecisionId{1};
    consistent.briefing = MarsCodec::encode_briefing(game, *view);
  }
  if (table.take_in(consistent)) use(table, random);
  animation.follow(table);

  if (!table.take_in(client::decode(update))) return Reach::TurnedAway;
  animation.follow(table);
  use(table, random);
  return Reach::Inside;
}

// One view of each kind of moment in some random games.
std::vector<std::string> seeds() {
  constexpr std::uint64_t kGames = 30;
  constexpr std::array<game::Level, 2> kBots{game::Level::Random, game::Level::Random};
  const Mars game;
  std::set<std::pair<Prompt, Option::Kind>> kinds;
  std::vector<std::string> inputs;
  std::vector<Event> events;

  const auto observe = [&](const State& state) {
    const std::vector<Event> latest = std::exchange(events, {});
    if (!state.board.flow.asking) return;
    const Player player = state.board.flow.asking->player;
    const Decision open = decision(game.content(), state, player);
    if (!kinds.emplace(open.prompt, open.options[0].kind()).second) return;

    const View view = view_of(state, player);
    pb::Update update;
    update.set_view(MarsCodec::encode(game, view));
    update.mutable_decision()->set_briefing(MarsCodec::encode_briefing(game, view));
    for (const Event& event : latest | std::views::take(4)) {
      update.add_log()->set_event(MarsCodec::encode(redact(event, player.side)));
    }
    inputs.push_back(update.SerializeAsString());
  };
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    game::self_play(game, {.scenario = static_cast<ScenarioId>(1 + seed % kScenarioCount)}, kBots,
                    game::FastRandom(seed), observe, game::EventSink(events));
  }
  return inputs;
}

}  // namespace

Target mars_views() { return {"mars_views", seeds, run}; }

}  // namespace fuzz

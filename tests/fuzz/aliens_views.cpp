// Any update of Aliens that a client takes in can be put into words, animated, and answered by a
// bot.

#include <ranges>
#include <set>

#include "client/core/messages.hpp"
#include "client/games/aliens/cli/map_text.hpp"
#include "client/games/aliens/cli/menu.hpp"
#include "client/games/aliens/cli/table_text.hpp"
#include "client/games/aliens/model/animation.hpp"
#include "common/game/self_play.hpp"
#include "common/games/aliens/rules/reach.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "proto/session.pb.h"
#include "tests/fuzz/target.hpp"

namespace fuzz {
namespace {

using namespace aliens;
using client::AliensModel;
using wire::AliensCodec;

constexpr int kStepsAhead = 8;
constexpr std::size_t kEventsInASeed = 12;

void describe(const Position& position) {
  require(wire::is_on_the_map(position.content, position.field), "something is off the map");
  require(!cli::table_text(position).empty() && !cli::map_text(position, {}).empty(),
          "a table has no words");
  for (const Goal goal : goals(position)) goal_text(position, goal);
  campaign_lines(position);
  waiting_text(position);
  for (const CharacterId character : position.on_board()) {
    const aliens::Reach reach(position, character, position.stat(character, Stat::Speed));
    for (const aliens::Reach::Way way : reach.ends()) reach.path(way);
  }
}

// As a search would, but with any answer.
void play_on(const AliensModel& table, game::Random& random) {
  if (!wire::can_be_played_on(table.content(), table.view.board)) return;
  State state = table.game.sample(table.view, random);
  for (int step = 0; step < kStepsAhead && state.board.flow.asking; ++step) {
    const Options options = decision(Position(table.content(), state.board)).options;
    apply(table.content(), state, options[random.below(options.size())], random, {});
  }
}

void use(const AliensModel& table, game::Random& random) {
  describe(table.position());
  if (!table.briefing) return;
  require(!cli::Menu(table).question().empty(), "the question has no words");
  for (const Offer& offer : table.briefing->offers) {
    require(!option_text(table.position(), offer.option).empty() &&
                !option_label(table.position(), offer.option).empty(),
            "an option has no words");
    stakes_text(offer);
  }
  table.bots_answer(table.hint_level(), random, {});
  table.bots_answer(game::Level::Easy, random, {});
  play_on(table, random);
}

Reach run(std::string_view input) {
  static const Aliens game;
  pb::Update update;
  if (!update.ParseFromString(std::string(input))) return Reach::TurnedAway;
  const base::Result<View> view = AliensCodec::decode_view(game, update.view());
  if (!view) return Reach::TurnedAway;

  AliensModel table(game, view->board.field.setup);
  table.same_rules = true;
  client::AliensAnimation animation;
  game::FastRandom random(input.size());

  // What a careful liar would send: the decision that the rules give.
  client::Update consistent{.view = update.view()};
  if (view->is_asked()) {
    consistent.decision = wire::DecisionId{1};
    consistent.briefing = AliensCodec::encode_briefing(game, *view);
  }
  if (table.take_in(consistent)) use(table, random);
  animation.follow(table);

  // A record has no views, so its events alone say what is shown.
  const client::Update told = client::decode(update);
  if (AliensModel retold = table; retold.add_to_log(told.log)) {
    describe(retold.position());
    ++retold.updates;
    client::AliensAnimation(animation).follow(retold);
  }

  if (!table.take_in(told)) return Reach::TurnedAway;
  animation.follow(table);
  use(table, random);
  return Reach::Inside;
}

// One view for each kind of question and of event in some games, with the events that follow it.
std::vector<std::string> seeds() {
  const Aliens game;
  const std::size_t missions = game.content().missions.size();
  std::set<Prompt> prompts;
  std::set<Happened> kinds;
  std::vector<std::string> inputs;
  std::vector<Event> events;
  std::optional<View> asked;

  const auto observe = [&](const State& state) {
    const std::optional<Ask>& ask = state.board.flow.asking;
    const std::vector<Event> latest = std::exchange(events, {});
    const std::optional<View> view = std::exchange(
        asked, ask ? std::optional(Aliens::view(state, ask->task.seat)) : std::nullopt);
    if (!view || !view->board.flow.asking) return;
    bool is_new = prompts.insert(view->board.flow.asking->prompt).second;
    const auto first = latest | std::views::take(kEventsInASeed);
    for (const Event& event : first) is_new = kinds.insert(event.kind).second || is_new;
    if (!is_new) return;

    pb::Update update;
    update.set_view(AliensCodec::encode(game, *view));
    update.mutable_decision()->set_briefing(AliensCodec::encode_briefing(game, *view));
    for (const Event& event : first) update.add_log()->set_event(AliensCodec::encode(event));
    inputs.push_back(update.SerializeAsString());
  };
  for (std::size_t number = 0; number <= missions; ++number) {
    Setup setup{.players = small(2 + number % 3), .mission = static_cast<MissionId>(number)};
    std::vector<game::Level> bots(setup.players, game::Level::Normal);
    if (number == 0) {
      setup.mission.reset();
    } else {
      bots.back() = game::Level::Random;
    }
    game::self_play(game, setup, bots, game::FastRandom(number), observe, game::EventSink(events));
  }
  return inputs;
}

}  // namespace

Target aliens_views() { return {.name = "aliens_views", .seeds = seeds, .run = run}; }

}  // namespace fuzz

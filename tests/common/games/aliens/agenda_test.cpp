// A search runs the rules on the tasks that a server has sent.

#include <gtest/gtest.h>

#include "common/game/self_play.hpp"
#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"

namespace aliens {
namespace {

using wire::AliensCodec;

template <class Enum>
Enum any_up_to(Enum last, game::Random& random) {
  return static_cast<Enum>(random.below(std::to_underlying(last) + 1U));
}

Task any_task(const Position& position, game::Random& random) {
  Task task{.job = any_up_to(Job::Attrition, random),
            .seat = static_cast<Seat>(random.below(position.field.setup.players)),
            .enemy = any_up_to(EnemyId{8}, random),
            .slot = any_up_to(Slot::SecondAbility, random),
            .index = small(random.below(12)),
            .count = small(random.below(14)),
            .effect = {.verb = any_up_to(Verb::Breach, random),
                       .amount = small(random.below(kMaxAmount + 1)),
                       .origin = any_up_to(Origin::Tunnel, random)}};
  if (random.below(4) > 0) {
    task.character = static_cast<CharacterId>(random.below(position.content.characters.size()));
  }
  if (random.below(4) == 0) task.job = Job::Resolve;
  if (random.below(4) == 0) task.effect.on_reveal = any_up_to(CardKind::Hazard, random);
  return task;
}

void forge(const Content& content, Board& board, game::Random& random) {
  Flow& flow = board.flow;
  const Task task = any_task(Position(content, board), random);
  Task* const place =
      flow.tasks.begin() + random.below(std::max<std::size_t>(1, flow.tasks.size()));
  switch (random.below(6)) {
    case 0: flow.asking = {.prompt = any_up_to(Prompt::Arrival, random), .task = task}; break;
    case 1: board.field.phase = any_up_to(Phase::Debrief, random); break;
    case 2: flow.tasks.empty() ? void() : flow.tasks.erase(place); break;
    case 3: flow.tasks.push_back(flow.tasks.empty() ? task : *place); break;
    default: flow.tasks.push_back(task); break;
  }
}

// The rules and the bots assert all that they rely on.
void play_on(const Aliens& game, const View& view, game::Random& random) {
  constexpr int kSteps = 6;
  State state = game.sample(view, random);
  for (int step = 0; step < kSteps && state.board.flow.asking; ++step) {
    const Seat seat = state.board.flow.asking->task.seat;
    const Options options = game.decision(state, seat).options;
    ASSERT_FALSE(game.shortlist(state, seat).empty());
    game.apply(state, seat, options[random.below(options.size())], random, {});
    ASSERT_GE(game.prospects(state, seat), 0);
  }
}

TEST(AliensAgenda, AShotMustComeFromACard) {
  const Aliens game;
  game::FastRandom random(1);
  std::optional<Board> acting;
  const std::vector<game::Level> bots(1, game::Level::Normal);
  game::self_play(game, aliens::Setup{.players = 1, .mission = MissionId{1}}, bots, random.fork(),
                  [&](const State& state) {
                    const std::optional<Ask>& ask = state.board.flow.asking;
                    if (!acting && ask && ask->prompt == Prompt::Act) acting = state.board;
                  });
  const auto passes = [&](Job job, Slot slot) {
    Board board = acting.value();
    board.flow.tasks.push_back(
        {.job = job, .character = board.flow.asking->task.character, .slot = slot});
    return wire::can_be_played_on(game.content(), board);
  };
  for (const Job job : {Job::Shot, Job::ShotResult}) {
    EXPECT_TRUE(passes(job, Slot{}));
    EXPECT_FALSE(passes(job, Slot::FirstAbility));
  }
}

TEST(AliensAgenda, TheRulesCanGoOnFromAnyForgeryThatPassesItsCheck) {
  const Aliens game;
  game::FastRandom random(1);
  int passed = 0;
  int refused = 0;
  const auto try_a_forgery = [&](const State& state) {
    View forged{.board = state.board};
    for (auto left = random.below(3) + 1; left > 0; --left)
      forge(game.content(), forged.board, random);
    const base::Result<View> view =
        AliensCodec::decode_view(game, AliensCodec::encode(game, forged));
    const bool passes = view && wire::can_be_played_on(game.content(), view->board);
    ++(passes ? passed : refused);
    if (passes) play_on(game, *view, random);
  };
  for (std::size_t number = 0; number <= game.content().missions.size(); ++number) {
    aliens::Setup setup{.players = small(1 + number % kMaxPlayers),
                        .mission = static_cast<MissionId>(number)};
    if (number == 0) setup.mission.reset();
    const std::vector<game::Level> bots(setup.players, game::Level::Normal);
    game::self_play(game, setup, bots, random.fork(), try_a_forgery);
  }
  EXPECT_GT(passed, 100);
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace aliens

// Content for Aliens that loads can be put into words and played, and no complaint about it can
// upset a terminal.

#include "common/base/text.hpp"
#include "common/game/self_play.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/files.hpp"

namespace fuzz {
namespace {

using namespace aliens;
using wire::AliensCodec;

void describe(const Content& content) {
  for (const Card& card : content.cards) card_lines(card);
  for (const TrackerCard& card : content.tracker_cards) tracker_text(card);
  for (const Character& character : content.characters) {
    side_lines(content, character.hero);
    side_lines(content, character.grunt);
  }
  for (const Mission& mission : content.missions) {
    goal_lines(content, mission);
    special_rules(content, mission);
  }
}

// A client refuses a view that does not hang together, and a server could not resume from it.
void play(const Aliens& game, std::optional<MissionId> mission, game::FastRandom random) {
  constexpr int kStepsBetweenSaves = 16;
  const Setup setup{.players = small(1 + random.below(kMaxPlayers)), .mission = mission};
  std::vector<game::Level> bots(setup.players, game::Level::Normal);
  bots[random.below(bots.size())] = random.below(2) == 0 ? game::Level::Random : game::Level::Easy;
  int steps = 0;
  game::self_play(game, setup, bots, random.fork(), [&](const State& state) {
    const auto broken = game.broken_invariant(state);
    require(!broken, broken.value_or(""));
    if (++steps % kStepsBetweenSaves != 0 && state.board.flow.asking) return;
    const base::Result<State> restored = AliensCodec::restore(game, AliensCodec::save(game, state));
    require(restored == state, restored ? "a saved state came back changed" : restored.error());
  });
}

Reach run(std::string_view toml) {
  const base::Result<SharedContent> content = load_content(toml, "outpost.toml");
  if (!content) {
    std::string complaint = content.error();
    std::erase(complaint, '\n');
    require(complaint.starts_with("outpost.toml") && base::plain_length(complaint),
            "the complaint is not plain text");
    return Reach::TurnedAway;
  }
  describe(**content);
  const Aliens game(*content);
  game::FastRandom random(toml.size());
  for (const MissionId mission : game.content().mission_ids()) play(game, mission, random.fork());
  play(game, std::nullopt, random.fork());
  return Reach::Inside;
}

std::vector<std::string> seeds() {
  return {
      support::contents_of(support::source_path("tests/fixtures/aliens-content-format-1.toml"))};
}

}  // namespace

Target aliens_content() { return {"aliens_content", seeds, run}; }

}  // namespace fuzz

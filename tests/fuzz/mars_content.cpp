// Content for Mars Attacks that loads can be put into words and played, and no complaint about it
// can upset a terminal.

#include "common/base/text.hpp"
#include "common/game/self_play.hpp"
#include "common/games/mars/text/card_text.hpp"
#include "common/games/mars/text/scenario_text.hpp"
#include "common/games/mars/wire/codec.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/files.hpp"

namespace fuzz {
namespace {

using namespace mars;
using wire::MarsCodec;

void describe(const Content& content) {
  for (const Profile& profile : content.profiles) profile_text(profile);
  for (const Side side : kSides) {
    for (const Card& card : content.cards) effect_text(content, card.faces[side].effect);
    for (const Scenario& scenario : content.scenarios) {
      goals_of(content, scenario, side);
      forces_text(content, scenario, side);
    }
  }
}

// A client refuses a view that does not hang together, and a server could not resume from it.
void play(const Mars& game, const Setup& setup, game::FastRandom random) {
  constexpr int kStepsBetweenSaves = 64;
  std::vector<game::Level> bots(seat_count(setup), game::Level::Random);
  bots[random.below(bots.size())] = game::Level::Normal;
  int steps = 0;
  game::self_play(game, setup, bots, random.fork(), [&](const State& state) {
    const auto broken = game.broken_invariant(state);
    require(!broken, broken.value_or(""));
    const std::optional<Ask>& asking = state.board.flow.asking;
    if (++steps % kStepsBetweenSaves != 0 && asking) return;
    const base::Result<State> restored = MarsCodec::restore(game, MarsCodec::save(game, state));
    require(restored == state, restored ? "a saved state came back changed" : restored.error());
    if (asking) brief(game.content(), view_of(state, asking->player));
  });
}

Reach run(std::string_view toml) {
  const base::Result<SharedContent> content = load_content(toml, "town.toml");
  if (!content) {
    std::string complaint = content.error();
    std::erase(complaint, '\n');
    require(complaint.starts_with("town.toml") && base::plain_length(complaint),
            "the complaint is not plain text");
    return Reach::TurnedAway;
  }
  describe(**content);
  const Mars game(*content);
  game::FastRandom random(toml.size());
  for (std::uint8_t number = 1; number <= kScenarioCount; ++number) {
    play(game, {ScenarioId{number}, {{random.below(2) == 0, random.below(2) == 0}}}, random.fork());
  }
  return Reach::Inside;
}

std::vector<std::string> seeds() {
  return {support::contents_of(support::source_path("tests/fixtures/mars-content-format-1.toml"))};
}

}  // namespace

Target mars_content() { return {"mars_content", seeds, run}; }

}  // namespace fuzz

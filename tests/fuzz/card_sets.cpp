// A set that loads can be put into words, passed on, built from and played by every bot, and no
// complaint about one can upset a terminal.

#include <algorithm>

#include "common/base/text.hpp"
#include "common/game/self_play.hpp"
#include "common/games/invaders/decks/deck_text.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/decks/random_decks.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/files.hpp"

namespace fuzz {
namespace {

using namespace invaders;
using wire::InvadersCodec;

Setup built_from(const Invaders& game, game::Random& random) {
  const CardSet& set = game.cards();
  Setup setup = Setup::for_built_decks(std::max(kStandardDeckSize, largest_deck(set) - 10));
  for (const Side side : kSides) {
    const DeckList first = game.bots_deck(setup, seat_of(side), random);
    const game::SwapSize most = game.largest_swap(setup);
    const DeckList& deck = setup.decks[side] = game.bots_swap(seat_of(side), first, most, random);
    require(game.check_deck(setup, seat_of(side), deck) && Invaders::check_swap(first, deck, most),
            "a bot's swap is not legal");
    require(read_deck_list(set, canonical_text(set, deck)).deck.cards == deck,
            "a list does not read back");
  }
  return setup;
}

// A client refuses a view that does not hang together, and a server could not resume from it.
void play(const Invaders& game, const Setup& setup, game::Level level, game::FastRandom random) {
  constexpr int kStepsBetweenSaves = 16;
  int steps = 0;
  game::self_play(game, setup, std::array{level, game::Level(game::Level::Random)},
                  std::move(random), [&](const State& state) {
                    const auto broken = game.broken_invariant(state);
                    require(!broken, broken.value_or(""));
                    if (++steps % kStepsBetweenSaves != 0 && !state.board.ending) return;
                    const base::Result<State> restored =
                        InvadersCodec::restore(game, InvadersCodec::save(game, state));
                    require(restored == state,
                            restored ? "a saved state came back changed" : restored.error());
                    if (state.board.asking)
                      brief(game.cards(), view_of(state, state.board.asking->side));
                  });
}

Reach run(std::string_view toml) {
  const base::Result<SharedCardSet> set = load_card_set(toml, "set.toml");
  if (!set) {
    std::string complaint = set.error();
    std::erase(complaint, '\n');
    require(complaint.starts_with("set.toml") && base::plain_length(complaint),
            "the complaint is not plain text");
    return Reach::TurnedAway;
  }
  for (const CardId id : (*set)->ids()) card_text(**set, id);
  const Invaders game = InvadersCodec::load((*set)->source).value();
  game::FastRandom random(toml.size());
  play(game, {}, game::Level::Random, random.fork());
  play(game, built_from(game, random),
       toml.size() % 4 == 0 ? game::Level::Normal : game::Level::Random, random.fork());
  return Reach::Inside;
}

std::vector<std::string> seeds() {
  const auto fixture = [](std::string_view name) {
    return support::contents_of(support::source_path(fmt::format("tests/fixtures/{}.toml", name)));
  };
  const std::string small = fixture("card-set-format-1");
  return {small, support::replaced(small, "copies = 40", "copies = 40\nreserve = 9"),
          fixture("card-set-extending-format-1")};
}

}  // namespace

Target card_sets() { return {"card_sets", seeds, run}; }

}  // namespace fuzz

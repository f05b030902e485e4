#pragma once

#include <functional>
#include <mutex>

#include "client/core/share.hpp"
#include "common/games/invaders/decks/deck_text.hpp"
#include "common/games/invaders/invaders.hpp"
#include "common/platform/worker.hpp"

namespace client {

// Tries a legal deck, on a worker: the normal bot plays it, against itself with the
// decks that bots bring. Every trial meets the same opponents, so two lists can be compared.
class DeckTrial {
 public:
  static constexpr int kGames = 1000;

  struct Tally {
    Share wins;  // of the games so far
    bool is_done = false;
  };

  // `wake` is called, by that worker, as the tally grows.
  DeckTrial(invaders::Invaders game, const invaders::NamedDeck& deck, std::function<void()> wake,
            int games = kGames);

  Tally tally() const;

 private:
  mutable std::mutex mutex_;
  Tally tally_;
  platform::Worker worker_;
};

}  // namespace client

#pragma once

#include <optional>

#include "client/core/invaders/table.hpp"
#include "client/core/visit.hpp"
#include "client/desktop/decks/swap_screen.hpp"
#include "client/desktop/decks/workshop.hpp"
#include "client/desktop/form.hpp"
#include "client/desktop/invaders/library.hpp"

namespace desktop {

// What a player does at a table before each game: looking at its cards, choosing a deck, swapping.
class Preparation {
 public:
  Preparation(std::filesystem::path decks, std::optional<BroughtDeck> brought,
              std::function<void()> wake)
      : folder_(std::move(decks)), brought_(std::move(brought)), wake_(std::move(wake)) {}

  // Call it whenever the visit has advanced.
  void catch_up(const client::Visit& visit);
  WaitingDeck in_waiting_room() const;

  // Says whether the intent was for this.
  bool carry_out(const Intent& intent, client::Visit& visit);
  bool take_file(const std::filesystem::path& file);

  // While it is, it takes the place of the waiting room or the table.
  bool is_open() const { return workshop_ || library_ || swapping_; }
  std::optional<Intent> draw(Canvas& canvas, const Gathering& gathering);

 private:
  void follow_gathering(const client::Seating& seating);
  void follow_interval(const client::Visit& visit);
  void pick(BroughtDeck deck, const client::Seating& seating);

  std::filesystem::path folder_;
  std::optional<BroughtDeck> brought_;
  std::function<void()> wake_;
  std::optional<client::InvadersTable> table_;  // for its cards, before there is a game
  std::string deck_;                            // as Ready gives it, once it is known to be legal
  std::string flaw_;                            // or why it is not
  std::optional<Workshop> workshop_;
  std::optional<LibraryUi> library_;
  std::optional<client::DeckEditor> swap_;
  SwapUi swap_ui_;
  bool swapping_ = false;
};

}  // namespace desktop

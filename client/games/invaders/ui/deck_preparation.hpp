#pragma once

#include <optional>

#include "client/core/table_client.hpp"
#include "client/games/invaders/model/model.hpp"
#include "client/games/invaders/table/library.hpp"
#include "client/games/invaders/ui/deck_browser.hpp"
#include "client/games/invaders/ui/swap_screen.hpp"
#include "client/ui/game/preparation.hpp"

namespace ui {

BroughtDeck brought_deck(const invaders::CardSet& set, const invaders::NamedDeck& deck);

// Before each game: looking at the table's cards, choosing a deck, and swapping.
class DeckPreparation final : public Preparation {
 public:
  explicit DeckPreparation(Context context)
      : folder_(std::move(context.decks)),
        brought_(std::move(context.brought)),
        wake_(std::move(context.wake)) {}

  void catch_up(const client::TableClient& table_client) override;
  WaitingDeck in_waiting_room() const override;
  bool carry_out(const Intent& intent, client::TableClient& table_client) override;
  bool take_file(const std::filesystem::path& file) override;
  bool is_open() const override { return browser_ || library_ || swapping_; }
  std::optional<Intent> draw(Canvas& canvas, const SessionContext& online) override;

 private:
  void follow_gathering(const client::Seating& seating);
  void follow_interval(const client::TableClient& table_client);
  void pick(BroughtDeck deck, const client::Seating& seating);

  std::filesystem::path folder_;
  std::optional<BroughtDeck> brought_;
  std::function<void()> wake_;
  std::optional<client::InvadersModel> table_;  // for its cards, before there is a game
  std::string deck_;                            // as Ready gives it, once it is known to be legal
  std::string flaw_;                            // or why it is not
  std::optional<DeckBrowser> browser_;
  std::optional<LibraryUi> library_;
  std::optional<client::DeckEditor> swap_;
  SwapUi swap_ui_;
  bool swapping_ = false;
};

}  // namespace ui

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "client/games/invaders/model/deck_shelf.hpp"
#include "client/games/invaders/ui/builder.hpp"
#include "client/games/invaders/ui/deck_import.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {

// The list of decks, from which one is picked for a table, built, imported or deleted.
class DeckBrowser {
 public:
  struct Purpose {
    enum class Kind : std::uint8_t { Building, Hosting, Joining };

    Kind kind = Kind::Building;
    // Of the seat that has been joined.
    std::optional<invaders::Side> side;
    std::optional<int> size;
  };

  enum class Exit : std::uint8_t { Closed, Picked, StandardDecks, OtherCards };

  DeckBrowser(invaders::Invaders game, std::filesystem::path folder, Purpose purpose,
              std::function<void()> wake);

  const Purpose& purpose() const { return purpose_; }
  const invaders::CardSet& cards() const { return game_.cards(); }
  const invaders::NamedDeck& picked() const { return picked_; }

  std::optional<Exit> draw(Canvas& canvas);
  void import(const std::filesystem::path& file);

 private:
  void reload();
  void build(const invaders::NamedDeck& deck, const std::filesystem::path& file = {});
  void follow_import();

  std::optional<Exit> draw_shelf(Canvas& canvas);
  std::optional<Exit> draw_buttons(Canvas& canvas, Rect row);
  std::optional<Exit> draw_row(Canvas& canvas, Rect row, const client::ShelvedDeck& shelved);
  void confirm_deletion(Canvas& canvas);

  invaders::Invaders game_;
  std::filesystem::path folder_;
  Purpose purpose_;
  std::function<void()> wake_;
  std::vector<client::ShelvedDeck> shelf_;
  std::size_t scrolled_ = 0;
  std::optional<DeckBuilder> builder_;
  invaders::NamedDeck picked_;
  DeckImport import_{cards()};
  std::optional<client::ShelvedDeck> to_delete_;
  std::string error_;
};

}  // namespace ui

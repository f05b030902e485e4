#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "client/core/invaders/deck_shelf.hpp"
#include "client/desktop/decks/builder.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {

// The shelf of decks, from which one is picked for a table, built, imported or deleted.
class Workshop {
 public:
  struct Purpose {
    enum class Kind : std::uint8_t { Building, Hosting, Joining };

    Kind kind = Kind::Building;
    // Of the seat that has been joined.
    std::optional<invaders::Side> side;
    std::optional<int> size;
  };

  enum class Exit : std::uint8_t { Closed, Picked, StandardDecks, OtherCards };

  Workshop(invaders::Invaders game, std::filesystem::path folder, Purpose purpose,
           std::function<void()> wake);

  const Purpose& purpose() const { return purpose_; }
  const invaders::CardSet& cards() const { return game_.cards(); }
  const invaders::NamedDeck& picked() const { return picked_; }

  std::optional<Exit> draw(Canvas& canvas);
  void import(const std::filesystem::path& file);

 private:
  // An import that the player must look over, since not every line became a card.
  struct Report {
    invaders::DeckReading reading;
    std::size_t scrolled = 0;
  };

  void restock();
  void build(const invaders::NamedDeck& deck, const std::filesystem::path& file = {});
  void take_in(invaders::DeckReading reading);
  void build_imported(const invaders::NamedDeck& deck);

  // workshop_page.cpp
  std::optional<Exit> draw_shelf(Canvas& canvas);
  std::optional<Exit> draw_buttons(Canvas& canvas, Rect row);
  std::optional<Exit> draw_row(Canvas& canvas, Rect row, const client::ShelvedDeck& shelved);
  void draw_import(Canvas& canvas);
  void draw_report(Canvas& canvas);
  void confirm_deletion(Canvas& canvas);

  invaders::Invaders game_;
  std::filesystem::path folder_;
  Purpose purpose_;
  std::function<void()> wake_;
  std::vector<client::ShelvedDeck> shelf_;
  std::size_t scrolled_ = 0;
  std::optional<DeckBuilder> builder_;
  invaders::NamedDeck picked_;
  std::optional<std::string> import_path_;  // while that dialog is open
  std::optional<Report> report_;
  std::optional<client::ShelvedDeck> doomed_;
  std::string error_;
};

}  // namespace desktop

#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/ui/widgets/canvas.hpp"
#include "common/games/invaders/decks/deck_text.hpp"

namespace ui {

// The dialogs through which a list becomes a deck: where it is, and what could not be read.
class DeckImport {
 public:
  explicit DeckImport(const invaders::CardSet& cards) : cards_(cards) {}

  void ask_for_a_list();
  void read(const std::filesystem::path& file);
  void review(invaders::DeckReading reading);

  bool is_open() const { return path_ || report_; }
  void draw(Canvas& canvas);

  // Each is given once.
  std::optional<invaders::NamedDeck> take_deck() { return std::exchange(deck_, std::nullopt); }
  std::string take_error() {
    return path_ ? "" : std::exchange(error_, "");
  }  // with no dialog to show it

 private:
  // What the player must look over, since not every line became a card.
  struct Report {
    invaders::DeckReading reading;
    std::size_t scrolled = 0;
  };

  void draw_import(Canvas& canvas);
  void draw_report(Canvas& canvas);

  const invaders::CardSet& cards_;
  std::optional<std::string> path_;  // while that dialog is open
  std::optional<Report> report_;
  std::optional<invaders::NamedDeck> deck_;
  std::string error_;
};

}  // namespace ui

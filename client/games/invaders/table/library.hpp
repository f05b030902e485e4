#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/ui/widgets/canvas.hpp"
#include "common/games/invaders/cards/card_set.hpp"

namespace ui {

struct LibraryUi {
  enum class Tab : std::uint8_t { Rules, Cards, Controls };

  Tab tab = Tab::Rules;
  std::string query;
  std::optional<invaders::Deck> deck;
  std::size_t scrolled = 0;                // rows
  std::optional<invaders::CardId> chosen;  // the last to be pointed at
  std::optional<invaders::CardId> enlarged;
};

// The rules, the cards and the controls, with a search over them. Says whether it was closed.
bool draw_library(Canvas& canvas, Rect rect, const invaders::CardSet& set, LibraryUi& ui);

}  // namespace ui

#pragma once

#include "client/games/invaders/ui/editor_panels.hpp"
#include "client/ui/chrome/social.hpp"

namespace ui {

struct SwapUi {
  EditorUi editor;
  std::optional<int> number;  // that the loser is about to name
};

// I14.3. Until the number is named, `editor` is of no swap, and can only be looked through.
// Skip goes back to the table.
std::optional<Intent> draw_swap_screen(Canvas& canvas, const SessionContext& online,
                                       client::DeckEditor& editor, SwapUi& ui);

}  // namespace ui

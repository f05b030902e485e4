#pragma once

#include "client/desktop/decks/editor_panels.hpp"
#include "client/desktop/screens/social.hpp"

namespace desktop {

struct SwapUi {
  EditorUi editor;
  std::optional<int> number;  // that the loser is about to name
};

// I14.3. Until the number is named, `editor` is of no swap, and can only be looked through.
// Skip goes back to the table.
std::optional<Intent> draw_swap_screen(Canvas& canvas, const Gathering& gathering,
                                       client::DeckEditor& editor, SwapUi& ui);

}  // namespace desktop

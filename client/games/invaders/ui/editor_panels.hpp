#pragma once

// What building a deck and swapping cards share: the pool, a card close up, and the list.

#include <optional>
#include <string>

#include "client/games/invaders/model/deck_editor.hpp"
#include "client/ui/widgets/canvas.hpp"

namespace ui {

namespace layout {
inline constexpr Rect kEditorHead{20, 14, 1560, 62};
inline constexpr Rect kPool{20, 86, 932, 802};
inline constexpr Rect kCloseUp{962, 86, 264, 802};
inline constexpr Rect kDeck{1236, 86, 344, 802};
}  // namespace layout

struct EditorUi {
  client::CardFilter filter;
  std::size_t pool_scrolled = 0;
  std::size_t list_scrolled = 0;
  std::optional<invaders::CardId> chosen;  // the last to be pointed at
  std::string remark;                      // on the last thing that was done
};

struct EditorFrame {
  Canvas& canvas;
  client::DeckEditor& editor;
  EditorUi& ui;
  bool locked = false;  // it can be looked through, and not changed

  // The buttons that take a copy out and put one in. `place` tells a script which pair it is.
  void offer_steps(Rect minus, Rect plus, invaders::CardId card, std::string_view place) const;
  void add(invaders::CardId card) const;
  void remove(invaders::CardId card) const;
};

// pool_panel.cpp, with the close-up.
void draw_pool(const EditorFrame& frame);
// list_panel.cpp: its size, what is wrong with it, its cost curve and its cards.
void draw_deck_list(const EditorFrame& frame, Rect area);

}  // namespace ui

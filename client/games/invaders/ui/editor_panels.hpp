#pragma once

// What building a deck and swapping cards share: the pool, a card close up, and the list.

#include <optional>
#include <string>

#include "client/games/invaders/model/deck_editor.hpp"
#include "client/ui/chrome/layout.hpp"

namespace ui {

// On a compact stage the pool is a list, which can be narrowed to the deck, and has no close-up.
struct EditorPlaces {
  explicit EditorPlaces(const Canvas& canvas)
      : head(layout::head(canvas)),
        pool(layout::under_head(canvas)),
        deck(pool.cut_right(canvas.by_stage(344, 0.34F * pool.w), canvas.by_stage(10, 4))),
        close_up(canvas.is_compact() ? Rect{} : pool.cut_right(264, 10)),
        in_head(head.inset(canvas.by_stage(12, 4), canvas.by_stage(9, 3))),
        in_deck(deck.inset(canvas.by_stage(16, 14), canvas.by_stage(14, 8))) {}

  Rect head;
  Rect pool;
  Rect deck;
  Rect close_up;
  Rect in_head;
  Rect in_deck;
};

struct EditorUi {
  client::CardFilter filter;
  std::size_t pool_scrolled = 0;
  std::size_t list_scrolled = 0;
  std::optional<invaders::CardId> chosen;  // the last to be pointed at
  std::optional<invaders::CardId> enlarged;
  std::string remark;  // on the last thing that was done
};

struct EditorFrame {
  Canvas& canvas;
  client::DeckEditor& editor;
  EditorUi& ui;
  bool locked = false;  // it can be looked through, and not changed
  EditorPlaces places{canvas};

  // The buttons that take a copy out and put one in. `place` tells a script which pair it is.
  void offer_steps(Rect minus, Rect plus, invaders::CardId card, std::string_view place) const;
  std::string footnote() const;  // on what was last done, or on what can be
  void add(invaders::CardId card) const;
  void remove(invaders::CardId card) const;
};

// pool_panel.cpp, with the close-up.
void draw_pool(const EditorFrame& frame);
// list_panel.cpp: its size, what is wrong with it, its cost curve and its cards.
void draw_deck_list(const EditorFrame& frame, Rect area);

}  // namespace ui

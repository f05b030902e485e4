#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "client/games/invaders/model/deck_trial.hpp"
#include "client/games/invaders/ui/editor_panels.hpp"

namespace ui {

// The screen on which one deck is built, tried and saved.
class DeckBuilder {
 public:
  enum class Exit : std::uint8_t { Back, Use };

  struct Place {
    std::filesystem::path folder;
    std::filesystem::path file;  // empty until it is first saved
  };

  // `wake` is called, from another thread, while a trial runs.
  DeckBuilder(client::DeckEditor editor, Place place, std::function<void()> wake);
  DeckBuilder(const DeckBuilder&) = delete;
  DeckBuilder& operator=(const DeckBuilder&) = delete;
  // Keeps a copy of unsaved work, since the window or the table may close at any time.
  ~DeckBuilder();

  const invaders::NamedDeck& deck() const { return editor_.deck(); }
  // For a deck that has come from elsewhere.
  void mark_unsaved() { saved_ = {}; }
  bool has_unsaved_work() const { return deck() != saved_ && deck().cards.size() > 0; }

  std::optional<Exit> draw(Canvas& canvas, bool may_use);

 private:
  std::optional<Exit> draw_head(Canvas& canvas, bool may_use);
  void draw_trial(Canvas& canvas, Rect area);
  bool save();
  void keep_draft();

  client::DeckEditor editor_;
  Place place_;
  std::function<void()> wake_;
  invaders::NamedDeck saved_ = editor_.deck();
  std::optional<invaders::NamedDeck> draft_;  // the unsaved work that is in `draft_file_`
  std::filesystem::path draft_file_;
  EditorUi ui_;
  std::unique_ptr<client::DeckTrial> trial_;
  invaders::DeckList tried_;
  bool confirms_leaving_ = false;
};

}  // namespace ui

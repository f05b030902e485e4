#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/widgets/input.hpp"

namespace ui {

// One line of text while it is being typed. Dear ImGui's own counts bytes, and holds characters in
// 16 bits, which an emoji does not fit.
class LineEditor {
 public:
  static constexpr std::size_t kMaxUndo = 100;

  LineEditor() = default;
  // The cursor starts at the end. The limit is in characters.
  LineEditor(std::string_view text, std::size_t max_length);

  // All but those that need the clipboard.
  void apply(const Edit& edit);
  // In place of the selection, as one line, and as much of it as fits.
  void insert(std::string_view text);
  void move_to(std::size_t place, bool selects);

  const std::u32string& characters() const { return now_.text; }
  std::string text() const;
  std::size_t cursor() const { return now_.cursor; }
  std::size_t selection_begin() const { return std::min(now_.cursor, now_.anchor); }
  std::size_t selection_end() const { return std::max(now_.cursor, now_.anchor); }
  std::string selection() const;
  bool was_cut() const { return was_cut_; }  // what last went in

 private:
  struct State {
    std::u32string text;
    std::size_t cursor = 0;
    std::size_t anchor = 0;  // the selection's other end
  };

  bool has_selection() const { return now_.cursor != now_.anchor; }
  std::size_t place_before(bool by_word) const;
  std::size_t place_after(bool by_word) const;
  void restore(std::vector<State>& from, std::vector<State>& to);

  State now_;
  std::size_t max_length_ = 0;
  std::vector<State> undo_;
  std::vector<State> redo_;
  bool is_in_a_word_ = false;  // that is being typed, and is undone as one
  bool was_cut_ = false;
};

}  // namespace ui

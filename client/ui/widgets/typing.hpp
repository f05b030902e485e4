#pragma once

#include <optional>
#include <string>

#include "client/ui/widgets/line_editor.hpp"

namespace ui {

// The text field that has the keyboard, if one has. Only the player can take it away: keys that are
// meant as text never answer a dialog that covers the field, or a screen that replaces it.
class Typing {
 public:
  // Once its field has gone, a pause this long shows that the player has noticed.
  static constexpr std::chrono::milliseconds kPauseToNotice{1500};

  enum class Sight : std::uint8_t { Gone, Covered, Clear };

  // Takes what is meant for the field out of the input.
  void begin_frame(Input& input);

  void begin(std::string field, LineEditor editor);
  void end() { field_.reset(); }
  bool is_on() const { return field_.has_value(); }
  bool is_in(std::string_view field) const { return field_ == field; }
  void note_drawn(Sight sight) { sight_ = sight; }

  LineEditor& editor() { return editor_; }
  std::size_t& first_shown() { return first_shown_; }
  // Of this frame.
  const std::optional<Edit>& edit() const { return edit_; }
  bool has_enter() const { return has_enter_; }

 private:
  std::optional<std::string> field_;
  LineEditor editor_;
  std::size_t first_shown_ = 0;
  Sight sight_ = Sight::Gone;
  base::Time last_key_;
  std::optional<Edit> edit_;
  bool has_enter_ = false;
};

}  // namespace ui

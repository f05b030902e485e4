#include "client/ui/widgets/typing.hpp"

#include <utility>

namespace ui {

void Typing::begin(std::string field, LineEditor editor) {
  field_ = std::move(field);
  editor_ = std::move(editor);
  first_shown_ = 0;
}

void Typing::begin_frame(Input& input) {
  const Sight sight = std::exchange(sight_, Sight::Gone);
  edit_.reset();
  has_enter_ = false;
  const bool is_key = input.key || input.edit;
  const bool has_noticed =
      input.click != Input::Click::None || (is_key && input.at - last_key_ >= kPauseToNotice);
  if (sight == Sight::Gone && has_noticed) end();
  if (!field_ || !is_key) return;

  last_key_ = input.at;
  edit_ = std::exchange(input.edit, std::nullopt);
  input.letter = 0;
  has_enter_ = input.key == Key::Enter;
  // A form may be sent with Enter.
  if (edit_ || input.key == Key::Space || (has_enter_ && sight != Sight::Clear)) input.key.reset();
}

}  // namespace ui

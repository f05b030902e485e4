#include "client/ui/widgets/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "common/base/unicode.hpp"

namespace ui {
namespace {

// Whatever breaks or controls a line becomes one space between the rest.
std::u32string as_one_line(std::string_view text) {
  std::u32string line;
  bool is_after_a_break = false;
  for (const char32_t c : base::decode(text)) {
    if (base::is_plain(c) && is_after_a_break && !line.empty()) line += U' ';
    if (base::is_plain(c)) line += c;
    is_after_a_break = !base::is_plain(c);
  }
  return line;
}

// Between two of what a reader sees as characters.
bool is_boundary(std::u32string_view text, std::size_t place) {
  return place == 0 || place >= text.size() || !base::is_joined(text[place - 1], text[place]);
}

bool is_stop(std::u32string_view text, std::size_t place, bool by_word) {
  if (place == 0 || place >= text.size()) return true;
  return by_word ? text[place - 1] == ' ' && text[place] != ' ' : is_boundary(text, place);
}

}  // namespace

LineEditor::LineEditor(std::string_view text, std::size_t max_length)
    : now_{.text = base::decode(text)}, max_length_(max_length) {
  move_to(now_.text.size(), false);
}

std::string LineEditor::text() const { return base::encode(now_.text); }

std::string LineEditor::selection() const {
  return base::encode(now_.text.substr(selection_begin(), selection_end() - selection_begin()));
}

void LineEditor::apply(const Edit& edit) {
  using enum Edit::Kind;
  const bool drops_selection = has_selection() && !edit.selects;
  switch (edit.kind) {
    case Type:
      insert(base::encode({&edit.character, 1}));
      is_in_a_word_ = edit.character != ' ';
      break;
    case Backspace:
    case Delete:
      if (!has_selection()) {
        move_to(edit.kind == Delete ? place_after(edit.by_word) : place_before(edit.by_word), true);
      }
      insert("");
      break;
    case Left:
      move_to(drops_selection ? selection_begin() : place_before(edit.by_word), edit.selects);
      break;
    case Right:
      move_to(drops_selection ? selection_end() : place_after(edit.by_word), edit.selects);
      break;
    case Home: move_to(0, edit.selects); break;
    case End: move_to(now_.text.size(), edit.selects); break;
    case SelectAll:
      move_to(0, false);
      move_to(now_.text.size(), true);
      break;
    case Undo: restore(undo_, redo_); break;
    case Redo: restore(redo_, undo_); break;
    case Copy:
    case Cut:
    case Paste: break;
  }
}

void LineEditor::insert(std::string_view text) {
  const std::u32string line = as_one_line(text);
  const std::size_t replaced = selection_end() - selection_begin();
  const std::size_t room = max_length_ - std::min(max_length_, now_.text.size() - replaced);
  std::size_t taken = std::min(line.size(), room);
  while (!is_boundary(line, taken)) --taken;
  was_cut_ = taken < line.size();
  if (taken == 0 && replaced == 0) return;

  if (!is_in_a_word_ || line.size() != 1) undo_.push_back(now_);
  if (undo_.size() > kMaxUndo) undo_.erase(undo_.begin());
  redo_.clear();
  now_.text.replace(selection_begin(), replaced, line, 0, taken);
  move_to(selection_begin() + taken, false);
}

void LineEditor::move_to(std::size_t place, bool selects) {
  while (!is_boundary(now_.text, place)) ++place;
  now_.cursor = std::min(place, now_.text.size());
  if (!selects) now_.anchor = now_.cursor;
  is_in_a_word_ = false;
}

std::size_t LineEditor::place_before(bool by_word) const {
  std::size_t place = std::max<std::size_t>(now_.cursor, 1) - 1;
  while (!is_stop(now_.text, place, by_word)) --place;
  return place;
}

std::size_t LineEditor::place_after(bool by_word) const {
  std::size_t place = now_.cursor + 1;
  while (!is_stop(now_.text, place, by_word)) ++place;
  return place;
}

void LineEditor::restore(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
  is_in_a_word_ = was_cut_ = false;
}

}  // namespace ui

#include "client/ui/frame/key_press.hpp"

namespace ui {

namespace {

using Code = KeyPress::Code;

std::optional<Edit::Kind> shortcut_for(const KeyPress& press) {
  using enum Edit::Kind;
  if (press.code == Code::Insert && press.shift) return Paste;
  if (!press.control || press.alt) return std::nullopt;
  switch (press.letter) {
    case 'A': return SelectAll;
    case 'C': return Copy;
    case 'X': return Cut;
    case 'V': return Paste;
    case 'Y': return Redo;
    case 'Z': return press.shift ? Redo : Undo;
    default: return std::nullopt;
  }
}

std::optional<Edit::Kind> edit_for(const KeyPress& press) {
  using enum Edit::Kind;
  switch (press.code) {
    case Code::Backspace: return Backspace;
    case Code::Delete: return Delete;
    case Code::Left: return Left;
    case Code::Right: return Right;
    case Code::Home: return Home;
    case Code::End: return End;
    default: return shortcut_for(press);
  }
}

}  // namespace

std::optional<Edit> KeyPress::edit() const {
  const std::optional<Edit::Kind> kind = edit_for(*this);
  return kind ? std::optional(Edit{.kind = *kind, .selects = shift, .by_word = control})
              : std::nullopt;
}

std::optional<Key> KeyPress::key() const {
  switch (code) {
    case Code::Escape: return Key::Escape;
    case Code::Enter: return Key::Enter;
    case Code::Space: return Key::Space;
    case Code::Tab: return shift ? Key::BackTab : Key::Tab;
    case Code::Left: return Key::Left;
    case Code::Right: return Key::Right;
    case Code::Up: return Key::Up;
    case Code::Down: return Key::Down;
    case Code::PageUp: return Key::PageUp;
    case Code::PageDown: return Key::PageDown;
    case Code::F11: return Key::F11;
    default: return std::nullopt;
  }
}

}  // namespace ui

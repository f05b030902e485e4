#include <algorithm>

#include <imgui.h>
#include <imgui_internal.h>

#include "client/desktop/widgets/controls.hpp"

namespace desktop {

void text_field(Canvas& canvas, Rect rect, const FieldSpec& spec, std::string& text) {
  const Rect pixels = canvas.to_pixels(rect);
  const float scale = canvas.toolkit().scale();
  canvas.fill(rect, colour::kInk, 10);
  if (!canvas.has_input()) {
    if (!spec.secret)
      canvas.text(rect.inset(14, 0), text, {.font = Font::Body, .author = Author::Anyone});
    return;
  }

  const std::string id = "##" + spec.name;
  const bool active = ImGui::GetActiveID() == ImGui::GetID(id.c_str());
  const Stop stop{rect, spec.name, Stop::Kind::Field};
  if (spec.take_focus && canvas.uses_keyboard()) canvas.give_focus(stop);
  if (spec.take_focus || (canvas.has_focus(rect) && !active)) ImGui::SetKeyboardFocusHere();
  if (active && canvas.uses_keyboard() && !canvas.has_focus(rect)) ImGui::ClearActiveID();

  ImGui::PushFont(canvas.toolkit().font(Font::Body));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {14 * scale, (pixels.h - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_NavHighlight, 0);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour::kText));
  ImGui::PushStyleColor(ImGuiCol_TextDisabled, packed(colour::kMuted.faded(0.7F)));
  ImGui::SetCursorScreenPos({pixels.x, pixels.y});
  ImGui::SetNextItemWidth(pixels.w);
  std::string buffer = text;
  buffer.resize(std::max(spec.max_bytes, text.size()) + 1);
  ImGui::InputTextWithHint(
      id.c_str(), spec.hint.c_str(), buffer.data(), buffer.size(),
      spec.secret ? ImGuiInputTextFlags_Password : ImGuiInputTextFlags_AutoSelectAll);
  text = buffer.substr(0, buffer.find('\0'));
  canvas.outline(rect, ImGui::IsItemActive() ? colour::kLit : colour::kLine, 10);
  ImGui::PopStyleColor(4);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  canvas.clickable(rect, spec.name, spec.secret ? std::string(text.size(), '*') : text, stop.kind);
  if (ImGui::IsItemActive() && !canvas.uses_keyboard()) canvas.give_focus(stop);
}

std::string clipboard_text() {
  const char* text = ImGui::GetClipboardText();
  return text ? text : "";
}

void copy_to_clipboard(const std::string& text) { ImGui::SetClipboardText(text.c_str()); }

}  // namespace desktop

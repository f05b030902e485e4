#include "client/desktop/widgets/controls.hpp"

#include <algorithm>
#include <cmath>

#include <imgui.h>

#include "common/game/random.hpp"

namespace desktop {

void panel(Canvas& canvas, Rect rect) {
  canvas.fill(rect, colour::kPanel, 12);
  canvas.outline(rect, colour::kLine, 12);
}

void backdrop(Canvas& canvas) {
  canvas.gradient(canvas.window(), colour::kSkyTop, colour::kSkyBottom);
  game::FastRandom same_every_frame(7);
  for (int star = 0; star < 90; ++star) {
    const float x = times(same_every_frame.below(1600));
    const float y = times(same_every_frame.below(760));
    canvas.fill({x, y, 1.6F, 1.6F}, colour::kText.faded(0.1F + 0.1F * times(star % 4)));
  }
  constexpr Point kCentre{660, 2400};
  constexpr float kRadius = 1760;
  canvas.disc(kCentre, kRadius, colour::kEarth);
  for (const float width : {22.0F, 14.0F, 8.0F, 3.0F}) {
    canvas.ring(kCentre, kRadius, colour::kMankind.faded(0.11F), width);
  }
}

void badge(Canvas& canvas, Rect rect, std::string_view text, Colour colour, Font font) {
  canvas.fill(rect, colour::kInk.faded(0.9F), rect.h / 2);
  canvas.fill(rect, colour.faded(0.14F), rect.h / 2);
  canvas.outline(rect, colour, rect.h / 2);
  canvas.text(rect, text, {font, colour, Align::Centre});
}

bool button(Canvas& canvas, Rect rect, std::string name, std::string_view label, Look look,
            std::string_view caption) {
  const bool hovered = canvas.hovered(rect);
  const float rounding = std::min(rect.h / 2, 14.0F);
  Style style{Font::Label, colour::kText, Align::Centre};
  if (look == Look::Primary) {
    canvas.fill(rect, colour::kLit, rounding);
    if (hovered) canvas.glow(rect, colour::kLit, rounding);
    style = {Font::Heading, colour::kInk, Align::Centre};
  } else if (look == Look::Selected) {
    canvas.fill(rect, colour::kSoft, rounding);
    style.colour = colour::kInk;
  } else {
    canvas.fill(rect, hovered ? colour::kHover : colour::kRaised, rounding);
    canvas.outline(rect, colour::kLine, rounding);
  }
  Rect words = rect.inset(6, caption.empty() ? 0 : 10);
  if (!caption.empty()) {
    canvas.text(words.cut_bottom(20), caption,
                {Font::Tiny, style.colour.faded(0.75F), Align::Centre});
  }
  canvas.text(words, label, style);
  return canvas.clickable(rect, std::move(name),
                          look == Look::Selected ? std::string(label) + " (selected)" : label);
}

void tick_box(Canvas& canvas, Rect rect, std::string name, std::string_view label, bool& ticked) {
  if (canvas.clickable(rect, std::move(name), ticked ? "ticked" : "")) ticked = !ticked;
  const bool hovered = canvas.hovered(rect);
  const Rect box = rect.cut_left(rect.h, 8).inset(2);
  canvas.fill(box, ticked ? colour::kSoft : colour::kInk, 6);
  canvas.outline(box, hovered ? colour::kLit : colour::kMuted, 6);
  if (ticked) canvas.text(box, icon::kUsed, {Font::Label, colour::kInk, Align::Centre});
  canvas.text(rect, label, {Font::Small});
}

void scroll(std::size_t& first, float notches, std::size_t count, std::size_t shown) {
  const float last = times(count - std::min(count, shown));
  first = static_cast<std::size_t>(std::clamp(times(first) + std::round(notches), 0.0F, last));
}

std::ranges::iota_view<std::size_t, std::size_t> visible_rows(Canvas& canvas, Rect rect,
                                                              float row_height, std::size_t count,
                                                              std::size_t& first) {
  const std::size_t shown = std::min(count, static_cast<std::size_t>(rect.h / row_height));
  scroll(first, -canvas.scrolled(rect), count, shown);
  if (shown < count) {
    const float per_row = rect.h / times(count);
    canvas.fill({rect.right() - 4, rect.y + per_row * times(first), 4, per_row * times(shown)},
                colour::kMuted.faded(0.5F), 2);
  }
  return std::views::iota(first, first + shown);
}

void text_field(Canvas& canvas, Rect rect, const FieldSpec& spec, std::string& text) {
  const Rect pixels = canvas.to_pixels(rect);
  const float scale = canvas.toolkit().scale();
  canvas.fill(rect, colour::kInk, 10);
  if (!canvas.has_input()) {
    if (!spec.secret) canvas.text(rect.inset(14, 0), text, {Font::Body});
    return;
  }

  ImGui::PushFont(canvas.toolkit().font(Font::Body));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {14 * scale, (pixels.h - ImGui::GetFontSize()) / 2});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour::kText));
  ImGui::PushStyleColor(ImGuiCol_TextDisabled, packed(colour::kMuted.faded(0.7F)));
  ImGui::SetCursorScreenPos({pixels.x, pixels.y});
  ImGui::SetNextItemWidth(pixels.w);
  if (spec.take_focus) ImGui::SetKeyboardFocusHere();
  std::string buffer = text;
  buffer.resize(std::max(spec.max_bytes, text.size()) + 1);
  ImGui::InputTextWithHint(
      ("##" + spec.name).c_str(), spec.hint.c_str(), buffer.data(), buffer.size(),
      spec.secret ? ImGuiInputTextFlags_Password : ImGuiInputTextFlags_AutoSelectAll);
  text = buffer.substr(0, buffer.find('\0'));
  canvas.outline(rect, ImGui::IsItemActive() ? colour::kLit : colour::kLine, 10);
  ImGui::PopStyleColor(3);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  canvas.landmark(rect, spec.name, spec.secret ? std::string(text.size(), '*') : text);
}

std::string clipboard_text() {
  const char* text = ImGui::GetClipboardText();
  return text ? text : "";
}

void copy_to_clipboard(const std::string& text) { ImGui::SetClipboardText(text.c_str()); }

Rect dialog_box(Canvas& canvas, Point size, Colour accent) {
  const Rect box = Rect::around(kStage.centre(), size.x, std::min(size.y, 800.0F));
  canvas.set_input(true);
  canvas.fill(canvas.window(), colour::kInk.faded(0.62F));
  canvas.fill(box, colour::kInk, 12);
  panel(canvas, box);
  canvas.outline(box, accent.faded(0.6F), 12, 2);
  return box;
}

std::optional<Reply> dialog(Canvas& canvas, const Question& question) {
  constexpr float kWidth = 620;
  constexpr float kMargin = 36;
  const auto height_of = [&](const std::string& text, Font font, float line) {
    return line * times(canvas.wrap(text, font, kWidth - 2 * kMargin).size());
  };
  const float note_height = height_of(question.note, Font::Small, 20);
  const float height = 218 + height_of(question.body, Font::Body, 24) + note_height;
  Rect area = dialog_box(canvas, {kWidth, height}, question.accent).inset(kMargin);
  canvas.text(area.cut_top(44, 16), question.title, {Font::Number, question.accent, Align::Centre});
  Rect row = area.cut_bottom(54, 18);
  if (!question.note.empty()) {
    const Rect note = area.cut_bottom(note_height);
    canvas.paragraph(note, question.note, {Font::Small, question.note_colour, Align::Centre});
    canvas.landmark(note, "note", question.note);
  }
  canvas.paragraph(area, question.body, {Font::Body, colour::kSoft, Align::Centre});
  canvas.landmark(area, "dialog", question.title + " " + question.body);

  const float width = question.other.empty() ? (row.w - 16) / 2 : (row.w - 32) / 3;
  if (!question.decline.empty() &&
      button(canvas, row.cut_left(width, 16), "decline", question.decline)) {
    return Reply::Decline;
  }
  if (!question.other.empty() && button(canvas, row.cut_left(width, 16), "other", question.other)) {
    return Reply::Other;
  }
  if (button(canvas, row, "accept", question.accept, Look::Primary)) return Reply::Accept;
  return canvas.key(Key::Escape) ? std::optional(Reply::Decline) : std::nullopt;
}

}  // namespace desktop

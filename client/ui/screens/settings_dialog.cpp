#include "client/core/clip_queue.hpp"
#include "client/ui/chrome/pace_and_volume.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

using client::Language;
using client::Percent;

void pick_language(Canvas& canvas, Rect& area, client::Settings& settings) {
  std::vector<Choice<std::optional<Language>>> choices{
      {std::nullopt, "language:system", tr("System")}};
  for (const Language each : client::kLanguages) {
    choices.push_back({each, fmt::format("language:{}", client::kLanguageCodes[each]),
                       std::string(client::kLanguageNames[each])});
  }
  pick_one(canvas, labelled(canvas, area, tr("Language")), settings.language, choices);
  area.cut_top(canvas.paragraph(
                   area.moved(0, -4),
                   tr("The translations were made by a language model, and no native speaker has "
                      "checked them. Card names stay English, as in the box."),
                   {Font::Tiny, colour::kMuted}),
               8);
}

void pick_text_size(Canvas& canvas, Rect& area, client::Settings& settings) {
  using enum client::TextSize;
  pick_one<client::TextSize>(canvas, labelled(canvas, area, tr("Text size")), settings.text_size,
                             {{Normal, "text:normal", tr_in("text size", "Normal")},
                              {Large, "text:large", tr_in("text size", "Large")},
                              {Largest, "text:largest", tr_in("text size", "Largest")}});
}

void pick_scale(Canvas& canvas, Rect& area, client::Settings& settings) {
  // Translators: the size that fills the window. At most 8 characters.
  std::vector<Choice<std::optional<Percent>>> choices{{std::nullopt, "scale:fit", tr("Fit")}};
  for (const int percent : {80, 100, 120, 160, 200, 240}) {
    choices.push_back({static_cast<Percent>(percent), fmt::format("scale:{}", percent),
                       fmt::format("{}%", percent)});
  }
  pick_one(canvas, labelled(canvas, area, tr("Scale, as far as the screen allows")), settings.scale,
           choices);
  tick_row(canvas, area, "full_screen", tr("Full screen (F11)"), settings.full_screen);
}

}  // namespace

std::optional<Intent> draw_settings_dialog(Canvas& canvas, const client::Settings& settings,
                                           const std::string& error) {
  client::Settings changed = settings;
  bool is_closed = false;
  const auto body = [&](Rect& area) {
    draw_heading(canvas, area, tr("Settings"));
    pick_language(canvas, area, changed);
    if (!canvas.toolkit().stage().is_window_small) pick_text_size(canvas, area, changed);
    pick_pace_and_volume(canvas, area, changed);
    // A browser has its own zoom and full screen.
    if (canvas.browser() == nullptr) pick_scale(canvas, area, changed);
  };
  const auto foot = [&](Rect& area) {
    draw_error(canvas, area, error);
    is_closed = button(canvas, area.cut_top(50).cut_left(150), "back", tr("Back")) ||
                canvas.key(Key::Escape);
  };
  fitted_dialog(canvas, canvas.by_stage(600, 720), colour::kLine, {"settings", body, foot});
  if (is_closed) return CloseSettings{};
  return changed == settings ? std::nullopt : std::optional<Intent>(ChangeSettings{changed});
}

}  // namespace ui

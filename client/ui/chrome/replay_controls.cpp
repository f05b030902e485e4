#include "client/ui/chrome/chrome.hpp"

namespace ui {

void draw_vantages(Chrome& chrome, Rect area, const std::vector<Choice<game::Viewer>>& vantages) {
  if (chrome.context.playhead.secrets == client::Secrets::Hidden) return;
  if (chrome.canvas.is_compact()) {
    game::Viewer picked = chrome.table.seat();
    pick_next(chrome.canvas, area, picked, vantages);
    if (picked != chrome.table.seat()) chrome.set_intent(TakeVantage{picked});
    return;
  }
  for (const auto& [vantage, name, label] : vantages) {
    const Look look = vantage == chrome.table.seat() ? Look::Selected : Look::Plain;
    if (button(chrome.canvas, area.cut_top(37, 6), name, label, look)) {
      chrome.set_intent(TakeVantage{vantage});
    }
  }
}

void draw_replay_controls(Chrome& chrome, Rect box, const std::string& caption) {
  Canvas& canvas = chrome.canvas;
  const Playhead& playhead = chrome.context.playhead;
  canvas.fill(box, colour::kPanel, box.h / 2);
  canvas.outline(box, colour::kLine, box.h / 2);
  Rect bar = canvas.is_compact() ? box.inset(8, 0) : box.inset(18, 4);
  const auto control = [&](Playback play_back, std::string name, std::string_view symbol) {
    if (button(canvas, bar.cut_left(46, 6).inset(0, 5), std::move(name), symbol, Look::Stepping))
      chrome.set_intent(play_back);
  };
  control(Playback::TurnBack, "turn_back", icon::kTurnBack);
  control(Playback::StepBack, "step_back", icon::kStepBack);
  control(Playback::RunOrPause, "run", playhead.is_running ? icon::kPause : icon::kPlay);
  control(Playback::StepOn, "step_on", icon::kStepOn);
  control(Playback::TurnOn, "turn_on", icon::kTurnOn);
  if (canvas.key(Key::Space)) chrome.set_intent(Playback::RunOrPause);
  if (button(canvas, bar.cut_right(canvas.by_stage(140, 100), 10).inset(0, 5), "leave",
             canvas.by_stage(tr("Close (Esc)"), tr("Close"))) ||
      canvas.key(Key::Escape))
    chrome.set_intent(Leave{});

  canvas.text(bar.cut_right(90), fmt::format("{} / {}", playhead.step, playhead.last_step),
              {Font::Label, colour::kMuted, Align::Right});
  canvas.landmark(bar, "prompt", caption);
  canvas.text(bar.cut_top(22, 6).inset(10, 0), caption,
              {Font::Small, colour::kText, Align::Centre, Author::Anyone});
  int step = playhead.step;
  slider(canvas, bar, "seek", step, playhead.last_step, 1);
  if (step != playhead.step) chrome.set_intent(Seek{static_cast<std::size_t>(step)});
}

}  // namespace ui

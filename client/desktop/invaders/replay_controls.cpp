#include "client/desktop/invaders/parts.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/prompt_text.hpp"

namespace desktop {
namespace {

using namespace invaders;

std::string caption(const TableFrame& frame) {
  const client::TableModel& table = frame.table;
  if (frame.beat != nullptr) return frame.beat->caption;
  if (table.outcome) return winner_text(table.winner()) + ". " + reason_text(table.outcome->reason);
  const Turn& turn = frame.board().turn;
  return turn.round == 0 ? tr("The game is being set up.")
                         : tr("Round {} · {}", turn.round, kSideLabels[turn.side]);
}

void draw_vantages(TableFrame& frame) {
  const std::array<Choice<std::optional<Side>>, 3> choices{
      {{Side::Invader, "view:invader", tr("Invader's view")},
       {Side::Mankind, "view:mankind", tr("Mankind's view")},
       {std::nullopt, "view:both", tr("Both hands")}}};
  Rect area = layout::kButtons;
  for (const auto& [vantage, name, label] : choices) {
    const Look look = vantage == frame.table.view.viewer ? Look::Selected : Look::Plain;
    if (button(frame.canvas, area.cut_top(37, 6), name, label, look))
      frame.wish(TakeVantage{vantage});
  }
}

}  // namespace

void draw_replay_controls(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Playhead& playhead = frame.screen.playhead;
  canvas.fill(layout::kPrompt, colour::kPanel, layout::kPrompt.h / 2);
  canvas.outline(layout::kPrompt, colour::kLine, layout::kPrompt.h / 2);
  Rect bar = layout::kPrompt.inset(18, 4);
  const auto control = [&](Wind wind, std::string name, std::string_view symbol) {
    if (button(canvas, bar.cut_left(46, 6).inset(0, 5), std::move(name), symbol, Look::Stepping))
      frame.wish(wind);
  };
  control(Wind::TurnBack, "turn_back", icon::kTurnBack);
  control(Wind::StepBack, "step_back", icon::kStepBack);
  control(Wind::RunOrPause, "run", playhead.is_running ? icon::kPause : icon::kPlay);
  control(Wind::StepOn, "step_on", icon::kStepOn);
  control(Wind::TurnOn, "turn_on", icon::kTurnOn);
  if (canvas.key(Key::Space)) frame.wish(Wind::RunOrPause);
  if (button(canvas, bar.cut_right(140, 10).inset(0, 5), "leave", tr("Close (Esc)")) ||
      canvas.key(Key::Escape))
    frame.wish(Leave{});

  canvas.text(bar.cut_right(90), fmt::format("{} / {}", playhead.step, playhead.last_step),
              {Font::Label, colour::kMuted, Align::Right});
  const std::string words = frame.remark.empty() ? caption(frame) : frame.remark;
  canvas.landmark(bar, "prompt", words);
  canvas.text(bar.cut_top(22, 6).inset(10, 0), words,
              {Font::Small, colour::kText, Align::Centre, Author::Anyone});
  int step = playhead.step;
  slider(canvas, bar, "seek", step, playhead.last_step, 1);
  if (step != playhead.step) frame.wish(Seek{static_cast<std::size_t>(step)});
  draw_vantages(frame);
}

}  // namespace desktop

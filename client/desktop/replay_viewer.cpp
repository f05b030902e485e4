#include "client/desktop/replay_viewer.hpp"

#include "client/core/wording.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {
namespace {

// However fast the animation, a running replay can be followed.
constexpr std::chrono::milliseconds kShortestStep{700};

}  // namespace

ReplayViewer::ReplayViewer(client::Replay replay) : replay_(std::move(replay)) {
  show_->ui().result_dismissed = true;
  go_to(0);
}

void ReplayViewer::catch_up(base::Time now, std::chrono::milliseconds pace) {
  show_->set_pace(pace);
  if (now < next_due(now)) return;
  next_step_at_ = now + kShortestStep;
  go_to(step_ + 1);
}

base::Time ReplayViewer::next_due(base::Time /*now*/) const {
  return is_running_ && !is_moving() ? next_step_at_ : base::kNever;
}

std::optional<Intent> ReplayViewer::draw(Canvas& canvas, const client::Settings& settings,
                                         base::Time now) {
  Occasion occasion{
      .setting = Setting::Replay,
      .settings = settings,
      .now = now,
      .verdict = replay_.verdict(),
      .playhead = {static_cast<int>(step_), static_cast<int>(replay_.last_step()), is_running_}};
  for (const client::Replay::Player& player : replay_.players()) {
    occasion.players.push_back({.name = client::name_of(player), .side = player.side});
  }
  return show_->draw(canvas, *table_, occasion);
}

void ReplayViewer::carry_out(const Intent& intent, base::Time /*now*/) {
  if (const auto* seek = std::get_if<Seek>(&intent)) {
    is_running_ = false;
    go_to(seek->step);
  } else if (const auto* take = std::get_if<TakeVantage>(&intent)) {
    vantage_ = take->vantage;
    go_to(step_);
  } else if (const auto* way = std::get_if<Wind>(&intent)) {
    wind(*way);
  }
}

void ReplayViewer::wind(Wind wind) {
  is_running_ = wind == Wind::RunOrPause && !is_running_;
  switch (wind) {
    case Wind::TurnBack: go_to(replay_.turn_before(step_)); break;
    case Wind::StepBack: go_to(step_ - std::min<std::size_t>(step_, 1)); break;
    case Wind::RunOrPause:
      if (step_ == replay_.last_step()) go_to(0);
      break;
    case Wind::StepOn: go_to(step_ + 1); break;
    case Wind::TurnOn: go_to(replay_.turn_after(step_)); break;
  }
}

void ReplayViewer::go_to(std::size_t step) {
  step = std::min(step, replay_.last_step());
  const int updates = table_->updates;
  table_ = replay_.table_at(step, vantage_);
  table_->updates = updates + 1;
  table_->has_jumped = step != std::exchange(step_, step) + 1;
  is_running_ = is_running_ && step < replay_.last_step();
  show_->ui().log_end.reset();
  show_->finish();
  show_->follow(*table_);
}

}  // namespace desktop

#include "client/ui/app/scene_player.hpp"

namespace ui {

void ScenePlayer::start_over_it(std::unique_ptr<Scene> scene) {
  beneath_ = std::exchange(scene_, std::move(scene));
}

bool ScenePlayer::close_topmost() {
  if (!beneath_) return false;
  scene_ = std::move(beneath_);
  was_over_ = true;  // its ending has been heard
  if (GameScreen* screen = scene_->screen()) screen->ui().result_dismissed = false;
  return true;
}

void ScenePlayer::stop(Scene::Parting how) {
  close_topmost();
  if (scene_) scene_->part(how);
  scene_.reset();
}

void ScenePlayer::catch_up(const client::Settings& settings, base::Time now) {
  const bool has_music = settings.music && scene_ && scene_->table() != nullptr && !was_over_;
  speaker_.set_music(has_music ? settings.volume : client::Percent{}, now);
  speaker_.rest(now);
  if (!scene_) return;
  if (beneath_) beneath_->catch_up(now, settings.pace);
  if (beneath_ && !beneath_->is_a_finished_match()) close_topmost();  // its next game has begun
  scene_->catch_up(now, settings.pace);
  animate(settings.volume, now);
  const bool awaited = scene_->awaits_player();
  if (!std::exchange(was_awaited_, awaited) && awaited) calls_ = true;
}

void ScenePlayer::animate(client::Percent volume, base::Time now) {
  GameScreen* screen = scene_->screen();
  if (screen == nullptr) return;
  const client::MatchModel& table = *scene_->table();
  std::optional<Sound> sound = screen->advance(table, now);
  const bool over = table.outcome && !screen->is_moving();
  if (!std::exchange(was_over_, over) && over && table.seat()) {
    sound = table.has_won() ? Sound::Victory : Sound::Defeat;
  }
  if (sound) speaker_.play(*sound, volume, now);
}

void ScenePlayer::carry_out(const Intent& intent, base::Time now) {
  if (GameScreen* screen = scene_->screen()) {
    const bool answers = std::holds_alternative<Answer>(intent);
    if (answers || std::holds_alternative<Skip>(intent)) screen->finish();
    if (answers) screen->ui().log_end.reset();
  }
  scene_->carry_out(intent, now);
}

base::Time ScenePlayer::next_due(base::Time now) const {
  constexpr std::chrono::milliseconds kFrame{16};
  if (!scene_) return base::kNever;
  if (scene_->is_moving()) return now + kFrame;
  const GameScreen* screen = scene_->screen();
  return std::min({scene_->next_due(now), beneath_ ? beneath_->next_due(now) : base::kNever,
                   screen == nullptr ? base::kNever : screen->next_frame(now)});
}

}  // namespace ui

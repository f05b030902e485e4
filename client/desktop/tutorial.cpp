#include "client/desktop/tutorial.hpp"

namespace desktop {

void Tutorial::catch_up(base::Time /*now*/) {
  animation.follow(lesson_.table());
  while (lesson_.advance()) animation.follow(lesson_.table());
}

std::optional<Intent> Tutorial::draw(Canvas& canvas, const client::Settings& settings,
                                     base::Time now) {
  const client::TableModel& table = lesson_.table();
  const bool guided = lesson_.is_guided();
  TableScreen screen{.setting = Setting::Lesson,
                     .table = table,
                     .animation = animation,
                     .settings = settings,
                     .now = now,
                     .asking = table.briefing.has_value(),
                     .has_hints = !guided,
                     .hint = hint_,
                     .lesson = &lesson_};
  screen.players[*table.view.viewer].name = settings.name;
  screen.players[enemy_of(*table.view.viewer)].name = tr("Computer");
  if (guided && screen.asking && animation.beat() == nullptr)
    screen.hint = client::hint_at(table, lesson_.advice());
  return draw_table(canvas, screen, ui_);
}

void Tutorial::carry_out(const Intent& intent, base::Time /*now*/) {
  const client::TableModel& table = lesson_.table();
  bool wants_a_hint = std::holds_alternative<AskForHint>(intent);
  if (const auto* choice = std::get_if<Choose>(&intent)) {
    const bool as_hinted = hint_ && hint_->option == choice->option;
    ui_.coach_dismissed = !lesson_.is_guided();
    ui_.log_end.reset();
    hint_.reset();
    lesson_.choose(choice->option);
    wants_a_hint = as_hinted && table.view.draft;
  }
  if (std::holds_alternative<ReadOn>(intent)) lesson_.read_on();
  if (wants_a_hint && !hint_) hint_ = client::hint_at(table, lesson_.advice());
}

std::optional<std::string> Tutorial::risk_of_leaving() const {
  if (lesson_.table().outcome || lesson_.is_guided()) return std::nullopt;
  return tr("A guided game is not saved, so it would begin again.");
}

}  // namespace desktop

#include "client/desktop/tutorial.hpp"

namespace desktop {

void Tutorial::catch_up(base::Time /*now*/, std::chrono::milliseconds pace) {
  show_->set_pace(pace);
  show_->follow(lesson_.table());
  while (lesson_.advance()) show_->follow(lesson_.table());
}

std::optional<Intent> Tutorial::draw(Canvas& canvas, const client::Settings& settings,
                                     base::Time now) {
  const client::InvadersTable& table = lesson_.table();
  const bool guided = lesson_.is_guided();
  Occasion occasion{.setting = Setting::Lesson,
                    .settings = settings,
                    .now = now,
                    .asking = table.briefing.has_value(),
                    .has_hints = !guided};
  for (const invaders::Side side : invaders::kSides) {
    occasion.players.push_back({.name = side == table.view.viewer ? settings.name : tr("Computer"),
                                .side = std::string(invaders::kSideCodes[side])});
  }
  TableScreen screen = show_->screen_for(table, occasion);
  screen.hint = hint_;
  screen.lesson = &lesson_;
  if (guided && screen.asking && !is_moving())
    screen.hint = client::hint_at(table, lesson_.advice());
  return draw_table(canvas, screen, show_->ui());
}

void Tutorial::carry_out(const Intent& intent, base::Time /*now*/) {
  const client::InvadersTable& table = lesson_.table();
  bool wants_a_hint = std::holds_alternative<AskForHint>(intent);
  if (const auto* choice = std::get_if<Choose>(&intent)) {
    const bool as_hinted = hint_ && hint_->option == choice->option;
    show_->ui().coach_dismissed = !lesson_.is_guided();
    show_->ui().log_end.reset();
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

#include "client/games/invaders/ui/tutorial.hpp"

namespace ui {

void Tutorial::catch_up(base::Time /*now*/, std::chrono::milliseconds pace) {
  screen_->set_pace(pace);
  screen_->follow(lesson_.table());
  while (lesson_.advance()) screen_->follow(lesson_.table());
}

std::optional<Intent> Tutorial::draw(Canvas& canvas, const client::Settings& settings,
                                     base::Time now) {
  const client::InvadersModel& table = lesson_.table();
  const bool guided = lesson_.is_guided();
  TableContext context{.setting = Setting::Lesson,
                       .settings = settings,
                       .now = now,
                       .asking = table.briefing.has_value(),
                       .has_hints = !guided};
  for (const invaders::Side side : invaders::kSides) {
    context.players.push_back({.name = side == table.view.viewer ? settings.name : tr("Computer"),
                               .side = std::string(invaders::kSideCodes[side])});
  }
  context.hint = guided && context.asking && !is_moving() ? advice() : hint_;
  return screen_->draw(canvas, table, context);
}

void Tutorial::carry_out(const Intent& intent, base::Time /*now*/) {
  const client::InvadersModel& table = lesson_.table();
  bool wants_a_hint = std::holds_alternative<AskForHint>(intent);
  if (const auto* choice = std::get_if<Answer>(&intent)) {
    const bool as_hinted = hint_ && hint_->option == choice->option;
    screen_->ui().coach_dismissed = !lesson_.is_guided();
    hint_.reset();
    lesson_.choose(table.option_at(choice->option));
    wants_a_hint = as_hinted && table.view.draft;
  }
  if (std::holds_alternative<ReadOn>(intent)) lesson_.read_on();
  if (wants_a_hint && !hint_) hint_ = advice();
}

std::optional<std::string> Tutorial::risk_of_leaving() const {
  if (lesson_.table().outcome || lesson_.is_guided()) return std::nullopt;
  return tr("A guided game is not saved, so it would begin again.");
}

client::Hint Tutorial::advice() const {
  const std::optional<invaders::Option> option = lesson_.advice();
  return client::hint_at(lesson_.table(),
                         option ? lesson_.table().index_of(*option) : std::nullopt);
}

}  // namespace ui

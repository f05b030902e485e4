#include "client/core/visit.hpp"

namespace client {
namespace {

using namespace invaders;

// Whether an update is worth a pause. A player needs none to follow their own moves.
bool deserves_a_look(const TableModel& table) {
  using enum SeenEvent::Kind;
  return std::ranges::any_of(table.latest_events, [&](const SeenEvent& event) {
    const bool move = event.kind == Played || event.kind == Used || event.kind == Activated ||
                      event.kind == PlotActionTaken || event.kind == Entered ||
                      event.kind == Destroyed || event.kind == TurnBegan;
    return move && event.side != table.view.viewer;
  });
}

}  // namespace

Visit::Visit(Session session, std::chrono::milliseconds pace)
    : session_(std::move(session)), pace_(pace) {}

bool Visit::advance(base::Time now) {
  if (lingers_ && now < shown_until_) return false;
  lingers_ = false;
  session_.poll(now);
  if (!session_.can_act()) decision_.reset();  // it is asked afresh when the server is back
  if (!follow_seating() || !session_.has_update() || now < shown_until_) return false;

  // The table on show is ahead of any update that asks what has been answered.
  const Update update = session_.take_update();
  if (std::ranges::count(answered_, update.decision) == 0 || !update.log.empty()) show(update, now);
  return true;
}

// Says whether there is a table.
bool Visit::follow_seating() {
  const std::optional<Seating>& seating = session_.seating();
  if (!seating || (table_ && seating->games_before == games_before_)) return table_.has_value();
  base::Result<TableModel> opened = open_table(*seating);
  if (!opened) {
    session_.abandon(base::tr("The table cannot be shown: {}.", opened.error()));
    return false;
  }
  table_ = std::move(*opened);
  games_before_ = seating->games_before;
  decision_.reset();
  shown_until_ = {};
  return true;
}

void Visit::catch_up(base::Time now) {
  for (bool changed = true; changed;) changed = advance(now);
}

void Visit::show(const Update& update, base::Time now) {
  if (const base::Result<void> taken = take_in(*table_, update); !taken) {
    session_.abandon(base::tr("The server sent something impossible: {}.", taken.error()));
    return;
  }
  decision_ = update.decision;
  if (decision_ || update.whole_log) answered_.clear();
  shown_until_ = !decision_ && deserves_a_look(*table_) ? now + pace_ : now;
  if (table_->outcome && session_.holds_next_game()) {
    lingers_ = true;
    shown_until_ = now + pace_;
  }
}

base::Time Visit::next_due() const {
  if (lingers_) return shown_until_;
  return std::min(session_.has_update() ? shown_until_ : base::kNever, session_.next_due());
}

std::optional<Failure> Visit::failure() const {
  if (session_.has_update() || (table_ && table_->outcome && !is_between_games()))
    return std::nullopt;
  return session_.failure();
}

void Visit::choose(Option option) {
  const Offer* offer = is_asking() ? table_->offer(option) : nullptr;
  if (!offer) return;
  const wire::DecisionId id = *std::exchange(decision_, std::nullopt);
  session_.answer(id, static_cast<game::OptionIndex>(offer - table_->briefing->offers.data()));
  answered_.push_back(id);
  if (answered_.size() < kMaxAnswersAhead && foresee(*table_, option)) {
    decision_ = base::successor(id);
  }
}

}  // namespace client

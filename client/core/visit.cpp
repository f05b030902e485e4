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

bool Visit::advance(Clock::time_point now) {
  session_.poll(now);
  if (!table_ && session_.seating()) {
    base::Result<TableModel> opened = open_table(*session_.seating());
    if (!opened) {
      session_.abandon(fmt::format("The table cannot be shown: {}.", opened.error()));
      return false;
    }
    table_ = std::move(*opened);
  }
  if (pass_at_ && now >= *pass_at_) {
    send(Option::Kind::Pass);
    return true;
  }
  if (!session_.has_update() || now < shown_until_) return false;
  show(session_.take_update(), now);
  return true;
}

void Visit::catch_up(Clock::time_point now) {
  for (bool changed = true; changed;) changed = advance(now);
}

void Visit::show(const Update& update, Clock::time_point now) {
  if (const base::Result<void> taken = take_in(*table_, update); !taken) {
    session_.abandon(fmt::format("The server sent something impossible: {}.", taken.error()));
    return;
  }
  decision_ = update.decision;
  pass_at_.reset();
  const bool asked = decision_.has_value();
  shown_until_ = !asked && deserves_a_look(*table_) ? now + pace_ : now;

  // Windows open whether or not the hand holds a response. With none, the pass is made for the
  // player, after a pause of uncertain length, so that its speed tells the other side less.
  if (asked && table_->briefing->offers.size() == 1 && table_->offer(Option::Kind::Pass)) {
    const auto percent = static_cast<int>(80 + pauses_.below(100));
    pass_at_ = now + pace_ * percent / 100;
  }
}

std::optional<Clock::time_point> Visit::next_due() const {
  if (session_.has_update()) return shown_until_;
  return pass_at_;
}

std::optional<std::string> Visit::failure() const {
  if (session_.has_update() || (table_ && table_->outcome)) return std::nullopt;
  return session_.failure();
}

void Visit::choose(Option option) {
  if (is_asking() && table_->offer(option)) send(option);
}

void Visit::send(Option option) {
  const auto index = table_->offer(option) - table_->briefing->offers.data();
  session_.answer(*std::exchange(decision_, std::nullopt), static_cast<game::OptionIndex>(index));
  pass_at_.reset();
}

}  // namespace client

// What each viewer is told of a match.

#include <algorithm>

#include "server/match/match.hpp"

namespace server {

bool Match::News::reaches(game::Viewer viewer) const {
  return for_everyone || (viewer && std::ranges::count(for_seats, *viewer) > 0);
}

bool Match::News::has_a_move() const {
  return std::ranges::any_of(log.entries(), &pb::Entry::announced);
}

pb::Log Match::whole_log() const {
  pb::Log log;
  log.ParseFromString(log_);
  return log;
}

pb::Update Match::update(game::Viewer viewer, const pb::Log& since, base::Time now) const {
  pb::Update out;
  if (play_) out.set_view(play_->view(viewer));
  for (const pb::Entry& entry : since.entries()) {
    if (entry.kind() == pb::Entry::OPENING) out.set_whole_log(true);
    match::tell(entry, viewer, *out.mutable_log());
  }
  const auto take_backs =
      std::ranges::count(since.entries(), pb::Entry::TAKE_BACK, &pb::Entry::kind);
  if (take_backs > 0) {
    const std::vector<std::uint32_t> undone = match::events_undone(whole_log());
    out.mutable_undone_events()->Add(undone.end() - take_backs, undone.end());
  }
  if (outcome_) match::write(*outcome_, *out.mutable_outcome());
  for (const game::Seat seat : game::seats(clocks_.in_use() ? seats_.size() : 0)) {
    pb::Update::Clock& clock = *out.add_clocks();
    clock.set_left_ms(base::to_ms(clocks_.left(seat, now)));
    clock.set_running(clocks_.is_running(seat));
  }
  if (!viewer) return out;

  const SeatState& own = at(*viewer);
  out.set_answers(own.answers);
  out.set_answers_dropped(own.answers_dropped);
  out.set_order(static_cast<pb::Order>(order_of(*viewer)));
  if (waits_for(*viewer) && !own.passes_at && !is_covered(*viewer)) {
    out.mutable_decision()->set_id(std::to_underlying(own.decision));
    out.mutable_decision()->set_briefing(play_->briefing(*viewer));
  }
  if (take_back_ && !is_covered(*viewer)) describe_take_back(*viewer, *out.mutable_take_back());
  return out;
}

pb::Update Match::catch_up(game::Viewer viewer, base::Time now) const {
  return update(viewer, whole_log(), now);
}

void Match::describe_take_back(game::Seat viewer, pb::Update::TakeBack& out) const {
  out.set_id(std::to_underlying(take_back_id_));
  out.set_seat(std::to_underlying(take_back_->seat));
  const pb::Log log = whole_log();
  const std::vector<const pb::Entry*> answers = match::standing_answers(log);
  const std::size_t undone = match::answers_to_undo(answers, take_back_->seat).value();
  for (const pb::Entry* entry : std::span(answers).last(undone)) {
    match::tell(*entry, viewer, *out.mutable_undone());
  }
}

void Match::add_hands(pb::Update& update) const {
  if (!play_) return;
  for (const game::Seat seat : all_seats()) update.add_seat_views(play_->open_hand(seat));
}

pb::Record Match::record() const {
  pb::Record record = head_;
  record.set_content(std::string(ruleset_->content()));
  record.set_log(log_);
  if (outcome_) match::write(*outcome_, *record.mutable_outcome());
  return record;
}

}  // namespace server

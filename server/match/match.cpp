#include "server/match/match.hpp"

#include "proto/session.pb.h"

namespace server {

Match::Match(std::unique_ptr<Play> play, std::size_t seats) : play_(std::move(play)) {
  for (std::size_t seat = 0; seat < seats; ++seat) {
    feeds_.push_back({.viewer = static_cast<game::Seat>(seat)});
  }
  feeds_.push_back({.viewer = game::kSpectator});
}

Match::Verdict Match::answer(game::Seat seat, wire::DecisionId decision, game::OptionIndex option) {
  Feed& feed = feeds_[std::to_underlying(seat)];
  if (outcome_) return Verdict::MatchOver;
  if (!feed.briefing) return Verdict::NotYourDecision;
  if (decision != feed.decision) return Verdict::Stale;
  if (std::to_underlying(option) >= play_->option_count(seat)) return Verdict::NoSuchOption;
  feed.briefing.reset();
  play_->apply(seat, option);
  return Verdict::Accepted;
}

// A decision keeps its id for as long as it stays the same, so seats that choose at once do not
// make each other's answers stale.
bool Match::refresh(Feed& feed) const {
  std::optional<std::string> briefing;
  if (feed.viewer && play_->option_count(*feed.viewer) > 0) {
    briefing = play_->briefing(*feed.viewer);
  }
  std::string view = play_->view(feed.viewer);

  const bool changed = briefing != feed.briefing || view != feed.view;
  if (briefing && briefing != feed.briefing) feed.decision = base::successor(feed.decision);
  feed.briefing = std::move(briefing);
  feed.view = std::move(view);
  return changed;
}

std::vector<Match::News> Match::publish() {
  outcome_ = play_->outcome();
  const std::size_t first_event = std::exchange(events_published_, play_->event_count());
  std::vector<News> all;
  for (Feed& feed : feeds_) {
    if (!refresh(feed) && first_event == events_published_ && !outcome_) continue;
    ++feed.sequence;
    all.push_back(news(feed, first_event));
  }
  return all;
}

std::vector<Match::News> Match::abandon(game::Outcome outcome) {
  outcome_ = std::move(outcome);
  std::vector<News> all;
  for (Feed& feed : feeds_) {
    feed.briefing.reset();
    ++feed.sequence;
    all.push_back(news(feed, events_published_));
  }
  return all;
}

wire::Frame Match::catch_up(game::Viewer viewer) const {
  return news(viewer ? feeds_[std::to_underlying(*viewer)] : feeds_.back(), 0).frame;
}

Match::News Match::news(const Feed& feed, std::size_t first_event) const {
  pb::ServerMessage message;
  pb::Update& update = *message.mutable_update();
  update.set_sequence(feed.sequence);
  update.set_view(feed.view);
  for (std::size_t index = first_event; index < events_published_; ++index) {
    update.add_events(play_->event(index, feed.viewer));
  }
  if (feed.briefing) {
    update.mutable_decision()->set_id(std::to_underlying(feed.decision));
    update.mutable_decision()->set_briefing(*feed.briefing);
  }
  if (outcome_) {
    pb::Outcome& outcome = *update.mutable_outcome();
    if (outcome_->winner) outcome.set_winner(*outcome_->winner);
    outcome.set_reason(outcome_->reason);
    outcome.set_rounds(static_cast<std::uint32_t>(outcome_->rounds));
  }
  return {.viewer = feed.viewer,
          .frame = wire::make_frame(message.SerializeAsString()),
          .decision = feed.briefing ? std::optional(feed.decision) : std::nullopt};
}

}  // namespace server

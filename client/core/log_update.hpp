#pragma once

// What every game's table does alike with an update. A game brings a narrator, which has
//
//   Codec, Event, Line
//   game, seats()
//   narrate(events)         their lines of the log, given all the events that it has had before
//   take_back_line(asker)
//   warning(asker, undone)  of what has been seen in those events

#include <algorithm>
#include <iterator>

#include "client/core/match_model.hpp"

namespace client {

template <class Narrator>
struct LogUpdate {
  std::vector<typename Narrator::Line> lines;
  std::vector<typename Narrator::Event> events;  // since the last take-back in it
  bool took_back = false;
};

inline base::Result<void> check_seat(game::Viewer seat, std::size_t seats) {
  if (seat && std::to_underlying(*seat) >= seats) return base::failure("there is no such seat");
  return {};
}

// After a fault in the server, the last view stands.
inline bool has_broken_down(const Update& update) {
  return update.view.empty() && update.outcome && !update.decision;
}

template <class Narrator>
base::Result<LogUpdate<Narrator>> read_log(Narrator& narrator,
                                           const std::vector<Happening>& happenings) {
  LogUpdate<Narrator> added;
  const auto narrate_events = [&] {
    std::ranges::move(narrator.narrate(added.events), std::back_inserter(added.lines));
  };
  for (const Happening& happening : happenings) {
    if (const auto* bytes = std::get_if<std::string>(&happening)) {
      const auto event = Narrator::Codec::decode_event(narrator.game, *bytes);
      if (!event) return std::unexpected(event.error());
      if (*event) added.events.push_back(**event);
      continue;
    }
    const game::Seat asker = std::get<game::Seat>(happening);
    const base::Result<void> is_seated = check_seat(asker, narrator.seats());
    if (!is_seated) return std::unexpected(is_seated.error());
    narrate_events();
    added.events.clear();
    added.took_back = true;
    added.lines.push_back(narrator.take_back_line(asker));
  }
  narrate_events();
  return added;
}

template <class Narrator>
void append_log(auto& table, LogUpdate<Narrator> added) {
  for (auto& line : added.lines) {
    if (table.log.size() < kMaxLogLines) table.log.push_back(std::move(line));
  }
  table.has_jumped = added.took_back;
  table.latest_events = std::move(added.events);
}

template <class Narrator>
base::Result<MatchModel::TakeBack> read_take_back(Narrator narrator, const Update::TakeBack& in) {
  const base::Result<void> is_seated = check_seat(in.seat, narrator.seats());
  if (!is_seated) return std::unexpected(is_seated.error());
  const base::Result<LogUpdate<Narrator>> undone = read_log(narrator, in.undone);
  if (!undone) return std::unexpected(undone.error());
  return MatchModel::TakeBack{
      .id = in.id, .asker = in.seat, .warning = narrator.warning(in.seat, undone->events)};
}

// Gives the table its next view, with the update's log, decision and take-back. A failure leaves
// the table as it was.
template <class Kind, class Narrator>
base::Result<void> apply_update(Kind& table, const decltype(Kind::view)& next, const Update& update,
                                Narrator& narrator) {
  base::Result<void> valid;
  std::optional<LogUpdate<Narrator>> added = noting(valid, read_log(narrator, update.log));
  decltype(Kind::briefing) asked;
  std::optional<MatchModel::TakeBack> request;
  if (update.decision) {
    asked = noting(valid, Narrator::Codec::decode_briefing(table.game, next, update.briefing));
  }
  if (update.take_back) request = noting(valid, read_take_back(narrator, *update.take_back));
  if (!added || !valid) return valid;

  if (update.whole_log) table.log.clear();
  append_log(table, std::move(*added));
  if (update.whole_log) table.latest_events.clear();  // they are old news
  table.has_jumped = table.has_jumped || update.whole_log;
  table.view = next;
  table.briefing = std::move(asked);
  table.take_back = std::move(request);
  return {};
}

}  // namespace client

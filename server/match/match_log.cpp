#include "server/match/match_log.hpp"

#include <algorithm>
#include <ranges>

#include "common/wire/fields.hpp"
#include "proto/session.pb.h"

namespace server {

namespace {

// `scratch` is reused, to spare its allocations.
void append_told(std::string& log, const pb::Entry& entry, game::Viewer viewer,
                 pb::Update& scratch) {
  scratch.clear_log();
  match::tell(entry, viewer, *scratch.mutable_log());
  scratch.AppendToString(&log);
}

}  // namespace

std::string_view MatchLog::append(const pb::Entry& entry) {
  const std::size_t begin = bytes_.size();
  const std::size_t size = entry.ByteSizeLong();
  bytes_ += wire::field_header(pb::Log::kEntriesFieldNumber, size);
  wire::append_sized(bytes_, entry);
  index(entry, size);
  keep_told(entry);
  return std::string_view(bytes_).substr(begin);
}

void MatchLog::index(const pb::Entry& entry, std::size_t size) {
  if (match::is_answer(entry)) {
    standing_.push_back({.offset = static_cast<std::uint32_t>(bytes_.size() - size),
                         .size = static_cast<std::uint32_t>(size),
                         .events = static_cast<std::uint16_t>(entry.events_size()),
                         .seat_number = static_cast<std::uint8_t>(entry.seat()),
                         .is_own_choice = entry.kind() == pb::Entry::ANSWER,
                         .is_announced = entry.announced()});
  } else if (entry.kind() == pb::Entry::TAKE_BACK) {
    const std::size_t left = standing() - std::min<std::size_t>(entry.undone(), standing());
    std::uint32_t& events = events_undone_.emplace_back();
    for (const Answer& each : std::span(standing_).subspan(left)) events += each.events;
    standing_.resize(left);
  }
}

void MatchLog::keep_told(const pb::Entry& entry) {
  for (const pb::Entry::Event& event : entry.events()) {
    for (const pb::Entry::Event::Private& own : event.privately()) {
      const game::Viewer seat = static_cast<game::Seat>(own.seat());
      if (std::ranges::count(told_, seat, &Told::viewer) == 0)
        told_.push_back({seat, told_.front().log});
    }
  }
  if (bytes_.size() < kLongBytes) return;
  pb::Update scratch;
  for (Told& each : told_) {
    if (is_long_) {
      append_told(each.log, entry, each.viewer, scratch);
    } else {
      each.log = tell_afresh(each.viewer);
    }
  }
  is_long_ = true;
}

std::string MatchLog::tell_afresh(game::Viewer viewer) const {
  std::string log;
  pb::Entry entry;
  pb::Update scratch;
  wire::for_each_field(bytes_, [&](std::string_view encoded) {
    entry.ParseFromArray(encoded.data(), static_cast<int>(encoded.size()));
    append_told(log, entry, viewer, scratch);
  });
  return log;
}

std::string MatchLog::told_to(game::Viewer viewer) const {
  if (!is_long_) return tell_afresh(viewer);
  const auto own = std::ranges::find(told_, viewer, &Told::viewer);
  return (own == told_.end() ? told_.front() : *own).log;
}

std::size_t MatchLog::memory_bytes() const {
  std::size_t bytes = bytes_.capacity() + standing_.capacity() * sizeof(Answer);
  for (const Told& each : told_) bytes += each.log.capacity();
  return bytes;
}

pb::Entry MatchLog::standing_answer(std::size_t index) const {
  const Answer& answer = standing_.at(index);
  pb::Entry entry;
  entry.ParseFromArray(&bytes_[answer.offset], static_cast<int>(answer.size));
  return entry;
}

std::optional<std::size_t> MatchLog::answers_to_undo(game::Seat seat) const {
  return match::answers_to_undo(
      standing_ | std::views::transform([](const Answer& each) { return &each; }), seat);
}

int MatchLog::moves_among_last(std::size_t answers, game::Seat seat) const {
  return static_cast<int>(
      std::ranges::count_if(std::span(standing_).last(answers), [&](const Answer& each) {
        return each.announced() && each.seat() == std::to_underlying(seat);
      }));
}

void MatchLog::tell_last(std::size_t answers, game::Viewer viewer, match::Happenings& out) const {
  for (std::size_t index = standing() - answers; index < standing(); ++index) {
    if (standing_[index].events > 0) match::tell(standing_answer(index), viewer, out);
  }
}

}  // namespace server

#include "client/core/match_records.hpp"

#include <algorithm>

namespace client {

namespace {

std::size_t records_expected(const Roster& roster) {
  return roster.series ? roster.series->games.size() : 1;
}

}  // namespace

std::optional<std::uint32_t> MatchRecords::note_arrival(const Roster& roster) {
  const std::size_t expected = records_expected(roster);
  if (seen_++ != records_.size() || records_.size() >= expected) return std::nullopt;
  return static_cast<std::uint32_t>(expected - seen_);
}

std::span<const CheckedRecord> MatchRecords::all(const Roster& roster) const {
  return std::span(records_).first(records_.size() < records_expected(roster) ? 0
                                                                              : records_.size());
}

const CheckedRecord* MatchRecords::worst(const Roster& roster) const {
  const std::span<const CheckedRecord> records = all(roster);
  using enum match::Verdict::Kind;
  for (const match::Verdict::Kind kind : {Failed, CannotVerify}) {
    const auto found = std::ranges::find(
        records, kind, [](const CheckedRecord& each) { return each.verdict.kind; });
    if (found != records.end()) return &*found;
  }
  return records.empty() ? nullptr : &records.back();
}

}  // namespace client

#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/core/server_state.hpp"
#include "common/match/verdict.hpp"

namespace client {

// A finished match's record, and what this client made of it.
struct CheckedRecord {
  std::string file;
  match::Verdict verdict;
};

// The records of a match, or of each game of a series, as they come from the server.
class MatchRecords {
 public:
  // After coming back to a table, they all come again.
  void expect_repeats() { seen_ = 0; }

  // Counts one that has come. If it is new, gives how many games before the last it is of.
  std::optional<std::uint32_t> note_arrival(const Roster& roster);
  void add(CheckedRecord record) { records_.push_back(std::move(record)); }

  // None until all have come.
  std::span<const CheckedRecord> all(const Roster& roster) const;
  // The first that fails its check, or else the first that cannot be verified, or else the last.
  const CheckedRecord* worst(const Roster& roster) const;

 private:
  std::vector<CheckedRecord> records_;
  std::size_t seen_ = 0;
};

}  // namespace client

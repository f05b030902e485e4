#pragma once

// Bringing a match from its checkpoint up to where a crash left it.

#include <memory>
#include <string>
#include <vector>

#include "common/match/ruleset.hpp"
#include "proto/store.pb.h"

namespace server {

struct StoredJournal {
  pb::Journal readable;
  bool is_cut_short = false;  // by damage
};
StoredJournal read_journal(const std::string& bytes);

struct Recovery {
  std::unique_ptr<match::Play> play;
  std::vector<pb::Entry> entries;  // that led to it, with the events that they cause today
  bool went_otherwise = false;     // than the journal says, in some detail
  bool dropped_answers = false;
};

// Gives the journal's answers again, for as long as they still apply. The rules may have been
// corrected since, and an answer is only a position in a list. So one applies if all that the
// players saw happen has happened again, though perhaps sooner, or with more besides.
Recovery recover(const match::Play& checkpoint, std::size_t seats, const pb::Journal& journal);

}  // namespace server

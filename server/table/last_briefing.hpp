#pragma once

#include <string>
#include <utility>

#include "common/wire/patch.hpp"
#include "common/wire/protocol.hpp"
#include "proto/session.pb.h"

namespace server {

// The long briefing that a connection was last sent, so that the next can go as a patch.
class LastBriefing {
 public:
  void shorten(pb::Update& update) {
    if (update.whole_log()) briefing_.clear();  // it may be a new connection
    if (update.decision().briefing().size() < wire::kShortestPatchedBriefing) return;
    pb::Decision& decision = *update.mutable_decision();
    const std::string before = std::exchange(briefing_, decision.briefing());
    if (before.empty()) return;
    wire::write_patch(before, briefing_, *decision.mutable_briefing_patch());
    if (decision.briefing_patch().ByteSizeLong() < briefing_.size()) {
      decision.clear_briefing();
    } else {
      decision.clear_briefing_patch();
    }
  }

 private:
  std::string briefing_;
};

}  // namespace server

#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "server/table/lobby_context.hpp"

namespace server {

// Those who wait for a quick match, longest first.
class QuickMatchQueue {
 public:
  struct Seeker {
    ConnectionId id{};
    std::string game;
    std::string side;  // empty: either
  };

  explicit QuickMatchQueue(LobbyContext& context) : context_(context) {}

  std::size_t size() const { return seekers_.size(); }

  // Gives the longest-waiting person who does not insist on the same side, or else queues this one.
  std::optional<Seeker> pair_or_add(const Seeker& seeker) {
    remove(seeker.id);
    context_.listing_changed = true;
    const auto found = std::ranges::find_if(seekers_, [&](const Seeker& each) {
      return each.game == seeker.game && (each.side.empty() || each.side != seeker.side);
    });
    if (found != seekers_.end()) return *found;
    seekers_.push_back(seeker);
    return std::nullopt;
  }

  void remove(ConnectionId id) {
    if (std::erase_if(seekers_, [&](const Seeker& each) { return each.id == id; }) > 0)
      context_.listing_changed = true;
  }

 private:
  LobbyContext& context_;
  std::vector<Seeker> seekers_;
};

}  // namespace server

#include "server/match/registry.hpp"

#include "common/wire/invaders_codec.hpp"
#include "server/match/ruleset_of.hpp"

namespace server {
namespace {

template <wire::WireGame G>
RegisteredGame registered() {
  return {.standard = RulesetOf<G>::load("").value(), .load = RulesetOf<G>::load};
}

}  // namespace

Registry all_games() {
  return {
      registered<invaders::Invaders>(),
  };
}

}  // namespace server

#include "tests/server/lobby/idle_answers.hpp"

#include <algorithm>

#include "proto/aliens.pb.h"
#include "tests/server/lobby/requests.hpp"

namespace server {

pb::ClientMessage create_aliens_table() {
  pb::ClientMessage request = create_table();
  request.mutable_create_table()->set_game("aliens");
  return request;
}

std::uint32_t idle_option(const pb::Decision& decision) {
  using Offer = pb::aliens::Offer;
  pb::aliens::Briefing briefing;
  briefing.ParseFromString(decision.briefing());
  const auto& offers = briefing.offers();
  for (const Offer::Kind kind : {Offer::EQUIP, Offer::UNEQUIP}) {
    const auto found = std::ranges::find(offers, kind, &Offer::kind);
    if (found != offers.end()) return static_cast<std::uint32_t>(found - offers.begin());
  }
  return 0;
}

}  // namespace server

#pragma once

#include <gmock/gmock.h>

#include "tests/server/bucket_chain.hpp"
#include "tests/server/party.hpp"

namespace server {

// People at a cooperative table. Ada hosts and is asked first, then Bob, then Cat; Sam watches.
class Crew : public testing::Test {
 protected:
  using Move = bucket_chain::Move;

  static pb::ClientMessage host(int seats, wire::TableSettings settings = {}) {
    settings.setup = std::to_string(seats);
    pb::ClientMessage request = create_table_with(settings, "");
    request.mutable_create_table()->set_game(std::string(bucket_chain::kName));
    return request;
  }

  explicit Crew(const wire::TableSettings& settings = {}) : ada(lobby, "Ada", host(3, settings)) {
    all_get_ready();
  }

  void all_get_ready() const {
    for (const Person* each : {&ada, &bob, &cat}) each->agrees_to_open_hands();
  }
  static Code::Code does(const Person& person, Move move) {
    return person.sends(answer(person->update().decision().id(), move));
  }
  static void carries(const Person& person) { ASSERT_EQ(does(person, Move::Carry), kAccepted); }

  // As the spectator is told.
  int carried() const { return std::stoi(sam->update().view()); }
  Holder seat(int number) const { return sam->roster().seats(number); }

  const Limits limits;
  TestLobby lobby{limits, {bucket_chain::rules()}};
  Person ada;
  Person bob{lobby, "Bob", join_table(ada->joined().code())};
  Person cat{lobby, "Cat", join_table(ada->joined().code())};
  Person sam{lobby, "Sam", watch_table(ada->joined().watch_code())};
};

}  // namespace server

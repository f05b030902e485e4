#include "tests/bench/bystander.hpp"

#include <algorithm>
#include <future>

#include "common/game/random.hpp"
#include "proto/invaders.pb.h"
#include "tests/server/lobby/requests.hpp"

namespace bench {

namespace {

using namespace std::chrono_literals;
using server::framed;
using server::RawClient;

// Gives the opponent's name once the match has begun.
std::string quick_opponent(wire::Port port, const std::string& name, const std::string& address) {
  RawClient client(port, address);
  client.greet(name);
  pb::ClientMessage request = server::quick_match();
  request.mutable_quick_match()->set_may_be_moved(true);
  client.write(framed(request));
  std::uint32_t seat = 0;
  for (const base::Time until = base::Clock::now() + 1min; base::Clock::now() < until;) {
    const pb::ServerMessage message = client.next().value();
    if (message.has_update()) return client.roster.seats(seat == 0 ? 1 : 0).name();
    if (!message.has_joined()) continue;
    seat = message.joined().seat();
    client.next(pb::ServerMessage::kRoster);
    client.write(framed(server::ready(client.roster)));
  }
  return "";
}

}  // namespace

Bystander::Bystander(wire::Port port) : client_(port) {
  client_.arrive("Bea", server::create_table("", "random"));
  client_.write(framed(server::ready(client_.roster)));
  thread_ = std::jthread([this](const std::stop_token& stop) {
    try {
      play(stop);
    } catch (const std::exception&) {
      failure_ = std::current_exception();
    }
  });
}

void Bystander::play(const std::stop_token& stop) {
  game::FastRandom random(1);
  for (pb::Update update = client_.update(); !stop.stop_requested();) {
    if (update.has_outcome()) {
      while (client_.roster.stage() != pb::Roster::OVER) client_.next().value();
      client_.write(framed(server::ready(client_.roster)));
    }
    if (!update.has_decision()) {
      update = client_.update();
      continue;
    }
    std::this_thread::sleep_for(10ms);
    pb::invaders::Briefing briefing;
    briefing.ParseFromString(update.decision().briefing());
    const std::size_t option = random.below(static_cast<std::size_t>(briefing.offers_size()));
    const base::Time sent = base::Clock::now();
    client_.write(
        framed(server::answer(update.decision().id(), static_cast<std::uint32_t>(option))));
    update = client_.update();
    waits_.push_back(base::Clock::now() - sent);
  }
}

Bystander::Waits Bystander::finish() {
  thread_ = {};
  if (failure_) std::rethrow_exception(failure_);
  std::ranges::sort(waits_);
  using Ms = std::chrono::duration<double, std::milli>;
  return {Ms(waits_.at(waits_.size() * 99 / 100)).count(), Ms(waits_.back()).count()};
}

bool opens_a_table_that_is_listed(wire::Port port) try {
  RawClient host(port, "127.0.0.2");
  pb::ClientMessage request = server::create_table_with({.listed = true});
  request.mutable_create_table()->set_content("format = 1\nextends = 'bundled'\nname = 'Ours'");
  const std::string code = host.arrive("Ada", request).code();
  RawClient visitor(port, "127.0.0.3");
  visitor.greet("Bob");
  for (int tries = 0; tries < 3; ++tries, std::this_thread::sleep_for(1s)) {
    visitor.write(framed(server::browse()));
    const pb::Listing list = visitor.next(pb::ServerMessage::kListing).value().listing();
    if (std::ranges::count(list.tables(), code, &pb::Listing::Table::code) > 0) return true;
  }
  return false;
} catch (const std::exception&) {
  return false;
}

bool finds_a_quick_match(wire::Port port) try {
  auto ada = std::async(std::launch::async, quick_opponent, port, "Ada", "127.0.0.2");
  return quick_opponent(port, "Bob", "127.0.0.3") == "Ada" && ada.get() == "Bob";
} catch (const std::exception&) {
  return false;
}

}  // namespace bench

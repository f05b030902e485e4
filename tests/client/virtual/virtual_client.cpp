#include "tests/client/virtual/virtual_client.hpp"

#include <stdexcept>

#include "tests/server/lobby/requests.hpp"

namespace client {

VirtualClient::VirtualClient(VirtualServer& server, const std::string& name)
    : player{.name = name, .key = server::key_of(name), .ready_at_once = Ready{}}, server_(server) {
  route->wake = [this] { wake_at(server_.now()); };
}

void VirtualClient::start(const Request& request) {
  player.seed = crypto::digest("test visit", {player.name, std::to_string(++starts_)});
  client_.reset();
  client_.emplace(Session(server_.links_to(route), player, request, server_.now()), pace);
  wake_at(server_.now());
}

const InvadersModel& VirtualClient::table() {
  if (!table_client().table()) throw std::logic_error(player.name + " has no table. " + failure());
  return dynamic_cast<const InvadersModel&>(*table_client().table());
}

std::string VirtualClient::failure() const {
  return client_.value().failure().value_or(Failure{}).text;
}

JoinRequest VirtualClient::invite(Role role) {
  const Seating& seating = session().seating().value();
  return {.code = (role == Role::Player ? seating.code : seating.watch_code).value(), .role = role};
}

void VirtualClient::after(base::Duration time, std::function<void()> task) {
  server_.after(time, [alive = std::weak_ptr(route), task = std::move(task)] {
    if (!alive.expired()) task();
  });
}

void VirtualClient::wake_at(base::Time time) {
  if (time >= wakes_at_) return;
  wakes_at_ = time;
  after(std::max(time - server_.now(), base::Duration::zero()), [this, time] {
    if (wakes_at_ == time) step();
  });
}

void VirtualClient::step() {
  wakes_at_ = base::kNever;
  if (!client_) return;
  client_->catch_up(server_.now());
  if (client_->next_due() <= server_.now()) throw std::logic_error("a client would never sleep");
  wake_at(client_->next_due());
  if (on_step) on_step();
}

HostRequest host_as(invaders::Side side) {
  return {.game = "invaders", .side = std::string(invaders::kSideCodes[side])};
}

HostRequest solo_as(invaders::Side side) {
  HostRequest request = host_as(side);
  request.opponent = game::Level::Normal;
  return request;
}

invaders::Option any_option(const InvadersModel& table, game::Random& bot_random) {
  const std::vector<invaders::Offer>& offers = table.briefing.value().offers;
  const invaders::Offer& first = offers[bot_random.below(offers.size())];
  const bool doubtful = first.loses || first.option == invaders::Option::Kind::Back;
  return doubtful ? offers[bot_random.below(offers.size())].option : first.option;
}

}  // namespace client

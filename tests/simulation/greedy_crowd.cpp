#include "tests/simulation/greedy_crowd.hpp"

#include <ranges>

#include "proto/store.pb.h"

namespace simulation {

namespace {

constexpr std::size_t kGreedyClients = 16;
constexpr std::string_view kGreedyNetwork = "192.0.2.";

client::Request any_greedy_request(World& world) {
  if (world.one_in(4)) return client::BrowseRequest{};
  if (world.one_in(4)) return client::QuickRequest{.game = "invaders"};
  client::HostRequest request{.game = "invaders"};
  request.settings.listed = true;
  if (world.one_in(2)) request.content = "format = 1\nextends = 'bundled'\nname = 'Mine'";
  return request;
}

}  // namespace

void GreedyCrowd::step() {
  if (!world_.server.is_up() || !world_.one_in(10)) return;
  arrive();
  check_shares();
  if (world_.one_in(60)) world_.server.close_tables(tables_);
}

void GreedyCrowd::arrive() {
  if (clients_.size() == kGreedyClients) clients_.pop_front();
  client::VirtualClient& newcomer = clients_.emplace_back(world_.server, "Eve");
  newcomer.player.ready_at_once.reset();
  newcomer.player.patience = {};
  newcomer.route->address = fmt::format("{}{}", kGreedyNetwork, world_.random.below(2));
  newcomer.route->on_reply = [&world = world_](const pb::ServerMessage& message) {
    if (!message.has_refusal()) return;
    const pb::Refusal& refusal = message.refusal();
    world.count("greed: " + (refusal.share() == pb::Refusal::NO_SHARE
                                 ? pb::Refusal::Code_Name(refusal.code())
                                 : pb::Refusal::Share_Name(refusal.share())));
  };
  newcomer.start(any_greedy_request(world_));
}

void GreedyCrowd::check_shares() {
  const server::Limits limits = World::limits();
  std::map<std::string, std::size_t> tables;
  std::map<std::string, std::size_t> custom;
  std::size_t custom_in_all = 0;
  tables_.clear();
  for (const auto& [id, stored] : world_.server.store.tables) {
    pb::SavedTable saved;
    saved.ParseFromString(stored.state);
    if (saved.address().starts_with(kGreedyNetwork)) tables_.push_back(id);
    const bool is_within = ++tables[saved.address()] <= limits.tables_per_address &&
                           (!saved.custom_content() ||
                            (++custom[saved.address()] <= limits.custom_tables_per_address &&
                             ++custom_in_all <= limits.custom_tables));
    if (!is_within) world_.report.errors.push_back(saved.address() + " has too many tables");
  }
}

void GreedyCrowd::check_that_all_is_given_back() {
  clients_.clear();
  world_.server.run_for(std::chrono::minutes(1));
  const auto all = world_.server.store.tables | std::views::keys;
  world_.server.close_tables(std::vector(all.begin(), all.end()));
  const server::LobbyStats stats = world_.server.stats();
  if (stats.tables + stats.table_bytes + stats.connections > 0)
    world_.report.errors.emplace_back("something is still counted when everyone has gone");
}

}  // namespace simulation

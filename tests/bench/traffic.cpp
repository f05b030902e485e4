#include "tests/bench/traffic.hpp"

#include <spdlog/spdlog.h>

#include "common/games/all_games.hpp"
#include "common/games/invaders/wire/codec.hpp"
#include "tests/server/lobby/requests.hpp"

namespace bench {
namespace {

using server::ConnectionId;
using wire::InvadersCodec;
using InputKind = Traffic::Input::Kind;

constexpr std::size_t kMatches = 500;

class Recorder {
 public:
  Traffic record() {
    for (std::size_t match = 0; match < kMatches; ++match) {
      const ConnectionId host = arrive(server::create_table());
      const ConnectionId guest = arrive(server::join_table(player(host).joined.code()));
      for (const ConnectionId id : {host, guest}) send(id, server::ready(player(id).roster));
    }
    while (lobby_.table_count() > 0) {
      for (std::size_t index = 0; index < players_.size(); index += 2) {
        now_ += base::Duration(Traffic::kPace) / kMatches;
        if (lobby_.next_due() <= now_) give({.kind = InputKind::Tick, .time = now_});
        if (!act(ConnectionId{index})) act(ConnectionId{index + 1});
      }
    }
    traffic_.games = kMatches;
    return std::move(traffic_);
  }

 private:
  struct Player {
    pb::Welcome welcome;
    pb::Joined joined;
    pb::Roster roster;
    pb::Update update;
  };

  Player& player(ConnectionId id) { return players_[std::to_underlying(id)]; }

  ConnectionId arrive(const pb::ClientMessage& request) {
    const ConnectionId id{players_.size()};
    players_.emplace_back();
    give({.kind = InputKind::Connects, .time = now_, .from = id});
    send(id, server::hello());
    send(id, server::identify(server::key_of(std::to_string(players_.size())), player(id).welcome,
                              traffic_.key.fingerprint()));
    send(id, request);
    return id;
  }

  bool act(ConnectionId id) {
    const pb::Update update = std::exchange(player(id).update, {});
    pb::ClientMessage message;
    if (update.has_outcome()) message.mutable_leave();
    if (update.has_decision()) {
      const invaders::View view = InvadersCodec::decode_view(game_, update.view()).value().view;
      const auto options =
          game_.decision(game_.sample(view, bot_random_), invaders::seat_of(*view.viewer)).options;
      const auto* chosen =
          std::ranges::find(options, game_.choose(game::Level::Normal, view, bot_random_));
      message = server::answer(update.decision().id(),
                               static_cast<std::uint32_t>(chosen - options.begin()));
      ++traffic_.answers;
      if (std::ranges::count(options, false, invaders::Invaders::is_back) >= 2)
        ++traffic_.decisions;
    }
    if (message.body_case() == pb::ClientMessage::BODY_NOT_SET) return false;
    send(id, message);
    return true;
  }

  void send(ConnectionId id, const pb::ClientMessage& message) {
    give({.kind = InputKind::Sends,
          .time = now_,
          .from = id,
          .payload = message.SerializeAsString()});
  }

  void give(Traffic::Input input) {
    take(traffic_.inputs.emplace_back(std::move(input)).give_to(lobby_));
  }

  void take(const server::Output& output) {
    for (const auto& [to, frame] : output.sends) {
      pb::ServerMessage message;
      message.ParseFromString(frame->substr(wire::kFrameHeaderBytes));
      if (message.has_refusal()) throw std::logic_error("a player was refused");
      if (message.has_welcome()) player(to).welcome = message.welcome();
      if (message.has_joined()) player(to).joined = message.joined();
      if (message.has_roster()) player(to).roster = message.roster();
      if (message.has_update()) player(to).update = message.update();
    }
    if (!output.commit) return;
    traffic_.writes.push_back(*output.commit);
    take(lobby_.commit_ended({}, now_));
  }

  Traffic traffic_;
  game::FastRandom secrets_ = same_secrets();
  server::Lobby lobby_ = lobby_for(traffic_, secrets_);
  base::Time now_;
  std::vector<Player> players_;
  invaders::Invaders game_;
  game::FastRandom bot_random_{2};
};

}  // namespace

server::Output Traffic::Input::give_to(server::Lobby& lobby) const {
  if (kind == InputKind::Tick) return lobby.tick(time);
  return kind == InputKind::Connects ? lobby.connected(from, "", time)
                                     : lobby.received(from, payload, time);
}

server::Lobby lobby_for(const Traffic& traffic, game::Random& secrets) {
  spdlog::set_level(spdlog::level::off);
  return {match::all_games(), {.connections_per_address = 2 * kMatches}, traffic.key, secrets};
}

const Traffic& many_matches() {
  static const Traffic traffic = Recorder().record();
  return traffic;
}

}  // namespace bench

#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace server {
namespace {

using Code = pb::Refusal;

bool closes_connection(Code::Code code) { return code < Code::UNKNOWN_REQUEST; }

std::string comma_list(const auto& words) { return fmt::format("{}", fmt::join(words, ", ")); }

std::expected<std::string, Refusal> greet(ConnectionId id, const pb::Hello& hello, Output& out) {
  const std::uint32_t version = std::min(hello.newest_version(), wire::kNewestVersion);
  if (version < std::max(hello.oldest_version(), wire::kOldestVersion)) {
    return refuse(Code::VERSION_MISMATCH,
                  fmt::format("{} to {}", wire::kOldestVersion, wire::kNewestVersion));
  }
  const std::string_view name = base::trimmed(hello.name());
  if (!wire::is_valid_name(name)) {
    return refuse(Code::BAD_NAME, std::to_string(wire::kMaxNameLength));
  }

  pb::ServerMessage welcome;
  welcome.mutable_welcome()->set_version(version);
  out.sends.push_back({id, frame_of(welcome)});
  return std::string(name);
}

game::Seed draw_seed(game::Random& secrets) {
  game::Seed seed{};
  for (std::uint8_t& byte : seed) byte = static_cast<std::uint8_t>(secrets.next());
  return seed;
}

}  // namespace

Lobby::Lobby(Registry games, const Limits& limits, game::Random& secrets)
    : games_(std::move(games)), limits_(limits), secrets_(secrets) {}

Output Lobby::connected(ConnectionId id, const std::string& address, Time now) {
  Output out;
  guests_.emplace(id, Guest{.address = address, .connected_at = now});
  if (++guests_by_address_[address] > limits_.connections_per_address) {
    turn_down(id, {.code = Code::ADDRESS_FULL}, out);
  } else if (guests_.size() > limits_.connections) {
    turn_down(id, {.code = Code::SERVER_FULL}, out);
  }
  return out;
}

Output Lobby::received(ConnectionId id, std::string_view payload) {
  Output out;
  const auto guest = guests_.find(id);
  if (guest == guests_.end()) return out;
  pb::ClientMessage message;
  const bool parsed = message.ParseFromArray(payload.data(), static_cast<int>(payload.size()));
  const Handled handled =
      parsed ? handle(id, guest->second, message, out) : refuse(Code::MALFORMED_FRAME);
  if (!handled) turn_down(id, handled.error(), out);
  return out;
}

Output Lobby::received_oversized(ConnectionId id) {
  Output out;
  turn_down(id, {Code::OVERSIZED_FRAME, std::to_string(wire::kMaxClientFrameBytes)}, out);
  return out;
}

Output Lobby::disconnected(ConnectionId id) {
  Output out;
  forget(id, out);
  return out;
}

Output Lobby::bot_chose(const BotTurn& turn, std::optional<game::OptionIndex> option) {
  Output out;
  if (const auto table = tables_.find(turn.table); table != tables_.end()) {
    table->second.answer_for_bot(turn, option, out);
  }
  return out;
}

Output Lobby::tick(Time now) {
  std::vector<ConnectionId> loiterers;
  for (const auto& [id, guest] : guests_) {
    if (!guest.table && now - guest.connected_at > limits_.time_to_reach_a_table) {
      loiterers.push_back(id);
    }
  }
  Output out;
  for (const ConnectionId id : loiterers) {
    turn_down(id, {Code::TOO_SLOW, std::to_string(limits_.time_to_reach_a_table.count())}, out);
  }
  return out;
}

Handled Lobby::handle(ConnectionId id, Guest& guest, const pb::ClientMessage& message,
                      Output& out) {
  if (!guest.name) {
    if (!message.has_hello()) return refuse(Code::HELLO_FIRST);
    std::expected<std::string, Refusal> name = greet(id, message.hello(), out);
    if (!name) return std::unexpected(name.error());
    guest.name = std::move(*name);
    return {};
  }
  switch (message.body_case()) {
    case pb::ClientMessage::kCreateTable:
      return create_table(id, guest, message.create_table(), out);
    case pb::ClientMessage::kJoinTable: return join_table(id, guest, message.join_table(), out);
    case pb::ClientMessage::kAnswer:
      if (!guest.table) return refuse(Code::NOT_AT_A_TABLE);
      return tables_.at(*guest.table)
          .answer(id, wire::DecisionId{message.answer().decision_id()},
                  game::OptionIndex{message.answer().option()}, out);
    default: return refuse(Code::UNKNOWN_REQUEST);
  }
}

bool Lobby::is_custom(const Table& table) const {
  return std::ranges::none_of(
      games_, [&](const RegisteredGame& game) { return game.standard.get() == &table.ruleset(); });
}

std::expected<SharedRuleset, Refusal> Lobby::ruleset_for(const pb::CreateTable& request) const {
  const auto name_of = [](const RegisteredGame& game) { return game.standard->name(); };
  const auto game = std::ranges::find(games_, request.game(), name_of);
  if (game == games_.end()) {
    return refuse(Code::UNKNOWN_GAME, comma_list(games_ | std::views::transform(name_of)));
  }
  if (request.content().empty()) return game->standard;

  const auto custom = [this](const Table& table) { return is_custom(table); };
  if (std::cmp_greater_equal(std::ranges::count_if(tables_ | std::views::values, custom),
                             limits_.custom_tables)) {
    return refuse(Code::TOO_MANY_TABLES);
  }
  const base::Result<SharedRuleset> loaded = game->load(request.content());
  if (!loaded) return refuse(Code::BAD_CONTENT, loaded.error());
  return *loaded;
}

Handled Lobby::create_table(ConnectionId id, Guest& guest, const pb::CreateTable& request,
                            Output& out) {
  if (guest.table) return refuse(Code::ALREADY_AT_A_TABLE);
  if (tables_.size() >= limits_.tables) return refuse(Code::TOO_MANY_TABLES);
  const std::expected<SharedRuleset, Refusal> ruleset = ruleset_for(request);
  if (!ruleset) return std::unexpected(ruleset.error());

  const std::span<const std::string_view> sides = (*ruleset)->sides();
  const std::size_t host =
      request.side().empty()
          ? secrets_.below(sides.size())
          : static_cast<std::size_t>(std::ranges::find(sides, request.side()) - sides.begin());
  if (host == sides.size()) return refuse(Code::UNKNOWN_SIDE, comma_list(sides));
  const std::optional<game::Level> bot = game::kLevelNames.find(request.opponent());
  if (!bot && !request.opponent().empty()) {
    return refuse(Code::UNKNOWN_LEVEL, comma_list(game::kLevelNames));
  }

  const wire::TableCode code = wire::TableCode::generate(secrets_);
  newest_table_ = base::successor(newest_table_);
  Table& table =
      tables_.try_emplace(code, newest_table_, code, *ruleset, draw_seed(secrets_)).first->second;
  for (std::size_t seat = 0; bot && seat < sides.size(); ++seat) {
    if (seat != host) table.seat_bot(static_cast<game::Seat>(seat), *bot);
  }
  guest.table = code;
  table.sit(id, *guest.name, static_cast<game::Seat>(host), out);
  return {};
}

Handled Lobby::join_table(ConnectionId id, Guest& guest, const pb::JoinTable& request,
                          Output& out) {
  if (guest.table) return refuse(Code::ALREADY_AT_A_TABLE);
  const std::optional<wire::TableCode> code = wire::TableCode::parse(request.code());
  const auto found = code ? tables_.find(*code) : tables_.end();
  if (found == tables_.end()) return refuse(Code::NO_SUCH_TABLE);

  Table& table = found->second;
  if (request.watch()) {
    if (table.spectator_count() >= limits_.spectators_per_table) {
      return refuse(Code::TOO_MANY_SPECTATORS);
    }
    table.watch(id, out);
  } else {
    const std::optional<game::Seat> seat = table.free_seat();
    if (!seat) return refuse(Code::TABLE_FULL);
    table.sit(id, *guest.name, *seat, out);
  }
  guest.table = code;
  return {};
}

void Lobby::turn_down(ConnectionId id, const Refusal& refusal, Output& out) {
  pb::ServerMessage message;
  message.mutable_refusal()->set_code(refusal.code);
  message.mutable_refusal()->set_argument(refusal.argument);
  out.sends.push_back({id, frame_of(message)});
  if (!closes_connection(refusal.code)) return;
  out.closes.push_back(id);
  forget(id, out);
}

void Lobby::forget(ConnectionId id, Output& out) {
  const auto node = guests_.extract(id);
  if (node.empty()) return;
  const Guest& guest = node.mapped();
  if (--guests_by_address_[guest.address] == 0) guests_by_address_.erase(guest.address);

  const auto table = guest.table ? tables_.find(*guest.table) : tables_.end();
  if (table == tables_.end()) return;
  table->second.leave(id, out);
  if (!table->second.is_deserted()) return;
  const std::vector<ConnectionId> spectators = table->second.everyone();
  tables_.erase(table);
  for (const ConnectionId spectator : spectators) {
    turn_down(spectator, {.code = Code::TABLE_CLOSED}, out);
  }
}

}  // namespace server

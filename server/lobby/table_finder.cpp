#include "server/lobby/table_finder.hpp"

#include <algorithm>

#include "common/match/cooperative.hpp"

namespace server {

namespace {

constexpr wire::ClockRule kQuickMatchClock =
    wire::ClockRule::timed(std::chrono::minutes(20), std::chrono::seconds(5));

// An empty side is drawn by lot, if there is more than one.
OrRefusal<game::Seat> seat_for(const std::string& side, const match::Ruleset& ruleset,
                               game::Random& secrets) {
  const std::span<const std::string_view> sides = ruleset.sides();
  if (side.empty() && match::is_cooperative(ruleset)) return game::Seat{};
  if (side.empty()) return static_cast<game::Seat>(secrets.below(sides.size()));
  const auto found = std::ranges::find(sides, side);
  if (found != sides.end()) return static_cast<game::Seat>(found - sides.begin());
  std::vector<std::string_view> named;  // once each, though a team has several seats
  std::ranges::unique_copy(sides, std::back_inserter(named));
  return refuse(Code::UNKNOWN_SIDE, comma_list(named));
}

game::Seat opposite(game::Seat seat) {
  return static_cast<game::Seat>(1 - std::to_underlying(seat));
}

}  // namespace

bool TableFinder::is_allowed(const Client& client, const pb::ClientMessage& message) const {
  const std::optional<crypto::PublicKey>& owner = context_.limits.owner;
  return !owner || message.has_join_table() ||
         (message.has_create_table() && client.info.key == owner && tables_.size() == 0);
}

// All quick matches are made by one server, so that there is one queue.
bool TableFinder::forwards(Client& client, const pb::ClientMessage& message) {
  if (!context_.is_one_of_several || std::exchange(client.is_forwarded, false)) return false;
  const std::optional<wire::TableCode> code = wire::TableCode::parse(message.join_table().code());
  const bool stays = code ? tables_.find(code->text()).has_value()
                          : !message.has_quick_match() || client.was_introduced;
  if (stays) return false;
  client.is_forwarded = client.has_asked = true;
  clients_.stop_looking(client.info.connection);
  context_.out.forwarded.push_back({.client = client.info,
                                    .version = client.version,
                                    .was_introduced = client.was_introduced,
                                    .code = code,
                                    .message = message.SerializeAsString()});
  return true;
}

Handled TableFinder::create(Client& client, const pb::CreateTable& request) {
  if (!request.password().empty() &&
      !wire::is_plain_line(request.password(), wire::kMaxPasswordLength)) {
    return refuse(Code::BAD_SETTINGS, fmt::format("a password is up to {} characters of plain text",
                                                  wire::kMaxPasswordLength));
  }
  const TableAccess access(context_.secrets, request.password());
  const std::optional<PasswordJob> job = access.job_to_hash_password();
  if (!job) return open(client, request, access);
  const auto rest = [=, this](Client& host, const PasswordJob::Result& hash) -> Handled {
    if (!hash) return refuse(Code::SERVER_FULL);
    TableAccess hashed = access;
    hashed.accept(*job, *hash);
    return open(host, request, std::move(hashed));
  };
  client.suspended = {.job = *job, .rest = rest};
  return {};
}

Handled TableFinder::open(Client& client, const pb::CreateTable& request, TableAccess access) {
  const OrRefusal<game::Level> bot = level_named(request.opponent());
  if (!bot && !request.opponent().empty()) return std::unexpected(bot.error());
  const OrRefusal<TableTerms> terms = tables_.terms_for(request, client.origin);
  if (!terms) return std::unexpected(terms.error());
  const OrRefusal<game::Seat> seat = seat_for(request.side(), *terms->ruleset, context_.secrets);
  if (!seat) return std::unexpected(seat.error());

  clients_.place_at(client, tables_.open(*terms, std::move(access)));
  tables_.visit(*client.table, [&](Table& table) {
    table.admission.sit(client.info, *seat, Admission::Rank::Host);
    if (bot) table.admission.seat_bots(*bot);
  });
  return {};
}

Handled TableFinder::join(Client& client, const pb::JoinTable& request) {
  const std::optional<TableDirectory::Route> route = tables_.find(request.code());
  if (!route) return refuse(Code::NO_SUCH_TABLE);
  std::optional<PasswordJob> job;
  tables_.visit(route->table, [&](const Table& table) {
    if (!table.admission.asks_password_of(client.info, request)) return;
    job = table.state.access.job_to_check(request.password());
  });
  if (!job || !may_guess(client)) return try_to_join(client, request, *route);

  const auto rest = [=, this](Client& waiting, const PasswordJob::Result& hash) -> Handled {
    const std::optional<TableDirectory::Route> still = tables_.find(request.code());
    if (!still) return refuse(Code::NO_SUCH_TABLE);
    if (hash) tables_.visit(still->table, [&](Table& at) { at.state.access.accept(*job, *hash); });
    return try_to_join(waiting, request, *still);
  };
  client.suspended = {.job = *job, .rest = rest};
  return {};
}

Handled TableFinder::try_to_join(Client& client, const pb::JoinTable& request,
                                 const TableDirectory::Route& route) {
  // Past the limit the password is not even tried, though a player can still come back.
  const bool is_tried = may_guess(client);
  pb::JoinTable tried = request;
  if (!is_tried) tried.clear_password();

  Handled handled;
  tables_.visit(route.table, [&](Table& table) {
    handled = table.admission.admit(client.info, tried, route.permission);
  });
  if (handled) clients_.place_at(client, route.table);
  if (handled || handled.error().code != Code::WRONG_PASSWORD) return handled;
  if (!is_tried)
    return refuse(Code::TOO_MANY_GUESSES, std::to_string(WrongPasswords::kRemembered.count()));
  if (!request.password().empty()) wrong_passwords_.add(client.origin, context_.now);
  return handled;
}

bool TableFinder::may_guess(const Client& client) {
  return wrong_passwords_.count(client.origin, context_.now) <
         context_.limits.wrong_passwords_a_minute;
}

Handled TableFinder::quick_match(Client& client, const pb::QuickMatch& request) {
  pb::CreateTable wanted;
  wanted.set_game(request.game());
  OrRefusal<TableTerms> terms = tables_.terms_for(wanted, client.origin);
  if (!terms) return std::unexpected(terms.error());
  const match::Ruleset& rules = *terms->ruleset;
  if (rules.sides().size() != 2 || match::is_cooperative(rules)) {
    return refuse(Code::BAD_SETTINGS, "a quick match is for two opponents");
  }
  terms->settings = {.listed = true, .clock = kQuickMatchClock};
  OrRefusal<game::Seat> seat = seat_for(request.side(), rules, context_.secrets);
  if (!seat) return std::unexpected(seat.error());

  client.has_asked = true;
  const auto paired = queue_.pair_or_add({client.info.connection, request.game(), request.side()});
  if (!paired) return {};
  if (!paired->side.empty())
    seat = opposite(seat_for(paired->side, rules, context_.secrets).value());
  Client* opponent = clients_.find(paired->id);
  base::invariant(opponent != nullptr);
  const TableId opened = tables_.open(*terms, TableAccess(context_.secrets, ""));
  clients_.place_at(client, opened);
  clients_.place_at(*opponent, opened);
  tables_.visit(opened, [&](Table& table) {
    table.admission.sit(client.info, *seat, Admission::Rank::Guest);
    table.admission.sit(opponent->info, opposite(*seat), Admission::Rank::Guest);
  });
  return {};
}

Handled TableFinder::browse(Client& client) {
  client.has_asked = true;
  list_.subscribe(client.info.connection);
  return {};
}

}  // namespace server

// host, join and watch.

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/cli/commands.hpp"
#include "client/cli/printing.hpp"
#include "client/cli/text_player.hpp"
#include "client/core/network.hpp"
#include "client/core/settings.hpp"
#include "client/core/visit.hpp"
#include "common/invaders/text/names.hpp"

namespace cli {
namespace {

using client::Clock;
using client::TableModel;

// Lets the network thread wake the main one.
class Doorbell {
 public:
  void ring() {
    const std::scoped_lock lock(mutex_);
    rung_ = true;
    bell_.notify_one();
  }
  void wait_until(Clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    bell_.wait_until(lock, deadline, [this] { return rung_; });
    rung_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable bell_;
  bool rung_ = false;
};

void say_as(Format format, const char* key, const std::string& text) {
  if (format == Format::Json) {
    say_json({{key, text}});
  } else {
    say("{}", text);
  }
}

void print_result(const TableModel& table, Format format) {
  const game::Outcome& outcome = *table.outcome;
  if (format == Format::Json) {
    say_json({{"winner", or_null(outcome.winner)},
              {"reason", outcome.reason},
              {"rounds", table.view.board.turn.round}});
    return;
  }
  const std::optional<invaders::Side> winner = table.winner();
  say("{} wins. {}",
      winner ? base::capitalised(std::string(invaders::kSideNames[*winner])) : "Nobody",
      invaders::reason_text(outcome.reason));
}

base::Result<invaders::Option> decide(const TableModel& table, const SeatFlags& seat,
                                      game::Random& whim) {
  if (!seat.bot) {
    return ask_person(table, std::cin, seat.format == Format::Json ? std::cerr : std::cout);
  }
  std::this_thread::sleep_for(seat.pace);
  const invaders::Option option = table.game.choose(*seat.bot, table.view, whim);
  if (!table.offer(option)) return base::failure("the server plays by other rules than this bot");
  return option;
}

// The profile's settings, as the flags change them.
base::Result<client::Settings> settings_for(const SeatFlags& seat) {
  base::Result<client::Settings> settings = client::load_settings(seat.profile.settings());
  if (!settings) return settings;
  if (!seat.name.empty()) settings->name = seat.name;
  if (!wire::is_valid_name(settings->name)) {
    return base::failure("--name must be 1 to {} characters of plain text", wire::kMaxNameLength);
  }
  // Nobody is there to read at a pace.
  if (seat.bot || seat.format == Format::Json) settings->pace = {};
  return settings;
}

base::Result<void> visit_table(const wire::Address& server, const client::Trust& trust,
                               const client::Request& request, const SeatFlags& seat) {
  constexpr std::chrono::seconds kLongestSleep{1};
  const base::Result<client::Settings> settings = settings_for(seat);
  if (!settings) return std::unexpected(settings.error());

  Doorbell doorbell;
  client::Network network([&doorbell] { doorbell.ring(); });
  client::Visit visit({network.connect(server, trust), settings->name, request, Clock::now()},
                      settings->pace);
  game::SecureRandom whim;
  bool owes_invite = std::holds_alternative<client::HostRequest>(request);
  std::size_t lines_printed = 0;
  for (;;) {
    const bool advanced = visit.advance(Clock::now());
    if (visit.session().seating() && std::exchange(owes_invite, false)) {
      say_as(seat.format, "invite", visit.session().invite(server).text());
    }
    const TableModel* table = visit.table();
    while (table && lines_printed < table->log.size()) {
      say_as(seat.format, "log", table->log[lines_printed++].text);
    }
    if (table && table->outcome) {
      print_result(*table, seat.format);
      return {};
    }
    if (const auto failure = visit.failure()) return std::unexpected(*failure);

    if (visit.is_asking()) {
      const base::Result<invaders::Option> option = decide(*table, seat, whim);
      if (!option) return std::unexpected(option.error());
      visit.choose(*option);
    } else if (!advanced) {
      doorbell.wait_until(visit.next_due().value_or(Clock::now() + kLongestSleep));
    }
  }
}

}  // namespace

base::Result<void> host(const HostFlags& flags, const SeatFlags& seat) {
  const base::Result<wire::Address> server = wire::parse_address(flags.server);
  if (!server) return std::unexpected(server.error());
  if (server->is_wildcard()) {
    return base::failure("{} is where a server listens; give an address that others can reach",
                         server->host);
  }
  const base::Result<invaders::Invaders> game = game_with(flags.cards);
  if (!game) return std::unexpected(game.error());
  return visit_table(
      *server, client::KnownServers{seat.profile.known_servers()},
      client::HostRequest{.game = std::string(invaders::Invaders::kName),
                          .side = flags.side,
                          .opponent = flags.opponent,
                          .content = flags.cards.empty() ? "" : game->cards().source},
      seat);
}

base::Result<void> join(const std::string& invite, client::Role role, const SeatFlags& seat) {
  const base::Result<wire::Invite> parsed = wire::parse_invite(invite);
  if (!parsed) return std::unexpected(parsed.error());
  return visit_table(parsed->server, parsed->fingerprint,
                     client::JoinRequest{.code = parsed->code, .role = role}, seat);
}

}  // namespace cli

// `load`: many matches over real connections, from one thread.

#include <deque>
#include <set>

#include "client/cli/game_cli.hpp"
#include "client/cli/load/player.hpp"
#include "client/cli/printing.hpp"
#include "client/links/tcp/network.hpp"
#include "common/platform/process.hpp"

namespace cli {
namespace {

using Part = LoadPlayer::Part;
using Phase = LoadRun::Phase;

constexpr std::size_t kArrivingAtOnce = 200;
constexpr std::size_t kFilesOfItsOwn = 32;
constexpr std::chrono::milliseconds kBetweenLooks{10};
constexpr std::chrono::seconds kPatience{20};  // with nobody arriving, or leaving

base::Time now() { return base::Clock::now(); }

class Load {
 public:
  Load(const LoadFlags& flags, wire::Address server)
      : flags_(flags), server_(std::move(server)), run_{.pace = flags.pace} {}

  base::Result<void> play();

 private:
  struct Client {
    std::optional<LoadPlayer> player;
    base::Time due = base::kNever;
  };

  void add_player(LoadTable& table, Part part);
  void poll(Client& client);
  void poll_all();
  void set_alarm();
  void look();
  void gather();
  void begin();
  void end();
  std::size_t count(bool (LoadPlayer::*holds)() const) const;
  bool is_stuck(std::size_t progress);
  base::Result<void> report() const;

  LoadFlags flags_;
  wire::Address server_;
  LoadRun run_;
  net::Loop loop_;
  std::deque<LoadTable> tables_;
  std::deque<Client> clients_;
  std::set<std::pair<base::Time, Client*>> agenda_;
  base::Time alarm_ = base::kNever;
  std::size_t guests_ = 0;
  int spectators_ = 0;

  std::pair<std::size_t, base::Time> progress_{0, now()};
  base::Time began_;
  std::chrono::duration<double> measured_{};
  std::uint64_t bytes_ = 0;
  std::size_t absent_ = 0;
  LoadTotals totals_;  // as they stood when the time was up
};

void Load::add_player(LoadTable& table, Part part) {
  Client& client = clients_.emplace_back();
  const auto wake = [this, &client] { poll(client); };
  client.player.emplace(run_, table, part,
                        client::tcp_links_on(loop_, server_, client::AnyServer{}, wake), now());
  poll(client);
}

void Load::poll(Client& client) {
  client.player->poll(now());
  const base::Time due = client.player->next_due();
  if (due == client.due) return;
  agenda_.erase({std::exchange(client.due, due), &client});
  if (due != base::kNever) agenda_.emplace(due, &client);
  set_alarm();
}

void Load::poll_all() {
  for (Client& client : clients_) poll(client);
}

void Load::set_alarm() {
  if (agenda_.empty() || agenda_.begin()->first >= alarm_) return;
  loop_.set_alarm(alarm_ = agenda_.begin()->first, [this] {
    while (!agenda_.empty() && agenda_.begin()->first <= now()) poll(*agenda_.begin()->second);
    alarm_ = base::kNever;
    set_alarm();
  });
}

std::size_t Load::count(bool (LoadPlayer::*holds)() const) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(clients_, [&](const Client& each) { return (*each.player.*holds)(); }));
}

bool Load::is_stuck(std::size_t progress) {
  if (progress != progress_.first) progress_ = {progress, now()};
  return now() - progress_.second > kPatience;
}

void Load::look() {
  if (run_.phase == Phase::Gathering) gather();
  if (run_.phase == Phase::Playing && now() >= began_ + flags_.time) end();
  if (run_.phase != Phase::Leaving) return;
  const std::size_t gone = count(&LoadPlayer::is_gone);
  if (gone == clients_.size() || is_stuck(gone)) loop_.stop();
}

void Load::gather() {
  const std::size_t begun = count(&LoadPlayer::has_begun);
  for (; guests_ < tables_.size() && tables_[guests_].code; ++guests_) {
    add_player(tables_[guests_], Part::Guest);
  }
  const auto has_room = [&] { return clients_.size() - begun < kArrivingAtOnce; };
  while (has_room() && std::cmp_less(tables_.size(), flags_.matches)) {
    add_player(tables_.emplace_back(), Part::Host);
  }
  for (; has_room() && spectators_ < flags_.spectators && guests_ > 0; ++spectators_) {
    tables_.front().is_watched = true;
    add_player(tables_.front(), Part::Spectator);
  }

  if (std::cmp_equal(begun, 2 * flags_.matches + flags_.spectators)) {
    begin();
  } else if (run_.totals.refusals > 0 || is_stuck(begun)) {
    end();
  }
}

void Load::begin() {
  run_.phase = Phase::Playing;
  began_ = now();
  bytes_ = loop_.traffic().bytes_in;
  for (LoadTable& table : tables_) table.moved_at = began_;
  say_as(flags_.format, "notice", "The matches have begun.");
  poll_all();
}

void Load::end() {
  if (run_.phase == Phase::Leaving) return;
  totals_ = run_.totals;
  if (std::exchange(run_.phase, Phase::Leaving) == Phase::Playing) {
    measured_ = now() - began_;
    bytes_ = loop_.traffic().bytes_in - bytes_;
    absent_ = clients_.size() - count(&LoadPlayer::is_present);
    for (const LoadTable& table : tables_) {
      totals_.longest_gap = std::max(totals_.longest_gap, now() - table.moved_at);
    }
    say_as(flags_.format, "notice", "The time is up. Leaving the tables.");
  }
  progress_.second = now();
  poll_all();
  if (count(&LoadPlayer::is_present) == 0 && !tables_.front().code) loop_.stop();
}

base::Result<void> Load::play() {
  loop_.on_signal([this] { end(); });
  loop_.post([this] { look(); });
  loop_.every(kBetweenLooks, [this] { look(); });
  loop_.run();
  if (measured_.count() > 0) return report();
  const std::string& why =
      totals_.refusals > 0 ? totals_.first_refusal : clients_.back().player->trouble();
  return base::failure("the matches did not all begin. {}", why);
}

base::Result<void> Load::report() const {
  const LoadTotals& all = totals_;
  const std::int64_t errors =
      all.refusals + all.lost_answers + all.forks + static_cast<std::int64_t>(absent_);
  // The first match's spectators hear of its decisions too.
  const double hearers = 2 + static_cast<double>(flags_.spectators) / flags_.matches;
  const auto per = [&](std::int64_t count) {
    return count == 0
               ? 0
               : std::round(static_cast<double>(bytes_) / hearers / static_cast<double>(count));
  };
  const Json figures{{"matches", flags_.matches},
                     {"seconds", std::round(measured_.count() * 100) / 100},
                     {"decisions", all.decisions},
                     {"answers", all.answers},
                     {"games", all.games},
                     {"p50_ms", all.latencies.ms_at(0.5)},
                     {"p99_ms", all.latencies.ms_at(0.99)},
                     {"spectators_p99_ms", all.spectators_latencies.ms_at(0.99)},
                     {"bytes_per_decision", per(all.decisions)},
                     {"longest_gap_ms", base::to_ms(all.longest_gap)},
                     {"reconnects", all.reconnects},
                     {"longest_absence_ms", base::to_ms(all.longest_absence)},
                     {"errors", errors},
                     {"refusals", all.refusals},
                     {"lost_answers", all.lost_answers},
                     {"forks", all.forks},
                     {"absent", absent_}};
  if (flags_.format == Format::Json) {
    say_json(figures);
  } else {
    for (const auto& [key, value] : figures.items()) say("{:<20}{}", key, value.dump());
  }
  if (errors == 0) return {};
  return base::failure("there were {} errors. {}", errors, all.first_refusal);
}

}  // namespace

base::Result<void> load(const LoadFlags& flags) {
  if (game_cli(client::GameId::Headline).load_answer == nullptr)
    return base::failure("this build's first game has no load test");
  const base::Result<wire::Address> server = wire::parse_address(flags.server);
  if (!server) return std::unexpected(server.error());
  const auto connections =
      2 * static_cast<std::size_t>(flags.matches) + static_cast<std::size_t>(flags.spectators);
  if (const std::size_t files = platform::allow_many_sockets();
      files < connections + kFilesOfItsOwn) {
    return base::failure("that takes {} connections, and the system allows {} open files",
                         connections, files);
  }
  return Load(flags, *server).play();
}

}  // namespace cli

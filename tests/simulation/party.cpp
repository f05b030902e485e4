#include "tests/simulation/party.hpp"

#include "common/match/record.hpp"

namespace simulation {
namespace {

using namespace std::chrono_literals;
using namespace client;
using wire::ClockRule;

// Shorter than any wait after which the server would end a match that is stuck.
constexpr std::chrono::hours kLongestMatch{2};
constexpr std::size_t kMostSpectators = 2;

constexpr std::array kClocks{ClockRule{}, ClockRule::per_move(std::chrono::days(3)),
                             ClockRule::timed(15min, 5s), ClockRule::timed(1min, 0s)};

HostRequest any_table(World& world) {
  HostRequest request{.game = "invaders"};
  if (world.one_in(5))
    request.opponent = world.one_in(2) ? game::Level::Normal : game::Level::Random;
  request.settings.clock = kClocks[world.random.below(kClocks.size())];
  if (world.one_in(4)) request.settings.spectators = wire::Spectators::SeeHands;
  return request;
}

// Other lines name drawn cards, or join up in a way that depends on when a viewer arrived.
std::vector<std::string> landmarks(const InvadersModel& table) {
  std::vector<std::string> lines;
  for (const invaders::LogLine& line : table.log) {
    if (line.tone != invaders::LogLine::Tone::Plain) lines.push_back(line.text);
  }
  return lines;
}

}  // namespace

Party::Party(World& world, std::size_t number)
    : world_(world),
      number_(number),
      request_(any_table(world)),
      ends_by_(world.server.now() + kLongestMatch) {
  players_.emplace_back(world, name_for("host"), request_);
}

std::string Party::name_for(std::string_view role) {
  return fmt::format("{} {}.{}", role, number_, people_++);
}

void Party::step() {
  if (world_.server.now() > ends_by_) players_.front().complain("the match does not end");
  const auto finished = [&](Actor& actor) { return actor.has_finished(match_number_); };
  if (!std::ranges::all_of(players_, finished)) {
    gather();
    return;
  }
  if (!std::ranges::all_of(spectators_, finished)) return;

  compare_notes();
  is_done_ = !world_.one_in(8);
  if (!is_done_) world_.count("rematches");
  ++match_number_;
  ends_by_ = world_.server.now() + kLongestMatch;
  for (Actor& player : players_) {
    if (is_done_) {
      player.client.session().send(LeaveForGood{});
    } else {
      player.play_again();
    }
  }
}

void Party::gather() {
  VirtualClient& host = players_.front().client;
  if (!host.is_running() || !host.session().seating()) return;
  if (players_.size() == 1 && !request_.opponent) {
    players_.emplace_back(world_, name_for("guest"), host.invite());
  }
  if (spectators_.size() < kMostSpectators && world_.one_in(400)) {
    spectators_.emplace_back(world_, name_for("spectator"), host.invite(Role::Spectator));
  } else if (!spectators_.empty() && world_.one_in(400)) {
    world_.count("spectators who left");
    spectators_.pop_front();
  }
}

void Party::compare_notes() {
  const std::string& file = players_.front().client.session().record()->file;
  const pb::Log log = match::open(match::from_file(file).value()).value().log;
  for (Actor& player : players_) {
    const CheckedRecord& record = *player.client.session().record();
    if (record.verdict.kind != match::Verdict::Kind::Verified)
      player.complain(record.verdict.cause);
    if (record.file != file) player.complain("the players have different records");
    compare(player, log);
  }
  for (Actor& spectator : spectators_) {
    world_.count("spectators at the end");
    if (spectator.client.session().record()) spectator.complain("a spectator has the record");
    compare(spectator, log);
  }
  count_what_happened(log);
}

void Party::compare(Actor& actor, const pb::Log& log) {
  const InvadersModel& hosts = players_.front().client.table();
  const InvadersModel& own = actor.client.table();
  if (own.view.board != hosts.view.board || own.view.deck_size != hosts.view.deck_size ||
      own.view.hand_size != hosts.view.hand_size) {
    actor.complain("the views disagree");
  }
  if (own.outcome != hosts.outcome) actor.complain("the outcomes disagree");
  if (landmarks(own) != landmarks(hosts)) actor.complain("the logs disagree");

  match::Happenings due;
  for (const pb::Entry& entry : log.entries()) {
    match::tell(entry, actor.client.session().seating()->seat, due);
  }
  const auto bytes = [](const pb::Happening& each) { return each.SerializeAsString(); };
  if (!std::ranges::equal(actor.log(), due, {}, bytes, bytes)) {
    actor.complain("the log is not the record's");
  }
}

void Party::count_what_happened(const pb::Log& log) {
  world_.count("matches");
  world_.count("clock: " + wire::clock_text(request_.settings.clock));
  if (request_.opponent) world_.count("matches against a bot");
  const InvadersModel& table = players_.front().client.table();
  world_.count("ended: " + (table.view.board.ending ? "by the rules" : table.outcome->reason));
  if (!table.outcome->winner) players_.front().complain("the match was void");
  for (const pb::Entry& entry : log.entries()) {
    if (entry.kind() == pb::Entry::TAKE_BACK) world_.count("take-backs");
    if (entry.kind() == pb::Entry::STANDING_ORDER) world_.count("passes by standing order");
  }
}

}  // namespace simulation

#include "client/core/session.hpp"

#include "client/core/refusal_text.hpp"
#include "common/base/overloaded.hpp"

namespace client {
namespace {

constexpr std::size_t kMaxWordBytes = 4 * wire::kMaxNameLength;
constexpr std::uint32_t kMaxCount = 1'000'000;

// A name or a code from the server, which is no more to be trusted than any other text.
std::string word(const std::string& text) { return base::printable(text.substr(0, kMaxWordBytes)); }

std::string hello(const std::string& name) {
  pb::ClientMessage message;
  message.mutable_hello()->set_oldest_version(wire::kOldestVersion);
  message.mutable_hello()->set_newest_version(wire::kNewestVersion);
  message.mutable_hello()->set_name(name);
  return message.SerializeAsString();
}

std::string encode(const Request& request) {
  pb::ClientMessage message;
  const auto host = [&](const HostRequest& wanted) {
    pb::CreateTable& table = *message.mutable_create_table();
    table.set_game(wanted.game);
    table.set_side(wanted.side.value_or(""));
    if (wanted.opponent) table.set_opponent(std::string(game::kLevelNames[*wanted.opponent]));
    table.set_content(wanted.content);
  };
  const auto join = [&](const JoinRequest& wanted) {
    message.mutable_join_table()->set_code(wanted.code.text());
    message.mutable_join_table()->set_watch(wanted.role == Role::Spectator);
  };
  std::visit(base::Overloaded{host, join}, request);
  return message.SerializeAsString();
}

std::optional<Seating> decode(const pb::Joined& joined) {
  const std::optional<wire::TableCode> code = wire::TableCode::parse(joined.code());
  if (!code || joined.seat() > UINT8_MAX) return std::nullopt;
  Seating seating{.code = *code, .game = word(joined.game()), .content = joined.content()};
  if (joined.has_seat()) seating.seat = static_cast<game::Seat>(joined.seat());
  return seating;
}

Roster decode(const pb::Roster& in) {
  Roster roster{.spectators = static_cast<int>(std::min(in.spectators(), kMaxCount))};
  for (const pb::Roster::Seat& seat : in.seats()) {
    const bool known = pb::Roster::Seat::Holder_IsValid(seat.holder());
    roster.seats.push_back(
        {.holder = known ? static_cast<Roster::Holder>(seat.holder()) : Roster::Holder::Person,
         .name = word(seat.name())});
  }
  return roster;
}

Update decode(const pb::Update& in) {
  Update update{.view = in.view(), .events = {in.events().begin(), in.events().end()}};
  if (in.has_decision()) {
    update.decision = wire::DecisionId{in.decision().id()};
    update.briefing = in.decision().briefing();
  }
  if (in.has_outcome()) {
    update.outcome = {.reason = word(in.outcome().reason()),
                      .rounds = static_cast<int>(std::min(in.outcome().rounds(), kMaxCount))};
    if (in.outcome().has_winner()) update.outcome->winner = word(in.outcome().winner());
  }
  return update;
}

}  // namespace

Session::Session(std::unique_ptr<Link> link, const std::string& name, const Request& request,
                 Clock::time_point now)
    : link_(std::move(link)), seated_by_(now + kTimeToBeSeated) {
  link_->send(hello(name));
  link_->send(encode(request));
}

void Session::poll(Clock::time_point now) {
  if (!link_) return;
  const Link::Arrivals arrivals = link_->take();
  fingerprint_ = arrivals.server;
  for (const std::string& payload : arrivals.payloads) {
    pb::ServerMessage message;
    if (!message.ParseFromString(payload)) fail("The server sent a message that cannot be read.");
    if (!failure_) receive(message);
  }
  if (arrivals.broken) fail(*arrivals.broken);
  if (updates_.size() > kMaxQueuedUpdates) fail("The server sends more than can be shown.");
  if (!seating_ && now > seated_by_) fail("The server does not answer. Is it an Invaders server?");
}

void Session::receive(const pb::ServerMessage& message) {
  if (message.has_refusal()) {
    // An answer may cross the news that the other side has left, which is no fault.
    if (message.refusal().code() != pb::Refusal::MATCH_OVER) fail(refusal_text(message.refusal()));
  } else if (message.has_joined() && !seating_) {
    seating_ = decode(message.joined());
    if (!seating_) fail("The server named a table that cannot exist.");
  } else if (message.has_roster()) {
    roster_ = decode(message.roster());
  } else if (message.has_update() && seating_) {
    updates_.push_back(decode(message.update()));
  }
}

Update Session::take_update() {
  Update update = std::move(updates_.front());
  updates_.pop_front();
  return update;
}

void Session::answer(wire::DecisionId decision, game::OptionIndex option) {
  pb::ClientMessage message;
  message.mutable_answer()->set_decision_id(std::to_underlying(decision));
  message.mutable_answer()->set_option(std::to_underlying(option));
  if (link_) link_->send(message.SerializeAsString());
}

void Session::abandon(std::string why) {
  updates_.clear();
  fail(std::move(why));
}

void Session::fail(std::string why) {
  if (!failure_) failure_ = std::move(why);
  link_.reset();
}

}  // namespace client

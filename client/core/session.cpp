#include "client/core/session.hpp"

#include "client/core/connection.hpp"
#include "client/core/messages.hpp"
#include "client/core/refusal_text.hpp"
#include "client/core/witness.hpp"

namespace client {
namespace {

using Code = pb::Refusal;

bool is_passing_trouble(Code::Code code) {
  return code == Code::SERVER_FULL || code == Code::ADDRESS_FULL || code == Code::TOO_SLOW ||
         code == Code::CANNOT_SAVE;
}

// A request crossed the news that makes it pointless, and that news says all there is to say.
bool has_crossed(Code::Code code) {
  return code == Code::MATCH_OVER || code == Code::STALE_DECISION ||
         code == Code::NOT_YOUR_DECISION || code == Code::PAUSED;
}

Failure::Kind kind_of(Code::Code code) {
  if (code == Code::WRONG_PASSWORD) return Failure::Kind::Password;
  const bool gone = code == Code::NO_SUCH_TABLE || code == Code::TABLE_CLOSED ||
                    code == Code::REMOVED || code == Code::TABLE_FULL;
  return gone ? Failure::Kind::TableGone : Failure::Kind::Other;
}

bool holds_a_seat(const Request& request) {
  const auto* join = std::get_if<JoinRequest>(&request);
  return join != nullptr && join->seat;
}

}  // namespace

Session::Session(Dial dial, Player player, Request request, base::Time now)
    : player_(std::move(player)),
      request_(std::move(request)),
      may_come_back_(holds_a_seat(request_)) {
  game::SecureRandom random(player_.seed ? *player_.seed : game::fresh_seed());
  connection_ = std::make_unique<Connection>(std::move(dial), player_.name, player_.key,
                                             game::FastRandom(random.next()), now);
  witness_ = std::make_unique<Witness>(player_.key, crypto::draw_bytes(random));
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::poll(base::Time now) {
  const Connection::Arrivals arrivals = connection_->poll(now);
  if (arrivals.greeted) {
    connection_->send(encode(request_));
    answer_by_ = now + kTimeToBeSeated;
    // There is no telling how long an opponent will take to come.
    if (std::holds_alternative<QuickRequest>(request_)) arrived();
  }
  const std::optional<std::string> known_trouble = std::exchange(trouble_, std::nullopt);
  for (const pb::ServerMessage& message : arrivals.messages) {
    if (!failure_ && !trouble_) receive(message, now);
  }

  if (failure_ || trouble_ || has_left_) return;
  if (arrivals.for_good) {
    fail({.text = *arrivals.broken});
  } else if (arrivals.broken) {
    lost(*arrivals.broken, now);
  } else if (now >= answer_by_) {
    lost(base::tr("The server does not answer. Is it an Invaders server?"), now);
  } else if (!online_) {
    trouble_ = known_trouble;
  }
}

base::Time Session::next_due() const { return std::min(connection_->next_due(), answer_by_); }

void Session::receive(const pb::ServerMessage& message, base::Time now) {
  using Message = pb::ServerMessage;
  const Message::BodyCase kind = message.body_case();
  if (kind == Message::kRefusal) refused(message.refusal(), now);
  if (kind == Message::kJoined) joined(message.joined());
  if (kind == Message::kPause) {
    paused_ = message.pause().paused();
    said_ready_ = false;
    answer_by_ = base::kNever;
    stop_clocks(now);
  }
  if (kind == Message::kListing) {
    listing_ = decode(message.listing());
    arrived();
  }
  if (!seating_) return;

  if (kind == Message::kUpdate) updated(message.update(), now);
  if (kind == Message::kChat && has_roster_) chat_.add(decode(message.chat()));
  if (kind == Message::kChat && !has_roster_) chat_.add_if_new(decode(message.chat()));
  if (kind == Message::kRecord && !record_) {
    record_ = {.file = match::to_file(message.record()),
               .verdict = witness_->judge(message.record(), *server())};
  }
  if (kind == Message::kRoster) listed_seats(decode(message.roster(), now));
}

void Session::listed_seats(Roster roster) {
  roster_ = std::move(roster);
  has_roster_ = true;
  if (player_.ready_at_once && !said_ready_ && can_act() && seating_->seat &&
      roster_.stage == wire::Stage::Gathering) {
    send(*player_.ready_at_once);
  }
}

void Session::refused(const pb::Refusal& refusal, base::Time now) {
  const Code::Code code = refusal.code();
  if (is_passing_trouble(code)) {
    lost(refusal_text(refusal), now);
  } else if (!online_ || !seating_ || code < Code::UNKNOWN_REQUEST) {
    fail({.text = refusal_text(refusal), .kind = kind_of(code)});
  } else if (code == Code::NO_SUCH_OPTION) {
    fail({.text = base::tr("The server refused an option that it had offered.")});
  } else if (!has_crossed(code)) {
    notice_ = refusal_text(refusal);
  }
}

void Session::joined(const pb::Joined& joined) {
  std::optional<Seating> seating = decode(joined);
  if (!seating || !server()) {
    fail({.text = base::tr("The server named a table that cannot exist.")});
    return;
  }
  if (seating_ && seating_->rematches != seating->rematches) record_.reset();
  seating_ = std::move(seating);
  witness_->saw(joined);
  has_roster_ = said_ready_ = false;
  chat_.expect_repeats();
  drop_updates();
  arrived();

  const auto* asked = std::get_if<JoinRequest>(&request_);
  request_ = JoinRequest{.code = seating_->seat ? *seating_->code : *seating_->watch_code,
                         .role = seating_->seat ? Role::Player : Role::Spectator,
                         .password = asked ? asked->password : "",
                         .seat = seating_->seat};
}

void Session::updated(const pb::Update& update, base::Time now) {
  witness_->saw(update);
  if (update.has_outcome()) roster_.stage = wire::Stage::Over;  // the next roster may lag
  clocks_ = decode_clocks(update, now);
  if (paused_) stop_clocks(now);
  updates_.emplace_back(decode(update), update.ByteSizeLong());
  queued_bytes_ += updates_.back().second;
  if (updates_.size() > kMaxQueuedUpdates || queued_bytes_ > kMaxQueuedBytes) {
    abandon(base::tr("The server sends more than can be shown."));
  } else if (update.whole_log() && can_act() && seating_->seat && !update.has_outcome() &&
             update.order() == pb::ASK_IF_ABLE && player_.order != wire::Order::AskIfAble) {
    send(SetOrder{player_.order});
  }
}

void Session::arrived() {
  online_ = may_come_back_ = true;
  answer_by_ = base::kNever;
  lost_at_.reset();
  connection_->reset_back_off();
}

// A table that was asked for and never heard of is not asked for again, or there might be two.
void Session::lost(std::string why, base::Time now) {
  if (!lost_at_) lost_at_ = now;
  if (!may_come_back_ || now - *lost_at_ >= player_.patience) {
    fail({.text = std::move(why)});
    return;
  }
  online_ = paused_ = false;
  answer_by_ = base::kNever;
  trouble_ = std::move(why);
  connection_->dial_again(now);
}

void Session::fail(Failure failure) {
  if (!failure_) failure_ = std::move(failure);
  online_ = false;
  answer_by_ = base::kNever;
  connection_->hang_up();
}

void Session::abandon(std::string why) {
  drop_updates();
  fail({.text = std::move(why)});
}

void Session::stop_clocks(base::Time now) {
  for (GameClock& clock : clocks_) clock = {.left = clock.left_at(now)};
}

void Session::drop_updates() {
  updates_.clear();
  queued_bytes_ = 0;
}

Update Session::take_update() {
  auto [update, size] = std::move(updates_.front());
  updates_.pop_front();
  queued_bytes_ -= size;
  return std::move(update);
}

void Session::answer(wire::DecisionId decision, game::OptionIndex option) {
  pb::ClientMessage message;
  message.mutable_answer()->set_decision_id(std::to_underlying(decision));
  message.mutable_answer()->set_option(std::to_underlying(option));
  witness_->answered(decision, option);
  connection_->send(message);
}

// Leaving and saying ready change this client too, so it must not be left to the server to refuse.
bool Session::may_send(const Command& command) {
  const bool ready = std::holds_alternative<Ready>(command);
  const bool playing = seating_ && seating_->seat && roster_.stage == wire::Stage::Playing;
  if (!can_act() || (ready && !has_roster_)) {
    notice_ = base::tr("That cannot be done until the server is back.");
    return false;
  }
  if (playing && std::holds_alternative<LeaveForGood>(command)) {
    notice_ = base::tr("A seat cannot be given up during a match. Concede first.");
    return false;
  }
  return !ready || (!playing && !own_seat().is_ready);
}

void Session::send(const Command& command) {
  if (const auto* mute = std::get_if<Mute>(&command)) {
    chat_.toggle_mute(mute->person);
    return;
  }
  if (!may_send(command)) return;
  pb::ClientMessage message = encode(command);
  if (message.has_ready()) {
    said_ready_ = true;
    message.mutable_ready()->set_commitment(roster_.commitment);
    message.mutable_ready()->set_randomness(witness_->randomness_for(roster_));
  }
  if (const auto* wish = std::get_if<SetOrder>(&command);
      wish != nullptr && wish->order != wire::Order::PassThisTurn) {
    player_.order = wish->order;
  }
  connection_->send(message);
  if (message.has_leave()) {
    has_left_ = true;
    online_ = false;
    connection_->hang_up();
  }
}

const std::optional<wire::Fingerprint>& Session::server() const { return connection_->server(); }

Roster::Seat Session::own_seat() const {
  return seating_ && seating_->seat ? roster_.at(*seating_->seat) : Roster::Seat{};
}

std::optional<wire::Invite> Session::invite(const wire::Address& address, Role role) const {
  if (!seating_) return std::nullopt;
  const auto& code = role == Role::Player ? seating_->code : seating_->watch_code;
  return code ? std::optional(wire::Invite{address, *code, *server(), role}) : std::nullopt;
}

std::optional<base::Time> Session::claimable_at() const {
  if (!can_act() || !seating_ || !seating_->seat) return std::nullopt;
  const auto found =
      std::ranges::find_if(roster_.seats, [side = own_seat().side](const auto& each) {
        return each.side != side && each.claimable_at;
      });
  return found == roster_.seats.end() ? std::nullopt : found->claimable_at;
}

}  // namespace client
